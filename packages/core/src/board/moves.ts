import { EngineError } from "../error.js";
import { isOrthodoxCastling } from "./fen.js";
import { parseSquare, squareName } from "./squares.js";

// The engine's moves are numbers, laid out in assembly/board/move.ts.

export const NO_MOVE = 0;
const EN_PASSANT = 1;
const CASTLING = 2;
const FIRST_PROMOTION = 4;

export function isEnPassant(move: number): boolean {
  return move >> 12 === EN_PASSANT;
}

export function isCastling(move: number): boolean {
  return move >> 12 === CASTLING;
}

export function originOf(move: number): number {
  return move & 63;
}

/** In castling, the rook's square. */
export function targetOf(move: number): number {
  return (move >> 6) & 63;
}

/** The number of the role that a pawn becomes, or a pawn's own if the move is no promotion. */
export function promotionOf(move: number): number {
  return Math.max(0, (move >> 12) - FIRST_PROMOTION + 1);
}

/** In UCI notation. Chess960 writes castling as the king taking its rook. */
export function formatMove(move: number, chess960: boolean): string {
  const from = originOf(move);
  const to = targetOf(move);
  if (isCastling(move) && !chess960 && isOrthodoxCastling(from, to)) {
    return squareName(from) + squareName(from + (to > from ? 2 : -2));
  }
  return squareName(from) + squareName(to) + "nbrq".charAt(promotionOf(move) - 1);
}

/** Finds a UCI move among the legal ones. Castling may be written either way. */
export function parseMove(text: string, legalMoves: readonly number[]): number {
  const wanted = String(text).toLowerCase();
  const from = parseSquare(wanted.slice(0, 2));
  const candidates = legalMoves.filter((legal) => originOf(legal) === from);
  const move =
    candidates.find((legal) => formatMove(legal, true) === wanted) ??
    candidates.find((legal) => formatMove(legal, false) === wanted);
  if (move !== undefined) return move;
  const isWellFormed = /^([a-h][1-8]){2}[nbrq]?$/.test(wanted);
  const reason = isWellFormed ? "is not legal in its position" : "is not a move in UCI notation, such as e2e4 or e7e8q";
  throw new EngineError("illegal-move", `"${text}" ${reason}.`, { move: text });
}
