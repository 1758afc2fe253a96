import { LEVELS, playLevel } from "@rookery/core/levels";
import { replay } from "@rookery/notation";
import { tryMove } from "./attempt.js";
import type { PosedPuzzle } from "./posed.js";

/** What a weak level overlooks depends on its seed, so it has to succeed with most of these. */
const SEEDS: readonly number[] = [1, 2, 3];

function solves(level: number, seed: number, { startFen, error, solution }: PosedPuzzle, fen: string): boolean {
  for (let plies = 0; ; plies += 2) {
    const { move } = playLevel({
      level,
      seed,
      book: false,
      fen: startFen,
      moves: [error, ...solution.slice(0, plies)],
    });
    const { outcome } = tryMove({ fen, solution }, plies, move);
    if (outcome !== "right") return outcome === "solved";
  }
}

/** The weakest level that solves a puzzle, or the strongest if none below it does. */
export function gradePuzzle(puzzle: PosedPuzzle): number {
  const fen = replay([puzzle.error], puzzle.startFen).history[0]?.fen ?? puzzle.startFen;
  const weakest = LEVELS.slice(0, -1).find(({ level }) => {
    return SEEDS.filter((seed) => solves(level, seed, puzzle, fen)).length > SEEDS.length / 2;
  });
  return weakest?.level ?? LEVELS.length;
}
