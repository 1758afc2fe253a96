import type { WordList } from "@rookery/words/chat";
import { isCapitalized, isDistanced, withoutFillers } from "./tokens.js";
import { isPause, type Vocabulary } from "./vocabulary.js";

/**
 * What a sentence is by its grammar. It is read from word lists, apart from the classifier, so that one mistake is not
 * enough to make the bot act.
 */
export interface Mood {
  /** "How do I resign?" */
  readonly asksHow: boolean;
  /** "Can I join?", but not the polite "Could you sign me up?" */
  readonly isQuestion: boolean;
  readonly hasQuestionMark: boolean;
  readonly isNegated: boolean;
  /** It has no negation but one that turns an offer down, as in "No draw". */
  readonly isRefusal: boolean;
  /** It has a word such as "him", or begins with what may be a name. */
  readonly hasOtherMember: boolean;
  /** It is only thought of, remembered or quoted, or is about somebody else. */
  readonly isRemote: boolean;
  /** All of it is quoted or in doubt, as against one clause that remembers something. */
  readonly isDoubtful: boolean;
  /** It begins with somebody else, and the member is not in it: "Ben lost on time". */
  readonly isGossip: boolean;
  /** It is too long to be sure of. */
  readonly isRambling: boolean;
  /** "OK" may accept an offer, but as often only closes the talk before. */
  readonly isNod: boolean;
  /** It has the tone that may turn a yes into a no: "sure buddy", "suuure", "sure...". */
  readonly mayMock: boolean;
  /** Set if it begins so, as in "No, I like my position". */
  readonly opening: "yes" | "no" | undefined;
  /** Set if that is all that it says. */
  readonly answer: "yes" | "no" | undefined;
}

/** A stretched letter, a word said twice, or words that trail off. */
const DRAWL = /(\p{L})\1\1|(?<!\p{L})(\p{L}+)[\s,]+\2(?!\p{L})|\.\.|…/iu;
const MOST_WORDS = 24;
/** Only so much of a message is read, since reading takes time on the event loop. */
export const MOST_CHARACTERS = 400;

export function moodOf(vocabulary: Vocabulary, text: string, allWords: readonly string[]): Mood {
  const words = vocabulary.without("harmless", withoutFillers(vocabulary, allWords));
  const starts = [...words.keys()].filter(
    (index) => index === 0 || isPause(words[index - 1] ?? "") || vocabulary.isBefore("conjunction", words, index),
  );
  // With its fillers, since some requests have an article: "how about a game".
  const isRequest = vocabulary.has("requestStart", allWords);
  const hasQuestionMark = allWords.includes("?");
  const isPutAsQuestion =
    starts.some((index) => vocabulary.isAt("questionStart", words, index)) || vocabulary.has("questionTag", words);
  const said = words.filter((word) => !isPause(word));
  const isQuoted = isDistanced(text);
  const negations = [...words.keys()].filter((index) => {
    const isAside = vocabulary.isAt("no", words, index) && words[index + 1] === ",";
    return vocabulary.isAt("negation", words, index) && !isAside;
  });
  const opensWithName = words[0] === "@unknown" && isCapitalized(text);
  const asksWhatFollows = vocabulary.isAt("condition", words, 0) && vocabulary.has("consequence", words);
  const saysOnly = (list: WordList): boolean => said.length > 0 && vocabulary.lengthAt(list, said, 0) === said.length;
  return {
    asksHow: vocabulary.has("howTo", allWords) || asksWhatFollows,
    isQuestion: !isRequest && (hasQuestionMark || isPutAsQuestion),
    hasQuestionMark,
    isNegated: negations.length > 0,
    isRefusal: !vocabulary.has("negation", vocabulary.without("refusal", words)),
    hasOtherMember: vocabulary.has("otherMember", words) || opensWithName,
    isGossip: (opensWithName || words[0] === "@member") && !vocabulary.has("self", words),
    isRemote: isQuoted || vocabulary.has("hedge", words) || vocabulary.has("thirdPerson", words),
    isDoubtful: isQuoted || vocabulary.has("doubt", words),
    isRambling: said.length > MOST_WORDS || text.length > MOST_CHARACTERS,
    isNod: saysOnly("nod"),
    mayMock: vocabulary.has("banter", allWords) || DRAWL.test(text.slice(0, MOST_CHARACTERS)),
    opening: (["yes", "no"] as const).find((list) => vocabulary.isAt(list, words, 0)),
    answer: (["yes", "no"] as const).find(saysOnly),
  };
}
