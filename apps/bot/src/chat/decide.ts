import type { Intent } from "@rookery/words/chat";
import {
  ACTIONS,
  type Action,
  isAction,
  isHowTo,
  isPrompt,
  isRequest,
  isSmallTalk,
  type PromptAction,
  type Request,
} from "./intents.js";
import type { Guess } from "./reading/classifier.js";
import type { Mood } from "./reading/mood.js";
import type { Reading } from "./reading/reader.js";

/** What the member is in the middle of. */
export interface Situation {
  /** The message is in a game's thread. */
  readonly isAtBoard: boolean;
  /** The game that a command would mean, if it is the member's own and is on. `serious`: rated, or of an event. */
  readonly game: "casual" | "serious" | undefined;
  /** What waits for the member's answer. */
  readonly offer: "challenge" | "draw" | "takeback" | undefined;
  /** The member has a game in an event whose result they are to report. */
  readonly owesResult: boolean;
  /** The message replies to the bot without naming it, and may be meant for the people there. */
  readonly isReply: boolean;
}

export type Decision =
  /** `do` it at once, or `confirm` it because it cannot be undone, or was a question or a negation. */
  | { readonly step: "do" | "confirm"; readonly intent: Intent }
  /** Say how it is done. */
  | { readonly step: "explain"; readonly intent: Action }
  /** Offer these with buttons. */
  | { readonly step: "ask"; readonly intents: readonly [Request, ...Request[]] };

/** The least chance at which an intent is acted on, answered, and offered. */
const LEAST = {
  toAct: 0.6,
  toActOnReply: 0.8,
  toActLoosely: 0.9,
  byWordsAlone: 0.25,
  toAnswer: 0.3,
  toAnswerReply: 0.6,
  toOffer: 0.12,
} as const;
const MOST_OFFERED = 3;
/** What an intent's chance is multiplied by where the situation speaks against it, or for it. */
const [UNLIKELY, LIKELY] = [0.2, 4];

const NOTHING: Decision = { step: "do", intent: "none" };

/** Most of what is written to the bot asks for something, unless its grammar says otherwise. */
function fitOfMood(intent: Intent, { mood, hasClauseFor }: Reading): number {
  const { asksHow, isRemote, isDoubtful, isNegated, isGossip } = mood;
  // "What if I resigned" is remote, and a real question all the same.
  if (asksHow) return intent === "none" ? UNLIKELY / 4 : isHowTo(intent) ? 2 : 1;
  if (intent === "none") return isRemote || isGossip ? 1 : 0.45;
  if (!isAction(intent)) return 1;
  if (isGossip && intent !== "challenge" && intent !== "report-absent") return UNLIKELY / 2;
  if (isDoubtful && intent !== "decline") return UNLIKELY;
  // "He beat me" is about somebody else, and a report all the same.
  if (intent.startsWith("report") && !isNegated) return 1;
  if (!isRemote && (!isNegated || ACTIONS[intent].mayNegate)) return 1;
  return isPrompt(intent) && hasClauseFor(intent) ? 1 : 0.4;
}

/** An open offer is likely to be answered, and all the more by what begins with a yes or a no. */
function fitOfAnswer(intent: "accept" | "decline", { opening, answer }: Mood, { offer }: Situation): number {
  if (!offer) return UNLIKELY;
  if (answer === (intent === "accept" ? "yes" : "no")) return LIKELY * 8;
  return opening === (intent === "accept" ? "yes" : "no") ? LIKELY * 2 : LIKELY;
}

function fitOf(intent: Intent, mood: Mood, situation: Situation): number {
  const { isAtBoard, game, offer, owesResult } = situation;
  if (intent === "accept" || intent === "decline") return fitOfAnswer(intent, mood, situation);
  if (intent === "rematch" && isAtBoard) return 2;
  // Whoever is asked for a game or a take-back answers in the words of one.
  if ((intent === "play" && offer === "challenge") || (intent === "take-back" && offer === "takeback")) return UNLIKELY;
  if (intent.startsWith("report")) return owesResult && !isAtBoard ? 2 : isAtBoard ? UNLIKELY / 2 : 0.5;
  if (["resign", "draw", "take-back", "hint", "move", "consider"].includes(intent)) return game ? 1.5 : UNLIKELY * 2;
  if (intent === "evaluate") return isAtBoard || game ? LIKELY / 2 : UNLIKELY / 3;
  if (isAtBoard && ["standings", "how-pairings", "how-organize"].includes(intent)) return 0.4;
  if (intent === "leave" || intent === "join") return isAtBoard ? UNLIKELY : 1;
  return 1;
}

/** What an intent comes to, given the details: "play Ben" is a challenge, and "e4?" no move. */
function refined(intent: Intent, { mood, details }: Reading, situation: Situation): Intent {
  const { move, members, isForAnybody, level, winner } = details;
  if (intent === "play" && (members.length > 0 || isForAnybody)) return "challenge";
  if (intent === "challenge" && members.length === 0 && level !== undefined) return "play";
  if (intent === "move" && move && mood.isQuestion) return "consider";
  if (intent === "report" && winner === "nobody") return "report-draw";
  if (intent === "move" && !move && !mood.asksHow) return "none";
  if (intent === "consider" && !move) return "hint";
  if (intent === "accept" && details.offer === "draw" && !situation.offer && situation.game) return "draw";
  if (intent === "draw" && situation.offer === "draw" && !mood.asksHow) return "accept";
  return intent;
}

