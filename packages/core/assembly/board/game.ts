import { threadMemory } from "../memory";
import { Bitboard, forwardStep, has, NO_SQUARE, Square } from "./bitboard";
import { isRepetition, lacksMatingMaterial } from "./draws";
import { ALL_MOVES, countMoves, generate, MOVE_BYTES, MOVE_LIST_BYTES } from "./generate";
import { Move } from "./move";
import { ANY, listFitting } from "./pattern";
import { BLACK, Color, NO_PIECE, opposite, PAWN, Piece, Role } from "./pieces";
import { findChecksAndPins, offerEnPassant, play } from "./play";
import { POSITION_BYTES, Position } from "./position";
import { castlingKey, enPassantKey, turnKey } from "./zobrist";

// The game that the host sets up and plays through. Its last position is the one to search, evaluate or count.

/** The farthest that a search or a perft goes beyond the game. */
export const MAX_PLY: i32 = 127;
/** Older positions cannot repeat before the fifty-move rule ends the game. */
const REMEMBERED_PLIES: i32 = 100;
const GAME_BYTES: usize = 512 * POSITION_BYTES;

const POSITIONS: usize = threadMemory(GAME_BYTES + usize(MAX_PLY + 2) * POSITION_BYTES);
const MOVE_LISTS: usize = threadMemory(usize(MAX_PLY + 1) * MOVE_LIST_BYTES);

let current: Position = changetype<Position>(POSITIONS);

export function currentPosition(): Position {
  return current;
}

export function moveList(ply: i32): usize {
  return MOVE_LISTS + usize(ply) * MOVE_LIST_BYTES;
}

/** Forgets the game. The host may write a whole position, as it once read it, to the address that this returns. */
export function restartGame(): Position {
  current = changetype<Position>(POSITIONS);
  return current;
}

export function clearBoard(): void {
  restartGame();
  memory.fill(POSITIONS, 0, POSITION_BYTES);
  memory.fill(current.squares, u8(NO_PIECE), 64);
}

export function putPiece(piece: Piece, square: Square): void {
  current.put(piece, square);
}

function wasJustSkipped(square: Square): bool {
  const step = forwardStep(current.turn);
  const isClear = !has(current.occupied, square) && !has(current.occupied, square + step);
  return isClear && has(current.pieces(PAWN, opposite(current.turn)), square - step);
}

/** Completes what `putPiece` began. False if the side that is not to move is in check. */
export function finishSetup(turn: Color, castlingRooks: Bitboard, enPassant: Square, halfmoveClock: i32): bool {
  current.turn = u8(turn);
  current.castlingRooks = castlingRooks;
  current.enPassant = u8(NO_SQUARE);
  current.halfmoveClock = u16(halfmoveClock);
  current.key ^= castlingKey(castlingRooks) ^ (turn === BLACK ? turnKey() : 0);
  if (enPassant !== NO_SQUARE && wasJustSkipped(enPassant)) offerEnPassant(current, enPassant);
  findChecksAndPins(current);
  return !(current.attackersOf(current.king(opposite(turn)), current.occupied) & current.ofColor(turn));
}

export function playMove(move: Move): void {
  current = play(current, move);
  current.repeatablePlies = min(current.repeatablePlies, u16(REMEMBERED_PLIES));
  if (changetype<usize>(current) < POSITIONS + GAME_BYTES) return;
  const keptBytes = usize(REMEMBERED_PLIES) * POSITION_BYTES;
  memory.copy(POSITIONS, changetype<usize>(current) - keptBytes, keptBytes + POSITION_BYTES);
  current = changetype<Position>(POSITIONS + keptBytes);
}

/** Only for moves played since the setup, in a game of under 512 plies. */
export function takeBack(plies: i32): void {
  current = current.earlier(plies);
}

/** Writes the legal moves to `moveList(0)` and counts them. */
export function listMoves(): i32 {
  return i32((generate(current, ALL_MOVES, MOVE_LISTS) - MOVE_LISTS) / MOVE_BYTES);
}

/** The same for those that fit a written move. */
export function listMovesLike(role: Role, file: i32, rank: i32, to: Square, promotion: Role): i32 {
  return listFitting(MOVE_LISTS, current, role, file, rank, to, promotion);
}

export function givesCheck(move: Move): bool {
  return play(current, move).inCheck;
}

export function repliesTo(move: Move): i32 {
  return countMoves(play(current, move), MOVE_LISTS);
}

/** The search keeps an en passant square whose capture is illegal. A FEN and the rule of repetition do not. */
export function dropIllegalEnPassant(): void {
  if (current.enPassant === u8(NO_SQUARE) || listMovesLike(PAWN, ANY, ANY, current.enPassant, ANY) > 0) return;
  current.key ^= enPassantKey(current.enPassant);
  current.enPassant = u8(NO_SQUARE);
}

export function isMaterialInsufficient(): bool {
  return lacksMatingMaterial(current);
}

/** By threefold repetition, the fifty-move rule or lack of material. Checkmate, if there is one, comes first. */
export function isGameDrawn(): bool {
  return current.halfmoveClock >= 100 || lacksMatingMaterial(current) || isRepetition(current, 0);
}

function countLeaves(position: Position, depth: i32, list: usize): u64 {
  const end = generate(position, ALL_MOVES, list);
  let leaves: u64 = 0;
  for (let entry = list; entry < end; entry += MOVE_BYTES) {
    const next = play(position, load<i32>(entry));
    leaves += depth === 2 ? u64(countMoves(next, end)) : countLeaves(next, depth - 1, end);
  }
  return leaves;
}

export function perft(depth: i32): f64 {
  if (depth < 2) return depth === 0 ? 1 : countMoves(current, MOVE_LISTS);
  return f64(countLeaves(current, depth, MOVE_LISTS));
}
