import type { Intent } from "../../chat.js";
import { clubPhrases } from "./club-phrases.js";
import { eventPhrases } from "./event-phrases.js";
import { eventSentences } from "./event-sentences.js";
import { gamePhrases } from "./game-phrases.js";
import { gameSentences } from "./game-sentences.js";
import { howToPhrases } from "./how-to-phrases.js";
import { studyPhrases } from "./study-phrases.js";
import { talkPhrases } from "./talk-phrases.js";
import { talkSentences } from "./talk-sentences.js";

export { synonyms } from "./synonyms.js";
export { asides, idleFrames, politeFrames } from "./talk-phrases.js";
export { grammar, levels, lists, numbers, openings, speeds, spellings } from "./vocabulary.js";

const patterns: Readonly<Record<Intent, string>> = {
  ...gamePhrases,
  ...studyPhrases,
  ...eventPhrases,
  ...clubPhrases,
  ...howToPhrases,
  ...talkPhrases,
};

const sentences: Partial<Record<string, string>> = { ...gameSentences, ...eventSentences, ...talkSentences };

export const phrases = Object.fromEntries(
  Object.entries(patterns).map(([intent, own]) => [intent, `${own}\n${sentences[intent] ?? ""}`]),
) as Readonly<Record<Intent, string>>;
