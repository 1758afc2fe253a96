import { advanceProof, type GameMoves, gradePuzzle, type PosedPuzzle, type Proof } from "@rookery/coach";
import { freshEngine } from "../games/engine/thread-engine.js";

/** Verifies one more of the solver's moves, in the position after `plies` of the game. */
export function proofSlice({
  game,
  plies,
  solved,
}: {
  game: GameMoves;
  plies: number;
  solved: readonly string[];
}): Proof {
  return advanceProof(freshEngine(), game, plies, solved);
}

export function puzzleLevel(puzzle: PosedPuzzle): number {
  return gradePuzzle(puzzle);
}
