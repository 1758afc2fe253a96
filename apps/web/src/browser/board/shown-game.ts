import { timeLeft } from "../clock-face.js";
import {
  type ClockReading,
  type GameDetails,
  type GameMessage,
  LONGEST_LAG,
  type MoveRecord,
  type Side,
} from "../protocol.js";

/** A game as the server last told it, with all of its moves. */
export interface KnownGame extends Omit<GameMessage, "type" | "kept"> {
  readonly details: GameDetails;
}

/** A move that the board shows already, and the server has yet to confirm. */
export interface PendingMove extends MoveRecord {
  readonly version: number;
  readonly thought: number;
}

export function otherSide(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export function turnAfter(moves: readonly MoveRecord[]): Side {
  return moves.length % 2 === 0 ? "white" : "black";
}

/** Undefined for a change to a game that is not known. */
export function updated(before: KnownGame | undefined, message: GameMessage): KnownGame | undefined {
  const details = message.details ?? before?.details;
  if (!details) return undefined;
  return { ...message, details, moves: [...(before?.moves.slice(0, message.kept) ?? []), ...message.moves] };
}

/**
 * When the running side's time begins to pass on the screen, by `performance.now()`. A turn that `isNews` begins as it is
 * shown, since its way here is not charged. One that is found under way, as after a reload, began when the server says.
 */
export function turnStart({ clock }: KnownGame, serverTime: number, isNews: boolean): number {
  const age = serverTime - clock.since;
  return performance.now() - age + (isNews ? Math.max(0, Math.min(age, LONGEST_LAG)) : 0);
}

/** The clock to show, which runs from `since`. A pending move has pressed it already. */
export function shownClock({ clock }: KnownGame, since: number, pending: PendingMove | undefined): ClockReading {
  const { running, left, increment } = clock;
  if (!pending || !running) return { ...clock, since };
  const pressed = (timeLeft(clock, running, clock.since + pending.thought) ?? 0) + increment;
  return { ...clock, running: null, left: { ...left, [running]: pressed } };
}
