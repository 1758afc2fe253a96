import { isDeepStrictEqual } from "node:util";
import { type Decision, decide, type Situation } from "../decide.js";
import { isAction } from "../intents.js";
import type { Reader, Reading } from "./reader.js";

export interface Choice {
  readonly isEnglish: boolean;
  /** The reader that was not chosen knows a word that may turn the meaning around. */
  readonly isMixed: boolean;
  /** The club's language was chosen, but every word is English too, as "bye" is. */
  readonly isEnglishToo?: boolean;
}

/**
 * A message carries no locale, so it is read in the club's language, unless English knows more of its words. Names and
 * slang are strange to both, and so decide nothing.
 */
export function whichLanguage(text: string, own: Reader, english: Reader): Choice {
  if (own === english) return { isEnglish: true, isMixed: false };
  const [notOwn, notEnglish] = [own.strangeWords(text), english.strangeWords(text)];
  if (notEnglish.length < notOwn.length)
    return { isEnglish: true, isMixed: notEnglish.some((word) => !notOwn.includes(word)) };
  // Every language borrows "hint" and "rematch", so here only a negation counts.
  return {
    isEnglish: false,
    isMixed: notOwn.some((word) => english.isNegation(word)),
    isEnglishToo: notEnglish.length === 0,
  };
}

function termsOf({ details: { move, round, level, color, time } }: Reading): string {
  return JSON.stringify([move?.text, round, level, color, time]);
}

/** What is half understood waits for a tap, and so does what means something else in English. */
export function decideWithCare(
  reading: Reading,
  situation: Situation,
  { isMixed }: Choice,
  inEnglish?: Reading,
): Decision {
  const decision = decide(reading, situation);
  if (decision.step !== "do" || !isAction(decision.intent)) return decision;
  const differs =
    inEnglish &&
    (!isDeepStrictEqual(decide(inEnglish, situation), decision) || termsOf(inEnglish) !== termsOf(reading));
  return isMixed || differs ? { ...decision, step: "confirm" } : decision;
}
