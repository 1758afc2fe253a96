import {
  between,
  bishopAttacks,
  diagonal,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rayThrough,
  rookAttacks,
} from "./attacks";
import {
  BACK_RANKS,
  Bitboard,
  bit,
  count,
  EVERY_SQUARE,
  east,
  fileThrough,
  first,
  forward,
  forwardStep,
  has,
  NO_SQUARE,
  relativeRank,
  Square,
  west,
  withoutFirst,
} from "./bitboard";
import { CASTLING, castledKing, castledRook, EN_PASSANT, Move, moveOf, promoting } from "./move";
import { KNIGHT, opposite, PAWN, QUEEN, WHITE } from "./pieces";
import { Position } from "./position";

// A move list is a run of 32-bit entries. Each function here appends legal moves at `list` and returns the new end.

export const MOVE_BYTES: usize = 4;
/** Room for the moves of any position with at most 16 pieces a side, reachable or not. */
export const MOVE_LIST_BYTES: usize = 448 * MOVE_BYTES;

export const NOISY_MOVES: i32 = 1;
export const QUIET_MOVES: i32 = 2;
export const ALL_MOVES: i32 = NOISY_MOVES | QUIET_MOVES;
/** Added to the kinds, it has the list's end worked out without writing most of its entries. */
const ONLY_COUNTED: i32 = 4;

function append(list: usize, move: Move): usize {
  store<i32>(list, move);
  return list + MOVE_BYTES;
}

function appendFrom(list: usize, from: Square, targets: Bitboard, kinds: i32): usize {
  if (kinds & ONLY_COUNTED) return list + usize(count(targets)) * MOVE_BYTES;
  let end = list;
  for (let rest = targets; rest; rest = withoutFirst(rest)) end = append(end, moveOf(from, first(rest)));
  return end;
}

function appendSteps(list: usize, step: i32, targets: Bitboard, kinds: i32): usize {
  if (kinds & ONLY_COUNTED) return list + usize(count(targets)) * MOVE_BYTES;
  let end = list;
  for (let rest = targets; rest; rest = withoutFirst(rest)) end = append(end, moveOf(first(rest) - step, first(rest)));
  return end;
}

function appendPromotions(list: usize, step: i32, targets: Bitboard): usize {
  let end = list;
  for (let rest = targets; rest; rest = withoutFirst(rest)) {
    const move = moveOf(first(rest) - step, first(rest));
    for (let role = QUEEN; role >= KNIGHT; role--) end = append(end, promoting(move, role));
  }
  return end;
}

/** Two pawns leave their squares at once, which no pin describes, so each capture is tried out. */
function appendEnPassant(list: usize, position: Position, king: Square): usize {
  const them = opposite(position.turn);
  const to: Square = position.enPassant;
  const captured = bit(to ^ 8);
  let end = list;
  for (let rest = pawnAttacks(them, bit(to)) & position.pieces(PAWN, position.turn); rest; rest = withoutFirst(rest)) {
    const occupied = position.occupied ^ bit(first(rest)) ^ bit(to) ^ captured;
    if (position.attackersOf(king, occupied) & position.ofColor(them) & ~captured) continue;
    end = append(end, moveOf(first(rest), to) | EN_PASSANT);
  }
  return end;
}

function appendPawnMoves(list: usize, position: Position, king: Square, allowed: Bitboard, kinds: i32): usize {
  const us: i32 = position.turn;
  const step = forwardStep(us);
  const pawns = position.pieces(PAWN, us);
  const free = ~position.pinned;
  const empty = ~position.occupied;
  const pushes = forward(us, pawns & (free | fileThrough(king))) & empty;
  let end = list;
  if (kinds & NOISY_MOVES) {
    const victims = position.ofColor(opposite(us)) & allowed;
    const eastward = east(forward(us, pawns & (free | diagonal(king, us === WHITE)))) & victims;
    const westward = west(forward(us, pawns & (free | diagonal(king, us !== WHITE)))) & victims;
    if ((pushes | eastward | westward) & BACK_RANKS) {
      end = appendPromotions(end, step, pushes & allowed & BACK_RANKS);
      end = appendPromotions(end, step + 1, eastward & BACK_RANKS);
      end = appendPromotions(end, step - 1, westward & BACK_RANKS);
    }
    end = appendSteps(end, step + 1, eastward & ~BACK_RANKS, kinds);
    end = appendSteps(end, step - 1, westward & ~BACK_RANKS, kinds);
    if (position.enPassant !== u8(NO_SQUARE)) end = appendEnPassant(end, position, king);
  }
  if (kinds & QUIET_MOVES) {
    end = appendSteps(end, step, pushes & allowed & ~BACK_RANKS, kinds);
    end = appendSteps(end, 2 * step, forward(us, pushes & relativeRank(us, 2)) & empty & allowed, kinds);
  }
  return end;
}

