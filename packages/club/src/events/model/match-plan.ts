import type { Board } from "./board.js";
import type { Bye } from "./event.js";
import type { Match } from "./match.js";

/**
 * Why matches are looked at. `pair`: a director or the countdown asks for the next round. `progress`: anything may have
 * changed, such as a result or a withdrawal. `ruling`: a director has just set that board's result. `pick`: a director
 * sends a side through.
 */
export type MatchCause =
  | { readonly kind: "pair" | "progress" }
  | { readonly kind: "ruling"; readonly board: Board }
  | { readonly kind: "pick"; readonly match: Match; readonly winner: string };

/** What has to change. All of it may be in any round, and the rounds that do not exist yet are published with it. */
export interface MatchPlan {
  /** New matches, and changed ones. */
  readonly saved: readonly Match[];
  readonly removed: readonly Match[];
  /** From `newBoard`, with their `matchId`. One that has a result already is not started. */
  readonly added: readonly Board[];
  readonly discarded: readonly Board[];
  readonly byes: readonly Bye[];
}

export function isEmptyPlan({ saved, removed, added, discarded }: MatchPlan): boolean {
  return saved.length + removed.length + added.length + discarded.length === 0;
}
