import type { Score } from "@rookery/core/search";
import type { GameMoves } from "../evaluation.js";
import type { Reason } from "../reasons/reason.js";
import { tacticalReason } from "../reasons/tactical.js";
import { isMate, stepsOf } from "../tactics/steps.js";
import { type Theme, tacticOf, themesOf } from "../tactics/tactic.js";
import type { Puzzle } from "./mine.js";

/** A puzzle apart from its game, as it is stored. Its themes and its reason follow from these moves, without an engine. */
export interface PosedPuzzle extends Pick<Puzzle, "solution" | "sequel"> {
  /** The position before the error. */
  readonly startFen: string;
  /** In UCI: the move that gave the chance. */
  readonly error: string;
}

/** For a puzzle that has at least one move of its game before it. */
export function posePuzzle(
  game: GameMoves,
  { plies, solution, sequel }: Pick<Puzzle, "plies" | "solution" | "sequel">,
): PosedPuzzle {
  const before = stepsOf(game.startFen, game.moves.slice(0, plies - 1)).at(-1);
  return { startFen: before?.fen ?? game.startFen, error: game.moves[plies - 1] ?? "", solution, sequel };
}

/** Why the solution works. */
export function explainPuzzle({ startFen, error, solution, sequel }: PosedPuzzle): {
  readonly themes: readonly Theme[];
  readonly reason: Reason | null;
} {
  const [previous] = stepsOf(startFen, [error]);
  const fen = previous?.fen ?? startFen;
  const mates = stepsOf(fen, solution).some(isMate);
  // A tactic asks of the score only whether it is a mate.
  const score: Score = mates ? { type: "mate", value: (solution.length + 1) / 2 } : { type: "cp", value: 0 };
  const tactic = tacticOf(fen, { score, line: [...solution, ...sequel] }, previous);
  return tactic ? { themes: themesOf(tactic), reason: tacticalReason(tactic, "played") } : { themes: [], reason: null };
}
