import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from "../../board/attacks";
import { ahead, Bitboard, beside, bit, count, forward, Square } from "../../board/bitboard";
import { BLACK, Color, opposite, WHITE } from "../../board/pieces";
import { Position } from "../../board/position";
import {
  ANY_CHECKS,
  CONTACT_CHECK,
  KING_FLIGHTS,
  KING_HOLES,
  KING_PRESSURE,
  KING_SHELTER,
  KING_TO_PAWN,
  KING_TO_PREY,
  note,
  SAFE_CHECKS,
} from "./numbers";
import { reachOf } from "./reach";

/** The opponent's attack on the king, and the checks that it could give. */
export function listDangers(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const own = position.ofColor(us);
  const ours = reachOf(us);
  const theirs = reachOf(opposite(us));
  const king = position.king(us);
  const zone = kingAttacks(king);
  const holes = count(zone & theirs.byMen & ~ours.byMen);
  const facesQueen = (position.queens & ~own) !== 0;
  let end = note(start, side, KING_PRESSURE + 12 * i32(facesQueen) + min(theirs.pressure, 12) - 1, theirs.pressure > 0);
  end = note(end, side, KING_HOLES + min(holes, 4) - 1, holes > 0);

  const free = ~position.ofColor(opposite(us));
  const diagonals = bishopAttacks(king, position.occupied) & free;
  const lines = rookAttacks(king, position.occupied) & free;
  const byKnights = knightAttacks(king) & free & theirs.byKnights;
  const byBishops = diagonals & theirs.byBishops;
  const byRooks = lines & theirs.byRooks;
  const byQueens = (diagonals | lines) & theirs.byQueens;
  const safe = ~ours.all;
  const safeCheckers =
    i32((byKnights & safe) !== 0) |
    (i32((byBishops & safe) !== 0) << 1) |
    (i32((byRooks & safe) !== 0) << 2) |
    (i32((byQueens & safe) !== 0) << 3);
  end = note(end, side, SAFE_CHECKS + safeCheckers - 1, safeCheckers > 0);

  const checks = count(byKnights | byBishops | byRooks | byQueens);
  const flights = min(count(zone & ~own & ~theirs.all), 2);
  end = note(end, side, ANY_CHECKS + 4 * flights + min(checks, 4) - 1, checks > 0);
  return note(end, side, CONTACT_CHECK + flights, (byQueens & zone & theirs.twice & ~ours.byMen) !== 0);
}

/** How many king's moves lead from beside the king to one of the goals, avoiding the barred squares; `most` if more. */
function stepsTo(king: Square, goals: Bitboard, barred: Bitboard, most: i32): i32 {
  let reached = kingAttacks(king);
  let steps = 0;
  for (; steps < most && !(reached & goals); steps++) {
    reached &= ~barred;
    reached |= beside(reached);
    reached |= forward(WHITE, reached) | forward(BLACK, reached);
  }
  return steps;
}

export function listKing(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const pawns = position.pawns & own;
  const theirs = reachOf(them);
  const king = position.king(us);
  const facesQueen = (position.queens & ~own) !== 0;
  const facesHeavyPiece = (position.straightSliders & ~own) !== 0;

  const abreast = bit(king) | beside(bit(king));
  const shield = count(pawns & (abreast | forward(us, abreast) | forward(us, forward(us, abreast))));
  const bareFiles = count(abreast & ~(pawns | ahead(them, pawns)));
  const shelter = 9 * i32(facesQueen) + 3 * min(bareFiles, 2) + min(max(shield, 1), 3) - 1;
  let end = note(start, side, KING_SHELTER + shelter, facesHeavyPiece);
  end = note(end, side, KING_FLIGHTS + min(count(kingAttacks(king) & ~own & ~theirs.all), 3), facesHeavyPiece);
  if (facesQueen) return end;

  const toPrey = stepsTo(king, position.pawns & ~own & ~theirs.byPawns, theirs.byPawns | pawns, 5);
  end = note(end, side, KING_TO_PREY + 6 * i32(count(position.officers(them)) <= 1) + toPrey);
  return note(end, side, KING_TO_PAWN + stepsTo(king, pawns, 0, 4));
}
