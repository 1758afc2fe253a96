import { eventPhrases } from "./event-phrases.js";
import { eventSentences } from "./event-sentences.js";
import { gamePhrases } from "./game-phrases.js";
import { gameSentences } from "./game-sentences.js";
import { howToPhrases } from "./how-to-phrases.js";
import { talkPhrases } from "./talk-phrases.js";
import { talkSentences } from "./talk-sentences.js";

export { asides, idleFrames, politeFrames } from "./talk-phrases.js";
export { grammar, levels, lists, numbers, openings, speeds, spellings, synonyms } from "./vocabulary.js";

const patterns = { ...gamePhrases, ...eventPhrases, ...howToPhrases, ...talkPhrases } as const;
type Intent = keyof typeof patterns;

/** Patterns cover the short ways to say a thing. These are whole messages, with the reasons and asides that members add. */
const sentences: readonly Partial<Record<Intent, string>>[] = [gameSentences, eventSentences, talkSentences];

function phrasesFor(intent: Intent): string {
  return [patterns[intent], ...sentences.map((each) => each[intent] ?? "")].join("\n");
}

export const phrases = Object.fromEntries(
  (Object.keys(patterns) as Intent[]).map((intent) => [intent, phrasesFor(intent)]),
) as Readonly<Record<Intent, string>>;
