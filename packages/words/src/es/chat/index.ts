import type { Intent } from "../../chat.js";
import { chatter } from "./chatter.js";
import { commonest } from "./commonest.js";
import { eventPhrases } from "./event-phrases.js";
import { gamePhrases } from "./game-phrases.js";
import { howToPhrases } from "./how-to-phrases.js";
import { positionPhrases } from "./position-phrases.js";
import { sentences } from "./sentences.js";
import { talkPhrases } from "./talk-phrases.js";

export { levels, numbers, speeds, spellings } from "./spellings.js";
export { synonyms } from "./synonyms.js";
export { asides, idleFrames, politeFrames } from "./talk-phrases.js";
export { grammar, lists, openings } from "./vocabulary.js";

const patterns: Readonly<Record<Intent, string>> = {
  ...gamePhrases,
  ...positionPhrases,
  ...eventPhrases,
  ...howToPhrases,
  ...talkPhrases,
  none: chatter,
};

function phrasesFor(intent: Intent): string {
  return [patterns, sentences, commonest].map((each) => each[intent] ?? "").join("\n");
}

/** The Spanish of Spain and of Latin America together, with tú, vos and usted. */
export const phrases = Object.fromEntries(
  (Object.keys(patterns) as Intent[]).map((intent) => [intent, phrasesFor(intent)]),
) as Readonly<Record<Intent, string>>;
