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
  /** When the board began to show this turn. The player is charged from then, so the clock on the screen runs from then. */
  readonly shownAt: number;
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
export function updated(before: KnownGame | undefined, message: GameMessage, now: number): KnownGame | undefined {
  const details = message.details ?? before?.details;
  if (!details) return undefined;
  const { since } = message.clock;
  const arrival = now - since > LONGEST_LAG ? since : Math.max(since, now);
  const shownAt = before?.clock.since === since ? before.shownAt : arrival;
  return { ...message, details, shownAt, moves: [...(before?.moves.slice(0, message.kept) ?? []), ...message.moves] };
}

/** The clock to show. A pending move has pressed it already. */
export function shownClock({ clock, shownAt }: KnownGame, pending: PendingMove | undefined): ClockReading {
  const { running, left, increment } = clock;
  if (!pending || !running) return { ...clock, since: shownAt };
  const pressed = (timeLeft(clock, running, clock.since + pending.thought) ?? 0) + increment;
  return { ...clock, running: null, left: { ...left, [running]: pressed } };
}