function appendOfficerMoves(list: usize, position: Position, king: Square, targets: Bitboard, kinds: i32): usize {
  const own = position.ofColor(position.turn);
  const occupied = position.occupied;
  const pinned = position.pinned;
  let end = list;
  for (let rest = position.knights & own & ~pinned; rest; rest = withoutFirst(rest)) {
    end = appendFrom(end, first(rest), knightAttacks(first(rest)) & targets, kinds);
  }
  for (let rest = position.diagonalSliders & own; rest; rest = withoutFirst(rest)) {
    const from = first(rest);
    const reach = bishopAttacks(from, occupied) & targets;
    end = appendFrom(end, from, has(pinned, from) ? reach & rayThrough(king, from) : reach, kinds);
  }
  for (let rest = position.straightSliders & own; rest; rest = withoutFirst(rest)) {
    const from = first(rest);
    const reach = rookAttacks(from, occupied) & targets;
    end = appendFrom(end, from, has(pinned, from) ? reach & rayThrough(king, from) : reach, kinds);
  }
  return end;
}

function castlingPath(king: Square, rook: Square): Bitboard {
  return between(king, castledKing(king, rook)) | bit(castledKing(king, rook));
}

/** The rooks with nothing in the way of castling. One that is pinned, as in Chess960, would uncover the king. */
function unblockedRooks(position: Position, king: Square): Bitboard {
  let rooks: Bitboard = 0;
  for (
    let rest = position.castlingRooks & position.ofColor(position.turn) & ~position.pinned;
    rest;
    rest = withoutFirst(rest)
  ) {
    const rook = first(rest);
    const rookPath = between(rook, castledRook(king, rook)) | bit(castledRook(king, rook));
    if (!((castlingPath(king, rook) | rookPath) & (position.occupied ^ bit(king) ^ bit(rook)))) rooks |= bit(rook);
  }
  return rooks;
}

function appendKingMoves(list: usize, position: Position, king: Square, targets: Bitboard, kinds: i32): usize {
  const steps = kingAttacks(king) & targets;
  const rooks = kinds & QUIET_MOVES && !position.inCheck ? unblockedRooks(position, king) : 0;
  if (!(steps | rooks)) return list;
  const them = opposite(position.turn);
  // Without the king, which would otherwise shade the square behind it from a slider.
  const occupied = position.occupied ^ bit(king);
  // For a single square, looking from it is quicker than looking from every enemy.
  if (!rooks && !withoutFirst(steps))
    return position.attackersOf(first(steps), occupied) & position.ofColor(them)
      ? list
      : append(list, moveOf(king, first(steps)));
  const attacked = position.attackedBy(them, occupied);
  let end = list;
  for (let rest = rooks; rest; rest = withoutFirst(rest)) {
    if (!(castlingPath(king, first(rest)) & attacked)) end = append(end, moveOf(king, first(rest)) | CASTLING);
  }
  return appendFrom(end, king, steps & ~attacked, kinds);
}

export function generate(position: Position, kinds: i32, list: usize): usize {
  const king = position.king(position.turn);
  const checkers = position.checkers;
  let targets: Bitboard = 0;
  if (kinds & NOISY_MOVES) targets |= position.ofColor(opposite(position.turn));
  if (kinds & QUIET_MOVES) targets |= ~position.occupied;

  let end = list;
  if (!withoutFirst(checkers)) {
    const allowed = checkers ? checkers | between(king, first(checkers)) : EVERY_SQUARE;
    end = appendPawnMoves(end, position, king, allowed, kinds);
    end = appendOfficerMoves(end, position, king, targets & allowed, kinds);
  }
  return appendKingMoves(end, position, king, targets, kinds);
}

/** The number of legal moves. `scratch` needs a move list's room. */
export function countMoves(position: Position, scratch: usize): i32 {
  return i32((generate(position, ALL_MOVES | ONLY_COUNTED, scratch) - scratch) / MOVE_BYTES);
}
