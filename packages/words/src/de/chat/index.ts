import type { ChatLanguage } from "../../chat.js";
import { clubPhrases } from "./club-phrases.js";
import { eventPhrases } from "./event-phrases.js";
import { gamePhrases } from "./game-phrases.js";
import { howToPhrases } from "./how-to-phrases.js";
import { studyPhrases } from "./study-phrases.js";
import { talkPhrases } from "./talk-phrases.js";

export { synonyms } from "./synonyms.js";
export { asides, idleFrames, politeFrames } from "./talk-phrases.js";
export { grammar, levels, lists, numbers, speeds, spellings } from "./vocabulary.js";

export const phrases: ChatLanguage["phrases"] = {
  ...gamePhrases,
  ...studyPhrases,
  ...eventPhrases,
  ...clubPhrases,
  ...howToPhrases,
  ...talkPhrases,
};
