import { createHash } from "node:crypto";
import type { GradedPuzzle, PosedPuzzle } from "@rookery/coach";
import { LEVELS } from "@rookery/core/levels";
import { replay } from "@rookery/notation";
import { GLICKO2_START, type Glicko2Rating } from "@rookery/rating";

/** One near the member's rating, one of their own missed chances, or the club's puzzle of a day. */
export const PUZZLE_KINDS = ["regular", "mistake", "daily"] as const;

export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** `helped` is solved after a hint. */
export type AttemptResult = "solved" | "helped" | "failed";

export interface ClubPuzzle extends PosedPuzzle, Glicko2Rating {
  readonly id: string;
  readonly isStarter: boolean;
}

/** One member's go at one puzzle. */
export interface Attempt {
  readonly id: string;
  readonly playerId: string;
  readonly puzzle: ClubPuzzle;
  readonly kind: PuzzleKind;
  /** Set for a daily puzzle. */
  readonly day: string | null;
  /** Only the first go at a puzzle counts for ratings and the streak. */
  readonly rated: boolean;
  /** In UCI: the right moves so far, with the replies. The last may be another mate than the solution's. */
  readonly moves: readonly string[];
  /** The last try, if it was wrong. */
  readonly wrongMove: string | null;
  /** How many `moves` there were at the last hint. */
  readonly hintedAt: number | null;
  readonly gaveUp: boolean;
  /** The first wrong move settles it, though the member may go on trying. */
  readonly result: AttemptResult | null;
  readonly ratingChange: number | null;
}

/** A level's rating says roughly how hard its puzzles are, so they begin surer than a new player. */
const GRADED_DEVIATION = 200;

/** A puzzle that nobody has tried, at the rating of the weakest level that solves it. */
export function newPuzzle({ level, ...posed }: GradedPuzzle, isStarter: boolean): ClubPuzzle {
  const withoutCounters = posed.startFen.split(" ", 4).join(" ");
  const id = createHash("sha256").update(`${withoutCounters} ${posed.error}`).digest("hex").slice(0, 16);
  const rating = LEVELS[level - 1]?.rating ?? GLICKO2_START.rating;
  return { ...posed, ...GLICKO2_START, id, isStarter, rating, deviation: GRADED_DEVIATION };
}

/** The position in which the solver is to move, after these moves of the solution. */
export function fenAfter({ startFen, error }: PosedPuzzle, moves: readonly string[] = []): string {
  return replay([error, ...moves], startFen).fen;
}

/** A solution ends with the solver's move, and every move before that comes with its reply. */
export function isOver({ moves }: Attempt): boolean {
  return moves.length % 2 === 1;
}
