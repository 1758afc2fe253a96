import type { Intent } from "@rookery/words/chat";

interface Traits {
  /** It cannot be undone, so it always waits for a tap. */
  readonly isFinal?: true;
  /** Members ask for it with a negation, as in "I can't come". That gets a button too, and never acts. */
  readonly mayNegate?: true;
  /** It is about another member, so naming one does not make it talk about them. */
  readonly takesMember?: true;
  /** It is easily undone, so a request that is clear may be loosely worded. */
  readonly isLight?: true;
}

const actions = {
  play: { isLight: true },
  challenge: { takesMember: true, isLight: true },
  rematch: { isLight: true },
  move: {},
  "take-back": { mayNegate: true, isLight: true },
  draw: { takesMember: true },
  resign: { isFinal: true },
  accept: { takesMember: true },
  decline: { mayNegate: true, takesMember: true },
  join: { isLight: true },
  leave: { isFinal: true, mayNegate: true },
  "check-in": {},
  bye: { mayNegate: true, isLight: true },
  "cancel-bye": { mayNegate: true, isLight: true },
  report: { isFinal: true, takesMember: true },
  "report-win": { isFinal: true, takesMember: true },
  "report-loss": { isFinal: true, takesMember: true },
  "report-draw": { isFinal: true, takesMember: true },
  "report-absent": { isFinal: true, mayNegate: true, takesMember: true },
} as const satisfies Partial<Record<Intent, Traits>>;

/** An intent that changes something. Any other only shows or says something. */
export type Action = keyof typeof actions;
export const ACTIONS: Readonly<Record<Action, Traits>> = actions;

/** An action that may be done without a tap. */
export type PromptAction = {
  [Each in Action]: (typeof actions)[Each] extends { isFinal: true } ? never : Each;
}[Action];

export function isPrompt(action: Action): action is PromptAction {
  return !ACTIONS[action].isFinal;
}

const SMALL_TALK = [
  "greeting",
  "how-are-you",
  "thanks",
  "goodbye",
  "good-game",
  "good-luck",
  "praise",
  "taunt",
  "about",
  "joke",
  "none",
] as const satisfies readonly Intent[];
export type SmallTalk = (typeof SMALL_TALK)[number];

export type HowTo = Exclude<Extract<Intent, `how-${string}`>, SmallTalk>;

/** An intent that a button can stand for. */
export type Request = Exclude<Intent, SmallTalk | HowTo>;

export function isAction(intent: Intent): intent is Action {
  return intent in ACTIONS;
}

export function isSmallTalk(intent: Intent): intent is SmallTalk {
  return SMALL_TALK.some((each) => each === intent);
}

export function isHowTo(intent: Intent): intent is HowTo {
  return intent.startsWith("how-") && !isSmallTalk(intent);
}

export function isRequest(intent: Intent): intent is Request {
  return !isSmallTalk(intent) && !isHowTo(intent);
}
