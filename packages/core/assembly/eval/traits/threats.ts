import {
  between,
  bishopAttacks,
  diagonals,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  straightLines,
} from "../../board/attacks";
import { Bitboard, count, first, forward, relativeRank, Square, withoutFirst } from "../../board/bitboard";
import { Color, opposite } from "../../board/pieces";
import { Position } from "../../board/position";
import {
  KNIGHT_FORK,
  LOOSE_PIECE_THREATS,
  note,
  PAWN_PUSH_THREAT,
  QUEEN_HARASSED,
  ROOK_HARASSED,
  SHIELDS_KING,
  SHIELDS_QUEEN,
} from "./numbers";
import { reachOf } from "./reach";

/** Notes each piece that alone stands between the square and one of the sliders. */
function listShields(
  position: Position,
  us: Color,
  start: usize,
  trait: i32,
  square: Square,
  sliders: Bitboard,
): usize {
  let end = start;
  for (let rest = sliders; rest; rest = withoutFirst(rest)) {
    const shields = between(square, first(rest)) & position.occupied;
    // The piece as `us` sees it. With no shield, a1 is read and the note is not kept.
    const shield = position.pieceAt(first(shields) & 63) ^ us;
    end = note(end, us ^ i32(position.turn), trait + shield, count(shields) === 1);
  }
  return end;
}

/** The opponent's moves to `safe` squares that would attack something undefended, or a rook with a minor piece. */
function listLooseThreats(position: Position, us: Color, start: usize, safe: Bitboard): usize {
  const side = us ^ i32(position.turn);
  const own = position.ofColor(us);
  const occupied = position.occupied;
  const ours = reachOf(us);
  const theirs = reachOf(opposite(us));
  let leaps: Bitboard = 0;
  let slants: Bitboard = 0;
  let lines: Bitboard = 0;
  for (let rest = own & ~(ours.all | position.kings); rest; rest = withoutFirst(rest)) {
    leaps |= knightAttacks(first(rest));
    slants |= bishopAttacks(first(rest), occupied);
    lines |= rookAttacks(first(rest), occupied);
  }
  const byLesser = (leaps & theirs.byKnights) | (slants & theirs.byBishops) | (lines & theirs.byRooks);
  const moves = count(safe & (byLesser | ((slants | lines) & theirs.byQueens & ~ours.all)));
  const end = note(start, side, LOOSE_PIECE_THREATS + min(moves, 7) - 1, moves > 0);

  let atRooks: Bitboard = 0;
  for (let rest = position.rooks & own; rest; rest = withoutFirst(rest))
    atRooks |=
      (knightAttacks(first(rest)) & theirs.byKnights) | (bishopAttacks(first(rest), occupied) & theirs.byBishops);
  return note(end, side, ROOK_HARASSED, (atRooks & safe) !== 0);
}

/** What the opponent could attack with its next move, or would if one piece were out of the way. */
export function listThreats(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const enemies = position.ofColor(them);
  const occupied = position.occupied;
  const ours = reachOf(us);
  const theirs = reachOf(them);
  const king = position.king(us);
  const pinners = (diagonals(king) & position.diagonalSliders) | (straightLines(king) & position.straightSliders);
  let end = listShields(position, us, start, SHIELDS_KING, king, pinners & enemies);

  const safe = ~(enemies | ours.byPawns) & (~ours.all | (theirs.twice & ~ours.twice));
  end = listLooseThreats(position, us, end, safe);
  if (position.queens & own) {
    const queen = first(position.queens & own);
    const lesserSliders = (diagonals(queen) & position.bishops) | (straightLines(queen) & position.rooks);
    end = listShields(position, us, end, SHIELDS_QUEEN, queen, lesserSliders & enemies);
    const backed = safe & theirs.twice;
    const harassers =
      i32((knightAttacks(queen) & safe & theirs.byKnights) !== 0) |
      (i32((bishopAttacks(queen, occupied) & backed & theirs.byBishops) !== 0) << 1) |
      (i32((rookAttacks(queen, occupied) & backed & theirs.byRooks) !== 0) << 2);
    end = note(end, side, QUEEN_HARASSED + harassers - 1, harassers > 0);
  }

  const steps = forward(them, position.pawns & enemies) & ~occupied;
  const advances = steps | (forward(them, steps & relativeRank(them, 2)) & ~occupied);
  const chased = count(pawnAttacks(them, advances & ~ours.byPawns & (theirs.all | ~ours.all)) & position.officers(us));
  end = note(end, side, PAWN_PUSH_THREAT + i32(chased > 1), chased > 0);

  let attacksOne: Bitboard = 0;
  let attacksTwo: Bitboard = 0;
  const prey = own & (position.kings | position.straightSliders | (position.bishops & ~ours.all));
  for (let rest = theirs.byKnights ? prey : 0; rest; rest = withoutFirst(rest)) {
    attacksTwo |= attacksOne & knightAttacks(first(rest));
    attacksOne |= knightAttacks(first(rest));
  }
  return note(end, side, KNIGHT_FORK, (attacksTwo & safe & theirs.byKnights) !== 0);
}
