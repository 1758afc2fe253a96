import type { BestLine } from "@rookery/club/games";
import { sanLine } from "@rookery/notation";
import { inOwnLetters, type Say } from "@rookery/words";

/** A score from White's side. */
export function scoreWords(say: Say, { type, value }: BestLine["score"]): string {
  if (type === "mate")
    return value === 0
      ? say("analysis.mate")
      : say("analysis.mateIn", { side: value > 0 ? "white" : "black", moves: Math.abs(value) });
  const pawns = say.number(Math.abs(value) / 100, 1);
  return pawns === say.number(0, 1) ? pawns : `${value > 0 ? "+" : "−"}${pawns}`;
}

export function lineWords(say: Say, fen: string, moves: readonly string[], plies: number): string {
  return inOwnLetters(say, sanLine(moves.slice(0, plies), fen)).replace(/^(\d+)\./, "$1\\.");
}
