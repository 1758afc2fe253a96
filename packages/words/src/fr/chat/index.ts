import type { ChatLanguage } from "../../chat.js";
import { chatter } from "./chatter.js";
import { coachingPhrases } from "./coaching-phrases.js";
import { eventPhrases } from "./event-phrases.js";
import { gamePhrases } from "./game-phrases.js";
import { howToPhrases } from "./how-to-phrases.js";
import { newsPhrases } from "./news-phrases.js";
import { talkPhrases } from "./talk-phrases.js";

export { spellings } from "./spellings.js";
export { synonyms } from "./synonyms.js";
export { asides, idleFrames, politeFrames } from "./talk-phrases.js";
export { grammar, levels, lists, numbers, openings, speeds } from "./vocabulary.js";

export const phrases: ChatLanguage["phrases"] = {
  ...gamePhrases,
  ...coachingPhrases,
  ...eventPhrases,
  ...newsPhrases,
  ...howToPhrases,
  ...talkPhrases,
  none: chatter,
};