function hasWordsOf(intent: PromptAction, { isPlainly }: Reading, isLoose: boolean): boolean {
  return isPlainly(intent, isLoose) || (intent === "challenge" && isPlainly("play", isLoose));
}

/** Chatter that only resembles a request should not even get a button. */
function fitOfWords(intent: Intent, reading: Reading): number {
  if (!isAction(intent) || !isPrompt(intent) || reading.mood.asksHow) return 1;
  return hasWordsOf(intent, reading, true) ? 1 : 0.35;
}

/** Likeliest first. */
function weighed(reading: Reading, situation: Situation): Guess[] {
  const weights = new Map<Intent, number>();
  for (const { intent, chance } of reading.guesses) {
    const meant = refined(intent, reading, situation);
    const fit = fitOf(intent, reading.mood, situation) * fitOfMood(intent, reading) * fitOfWords(meant, reading);
    weights.set(meant, (weights.get(meant) ?? 0) + chance * fit);
  }
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const guesses = [...weights].map(([intent, weight]) => ({ intent, chance: weight / total }));
  return guesses.sort((one, other) => other.chance - one.chance);
}

function cannotBeUndone(action: PromptAction, { game, offer }: Situation): boolean {
  if (action === "move") return game === "serious";
  return action === "accept" && offer === "draw";
}

/** A question or a negation never acts, however clear it is. Only "No thanks" is how an offer is declined. */
function mayAct(intent: Action, { isQuestion, hasQuestionMark, isNegated, isRefusal, mayMock }: Mood): boolean {
  if (intent === "accept" && mayMock) return false;
  if (isQuestion || (intent === "move" && hasQuestionMark)) return false;
  return !isNegated || (intent === "decline" && isRefusal);
}

/** As against chatter that has the words of one. */
function isPlainRequest(
  intent: PromptAction,
  chance: number,
  reading: Reading,
  { isAtBoard, offer }: Situation,
): boolean {
  const { mood, details, hasClauseFor } = reading;
  if (mood.isDoubtful || mood.isRambling) return false;
  // Beside a remark, a move or an "of course" is most likely part of it.
  if (mood.isRemote && (intent === "move" || intent === "accept" || !hasClauseFor(intent))) return false;
  const others = Math.max(details.members.length, Number(mood.hasOtherMember));
  if (others > (ACTIONS[intent].takesMember ? 1 : 0)) return false;
  // "Black plays e5" may well be said by White.
  if (intent === "move" && (details.move?.hasRivals || details.color)) return false;
  // With nothing to answer here, a "yes" or "no" is about something else, unless it names a challenge.
  if ((intent === "accept" || intent === "decline") && !offer && details.offer !== "challenge") return false;
  if (mood.isNod && !isAtBoard) return false;
  return hasWordsOf(intent, reading, ACTIONS[intent].isLight === true && chance >= LEAST.toActLoosely);
}

function decideAction(intent: Action, chance: number, reading: Reading, situation: Situation): Decision {
  if (!isPrompt(intent) || cannotBeUndone(intent, situation)) return { step: "confirm", intent };
  // The situation may settle what is meant, but must not make a request of words that are none.
  const byWords = reading.guesses
    .filter((guess) => refined(guess.intent, reading, situation) === intent)
    .reduce((sum, guess) => sum + guess.chance, 0);
  // A bare yes or no has no meaning but the one that the situation gives it.
  const isInWords = byWords >= LEAST.byWordsAlone || reading.mood.answer !== undefined;
  const isSure = isInWords && chance >= (situation.isReply ? LEAST.toActOnReply : LEAST.toAct);
  if (!isSure || !isPlainRequest(intent, chance, reading, situation)) return { step: "ask", intents: [intent] };
  const isUsual = reading.mood.answer !== undefined || reading.isUsualFor(intent);
  return { step: isUsual && mayAct(intent, reading.mood) ? "do" : "confirm", intent };
}

export function decide(reading: Reading, situation: Situation): Decision {
  // Whatever is asked about a pasted game, its review is the answer, and none of its moves is one to play.
  if (reading.details.pasted) return situation.isReply ? NOTHING : { step: "do", intent: "review" };
  const guesses = weighed(reading, situation);
  const [best] = guesses;
  if (best && isAction(best.intent) && reading.mood.asksHow && best.chance >= LEAST.toOffer)
    return { step: "explain", intent: best.intent };
  if (best && best.chance >= (situation.isReply ? LEAST.toAnswerReply : LEAST.toAnswer)) {
    const { intent, chance } = best;
    return isAction(intent) ? decideAction(intent, chance, reading, situation) : { step: "do", intent };
  }
  if (!best || situation.isReply) return NOTHING;
  const likely = guesses.filter(({ chance }) => chance >= LEAST.toOffer).map(({ intent }) => intent);
  // Words cost nothing, so a fair guess at them is better than a question.
  if (likely[0] && !isRequest(likely[0]) && !isSmallTalk(likely[0])) return { step: "do", intent: likely[0] };
  if (reading.mood.asksHow && !likely.some(isRequest)) return { step: "do", intent: likely.find(isHowTo) ?? "help" };
  const [first, ...others] = likely.filter(isRequest).slice(0, MOST_OFFERED);
  if (first) return { step: "ask", intents: [first, ...others] };
  return { step: "do", intent: likely[0] ?? "none" };
}
