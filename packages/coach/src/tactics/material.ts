import { WORTH } from "./diagram.js";
import { ownSteps, profitOf, type Step } from "./steps.js";

/** Material that a line wins and keeps. */
export interface Gain {
  /** In pawns. */
  readonly worth: number;
  /** The line up to the move that wins it. */
  readonly steps: readonly Step[];
}

/** Further on, a line is the engine's guess more than a consequence of its first move. */
const HORIZON_PLIES = 7;
/** A gain must outlast this many of the defender's moves. */
const REPLIES_TO_OUTLAST = 2;
/** The exchange, or more. A pawn that falls on the way to such a gain is not the point of the line. */
export const REAL_GAIN = 2;

/** What the side that begins the line has gained after its first `plies`. */
export function balanceAfter(steps: readonly Step[], plies: number): number {
  return steps.slice(0, plies).reduce((sum, step) => sum + (step.index % 2 === 0 ? 1 : -1) * profitOf(step), 0);
}

/** The least that is left of the balance once the defender has had their say. */
function keptAfter(steps: readonly Step[], { index, mover, after }: Step): number {
  let kept = balanceAfter(steps, index + 1);
  if (index === steps.length - 1 && after.isInDanger(mover)) return kept - WORTH[mover.piece];
  for (let reply = 1; reply <= REPLIES_TO_OUTLAST; reply++) {
    const plies = index + 2 * reply;
    // A later capture at the very end of a line may be half of a trade.
    if (reply > 1 && plies >= steps.length) break;
    const takenBack = reply > 1 || !steps[plies - 1]?.captured || steps[plies - 1]?.mover.square !== mover.square;
    kept = Math.min(kept, balanceAfter(steps, takenBack ? plies + 1 : plies));
  }
  return kept;
}

function gainsOf(steps: readonly Step[], owed: number): Gain[] {
  return ownSteps(steps.slice(0, HORIZON_PLIES))
    .filter((step) => profitOf(step) > 0)
    .map((step) => ({ worth: keptAfter(steps, step) - owed, steps: steps.slice(0, step.index + 1) }));
}

/** What a line first wins beyond `owed`, the pawns' worth that the move before it took: taking that back wins nothing. */
export function gainOf(steps: readonly Step[], owed: number): Gain | null {
  const gains = gainsOf(steps, owed);
  return gains.find(({ worth }) => worth >= REAL_GAIN) ?? gains.find(({ worth }) => worth > 0) ?? null;
}

/** In pawns: the most that the other side wins after a line's first move. */
export function costOf([first, ...rest]: readonly Step[]): number {
  const replies = rest.map((step, index) => ({ ...step, index }));
  return Math.max(0, ...gainsOf(replies, first ? profitOf(first) : 0).map(({ worth }) => worth));
}
