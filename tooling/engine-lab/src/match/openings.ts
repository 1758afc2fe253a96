import { checkFen, NotationError } from "@rookery/notation";
import { Chess } from "chess.js";
import { LabError } from "../error.js";

/**
 * The openings in their standard form. chess.js alone would accept a king that can be taken, and castle without a
 * rook, and the engines would get the blame.
 */
export function checkOpenings(path: string, fens: readonly string[]): string[] {
  return fens.map((fen, index) => {
    const refusal = (cause: string): LabError =>
      new LabError("bad-data", `${path}, opening ${index + 1} (${fen}): ${cause}`, { path, fen });
    try {
      const checked = checkFen(fen);
      if (new Chess(checked).isGameOver()) throw refusal("The game is already over.");
      return checked;
    } catch (error) {
      throw error instanceof NotationError ? refusal(error.message) : error;
    }
  });
}
