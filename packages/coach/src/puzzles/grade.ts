import { LEVELS, playLevel } from "@rookery/core/levels";
import { replay } from "@rookery/notation";
import { tryMove } from "./attempt.js";
import type { PosedPuzzle } from "./posed.js";

/**
 * What a weak level overlooks depends on its seed, so it has to succeed in most of several tries. With only three, bad
 * luck grades many a hanging queen as hard.
 */
const TRIES = 9;
/** From this level on, a search hardly depends on the seed. */
const FIRST_STEADY_LEVEL = 8;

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

function solvesMostly(level: number, puzzle: PosedPuzzle, fen: string): boolean {
  const tries = level < FIRST_STEADY_LEVEL ? TRIES : 1;
  let [solved, failed] = [0, 0];
  while (Math.max(solved, failed) < tries / 2) {
    if (solves(level, level * TRIES + solved + failed, puzzle, fen)) solved++;
    else failed++;
  }
  return solved > failed;
}

/** The weakest level that solves a puzzle, or the strongest if none below it does. */
export function gradePuzzle(puzzle: PosedPuzzle): number {
  const { fen } = replay([puzzle.error], puzzle.startFen);
  return LEVELS.slice(0, -1).find(({ level }) => solvesMostly(level, puzzle, fen))?.level ?? LEVELS.length;
}
