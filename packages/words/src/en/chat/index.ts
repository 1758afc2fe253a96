import { eventPhrases } from "./event-phrases.js";
import { gamePhrases } from "./game-phrases.js";
import { howToPhrases } from "./how-to-phrases.js";
import { talkPhrases } from "./talk-phrases.js";

export { idleFrames, politeFrames } from "./talk-phrases.js";
export { levels, lists, numbers, speeds, spellings, synonyms } from "./vocabulary.js";

export const phrases = { ...gamePhrases, ...eventPhrases, ...howToPhrases, ...talkPhrases } as const;
