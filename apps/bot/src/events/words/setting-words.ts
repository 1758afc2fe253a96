import type { EventSettings } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { FixedChoice } from "../../discord/commands.js";
import type { Phrase } from "../../discord/text.js";

export type Choices = readonly FixedChoice<string>[];

export interface SettingWords {
  /** What to type, where the choices are only the usual ones. */
  readonly hint?: Phrase;
  /** How many characters may be typed, if that is more than usual. */
  readonly longest?: number;
  readonly choices: Choices;
  readonly show?: (say: Say, settings: EventSettings) => string;
  readonly applies?: (settings: EventSettings) => boolean;
}

export function choices<const Value extends string | number>(
  values: readonly Value[],
  name: (say: Say, value: Value) => string,
): Choices {
  return values.map((value) => ({ value: String(value), name: (say) => name(say, value) }));
}
