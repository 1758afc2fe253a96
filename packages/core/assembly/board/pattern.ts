import { bit, first, has, Square, withoutFirst } from "./bitboard";
import { ALL_MOVES, generate, MOVE_BYTES } from "./generate";
import { CASTLING, isPromotion, kindOf, moveOf, origin, promotedRole, target } from "./move";
import { KING, opposite, PAWN, Role, roleOf } from "./pieces";
import { Position } from "./position";

// Finds the legal moves that fit what a written move says. Castling is never among them.

/** For a part of a move that is not said. src/board/san.ts has the same. */
export const ANY: i32 = -1;

function fits(wanted: i32, actual: i32): bool {
  return wanted === ANY || wanted === actual;
}

/** Most written moves name a piece, and looking from their target is far quicker than generating every move. */
function appendPieceMoves(list: usize, position: Position, role: Role, to: Square): usize {
  const own = position.ofColor(position.turn);
  if (has(own, to)) return list;
  const king = role === KING ? to : position.king(position.turn);
  const enemies = position.ofColor(opposite(position.turn)) & ~bit(to);
  let end = list;
  for (
    let rest = position.attackersOf(to, position.occupied) & position.ofRole(role) & own;
    rest;
    rest = withoutFirst(rest)
  ) {
    const occupied = (position.occupied ^ bit(first(rest))) | bit(to);
    if (position.attackersOf(king, occupied) & enemies) continue;
    store<i32>(end, moveOf(first(rest), to));
    end += MOVE_BYTES;
  }
  return end;
}

/** Writes them to `list` and counts them. `file` and `rank` are the origin's. */
export function listFitting(
  list: usize,
  position: Position,
  role: Role,
  file: i32,
  rank: i32,
  to: Square,
  promotion: Role,
): i32 {
  const end = role > PAWN ? appendPieceMoves(list, position, role, to) : generate(position, ALL_MOVES, list);
  let kept = list;
  for (let entry = list; entry < end; entry += MOVE_BYTES) {
    const move = load<i32>(entry);
    if (target(move) !== to || kindOf(move) === CASTLING) continue;
    const from = origin(move);
    if (!fits(file, from & 7) || !fits(rank, from >> 3) || !fits(role, roleOf(position.pieceAt(from)))) continue;
    if (!fits(promotion, isPromotion(move) ? promotedRole(move) : PAWN)) continue;
    store<i32>(kept, move);
    kept += MOVE_BYTES;
  }
  return i32((kept - list) / MOVE_BYTES);
}
