import type { Decision } from "../decide.js";
import { isAction } from "../intents.js";
import type { Reader } from "./reader.js";

export interface Choice {
  readonly isEnglish: boolean;
  /** The reader that was not chosen knows a word that may turn the meaning around. */
  readonly isMixed: boolean;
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
  return { isEnglish: false, isMixed: notOwn.some((word) => english.isNegation(word)) };
}

/** What is half understood waits for a tap. */
export function withCare(decision: Decision, { isMixed }: Choice): Decision {
  return isMixed && decision.step === "do" && isAction(decision.intent) ? { ...decision, step: "confirm" } : decision;
}
