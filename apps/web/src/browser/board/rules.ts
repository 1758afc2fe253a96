import type { MoveRecord, Side } from "../protocol.js";
import { Chess } from "./chess.js";

// The board knows the rules only so that it need not wait for the server, which referees every move again.

const FILES = "abcdefgh";

/** In UCI. */
export function legalMoves(fen: string): string[] {
  return new Chess(fen).moves({ verbose: true }).map(({ lan }) => lan);
}

/** `uci` must be legal. */
export function playOn(fen: string, uci: string): MoveRecord {
  const { san, after } = new Chess(fen).move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci.slice(4) });
  return { uci, san, fen: after };
}

/** Whether a piece could go so many files across and ranks forward on some board. `rank` counts from its own side, from 0. */
function reaches(piece: string, across: number, forward: number, rank: number): boolean {
  const [near, far] = [Math.min(across, Math.abs(forward)), Math.max(across, Math.abs(forward))];
  if (piece === "p") return (forward === 1 && across <= 1) || (forward === 2 && across === 0 && rank === 1);
  if (piece === "n") return near === 1 && far === 2;
  if (piece === "k") return far === 1;
  return far > 0 && ((piece !== "b" && near === 0) || (piece !== "r" && near === far));
}

/** What the waiting side may line up: whatever could be legal after the opponent's move, recaptures included. */
export function premoves(fen: string, side: Side): string[] {
  const chess = new Chess(fen);
  const color = side === "white" ? "w" : "b";
  const rankName = (rank: number): number => (color === "w" ? rank + 1 : 8 - rank);
  const { k, q } = chess.getCastlingRights(color);
  const moves = [...(k ? "g" : ""), ...(q ? "c" : "")].map((file) => `e${rankName(0)}${file}${rankName(0)}`);
  for (const piece of chess.board().flat()) {
    if (piece?.color !== color) continue;
    const { square, type } = piece;
    const [file, rank] = [FILES.indexOf(square.charAt(0)), Math.abs(Number(square[1]) - rankName(0))];
    for (let index = 0; index < 64; index++) {
      const [toFile, toRank] = [index % 8, Math.floor(index / 8)];
      if (!reaches(type, Math.abs(toFile - file), toRank - rank, rank)) continue;
      moves.push(`${square}${FILES[toFile]}${rankName(toRank)}${type === "p" && toRank === 7 ? "q" : ""}`);
    }
  }
  return moves;
}
