import type { Intent } from "@rookery/words/chat";
import {
  ACTIONS,
  type Action,
  isAction,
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
const LEAST = { toAct: 0.6, toActOnReply: 0.8, toAnswer: 0.4, toAnswerReply: 0.6, toOffer: 0.12 } as const;
const MOST_OFFERED = 3;
/** What an intent's chance is multiplied by where the situation speaks against it, or for it. */
const [UNLIKELY, LIKELY] = [0.2, 4];

const NOTHING: Decision = { step: "do", intent: "none" };

/** Most of what is written to the bot asks for something, unless its grammar says otherwise. */
function fitOfMood(intent: Intent, { isRemote, isNegated, isGossip }: Mood): number {
  if (intent === "none") return isRemote || isGossip ? 1 : 0.45;
  if (!isAction(intent)) return 1;
  if (isGossip && intent !== "challenge" && intent !== "report-absent") return UNLIKELY / 2;
  // "He beat me" is about somebody else, and a report all the same.
  if (intent.startsWith("report") && !isNegated) return 1;
  return isRemote || (isNegated && !ACTIONS[intent].mayNegate) ? 0.4 : 1;
}

function fitOf(intent: Intent, { isAtBoard, game, offer, owesResult }: Situation): number {
  if (intent === "accept" || intent === "decline") return offer ? LIKELY : UNLIKELY;
  if (intent.startsWith("report")) return owesResult && !isAtBoard ? 2 : isAtBoard ? UNLIKELY / 2 : 0.5;
  if (["resign", "draw", "take-back", "hint", "move", "consider"].includes(intent)) return game ? 1.5 : UNLIKELY * 2;
  if (intent === "evaluate") return isAtBoard || game ? LIKELY : UNLIKELY;
  if (intent === "standings" && isAtBoard) return 0.4;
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

/** Likeliest first. */
function weighed(reading: Reading, situation: Situation): Guess[] {
  const weights = new Map<Intent, number>();
  for (const { intent, chance } of reading.guesses) {
    const meant = refined(intent, reading, situation);
    weights.set(meant, (weights.get(meant) ?? 0) + chance * fitOf(intent, situation) * fitOfMood(intent, reading.mood));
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
function mayAct(intent: Action, { isQuestion, hasQuestionMark, isNegated, isRefusal }: Mood): boolean {
  if (isQuestion || (intent === "move" && hasQuestionMark)) return false;
  return !isNegated || (intent === "decline" && isRefusal);
}

/** As against chatter that has the words of one. */
function isPlainRequest(
  intent: PromptAction,
  { mood, details, isPlainly }: Reading,
  { isAtBoard }: Situation,
): boolean {
  if (mood.isRemote || mood.isRambling) return false;
  const others = Math.max(details.members.length, Number(mood.hasOtherMember));
  if (others > (ACTIONS[intent].takesMember ? 1 : 0)) return false;
  if (intent === "move" && details.move?.hasRivals) return false;
  if (mood.isNod && !isAtBoard) return false;
  return isPlainly(intent) || (intent === "challenge" && isPlainly("play"));
}

function decideAction(intent: Action, chance: number, reading: Reading, situation: Situation): Decision {
  if (!isPrompt(intent) || cannotBeUndone(intent, situation)) return { step: "confirm", intent };
  const isSure = chance >= (situation.isReply ? LEAST.toActOnReply : LEAST.toAct);
  if (!isSure || !isPlainRequest(intent, reading, situation)) return { step: "ask", intents: [intent] };
  return { step: mayAct(intent, reading.mood) ? "do" : "confirm", intent };
}

export function decide(reading: Reading, situation: Situation): Decision {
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
  const [first, ...others] = likely.filter(isRequest).slice(0, MOST_OFFERED);
  if (first) return { step: "ask", intents: [first, ...others] };
  return { step: "do", intent: likely[0] ?? "none" };
}
