import { labelKey } from "@rookery/tiebreak";
import type { Say } from "./say.js";

const GIVEN_BY_IMPORTS = ["junior", "senior", "women"] as const;

/**
 * A label that an import gave is stored in English, and any other is the club's own word. The English one is translated
 * only by a word that `labelKey` takes for the same label, so that whatever is shown can be typed back.
 */
export function labelName(say: Say, label: string): string {
  const given = GIVEN_BY_IMPORTS.find((each) => each === label);
  const own = given && say(`labels.${given}`);
  return own && labelKey(own) === label ? own : label;
}

/** Of a prize, a section or a series. It is as the director typed it, except that `unrated` is stored in English. */
export function categoryName(say: Say, category: string): string {
  return category.replace(/\bunrated\b/, () => say("common.unrated"));
}
