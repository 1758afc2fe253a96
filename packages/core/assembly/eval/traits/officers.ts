import { bishopAttacks, kingAttacks, knightAttacks, pawnAttacks, rookAttacks } from "../../board/attacks";
import {
  Bitboard,
  count,
  DARK_SQUARES,
  east,
  fileThrough,
  first,
  forward,
  has,
  west,
  withoutFirst,
} from "../../board/bitboard";
import { Color, opposite } from "../../board/pieces";
import { Position } from "../../board/position";
import { write } from "../../memory";
import {
  BISHOP_MOBILITY,
  BISHOP_PAWNS,
  KNIGHT_MOBILITY,
  note,
  QUEEN_MOBILITY,
  ROOK_FILE,
  ROOK_MOBILITY,
} from "./numbers";
import { OFFICER_ATTACKS, reachOf } from "./reach";

/** Also works out the side's reach. */
export function listOfficers(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const pawns = position.pawns & own;
  const occupied = position.occupied;
  const open = ~(pawns | (position.kings & own) | pawnAttacks(them, position.pawns & ~own));
  const zone = kingAttacks(position.king(them));
  let end = start;
  let pressure = 0;
  const byPawns = pawnAttacks(us, pawns);
  const byKing = kingAttacks(position.king(us));
  let all = byPawns | byKing;
  let twice = (byPawns & byKing) | (east(forward(us, pawns)) & west(forward(us, pawns)));

  let byKnights: Bitboard = 0;
  for (let rest = position.knights & own; rest; rest = withoutFirst(rest)) {
    const attacks = knightAttacks(first(rest));
    byKnights |= attacks;
    write<u64>(OFFICER_ATTACKS, first(rest), attacks);
    twice |= all & attacks;
    all |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, KNIGHT_MOBILITY + count(attacks & open));
  }
  let byBishops: Bitboard = 0;
  for (let rest = position.bishops & own; rest; rest = withoutFirst(rest)) {
    const attacks = bishopAttacks(first(rest), occupied);
    const shade = select<u64>(DARK_SQUARES, ~DARK_SQUARES, has(DARK_SQUARES, first(rest)));
    byBishops |= attacks;
    write<u64>(OFFICER_ATTACKS, first(rest), attacks);
    twice |= all & attacks;
    all |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, BISHOP_MOBILITY + count(attacks & open));
    end = note(end, side, BISHOP_PAWNS + min(count(pawns & shade), 8));
  }
  let byRooks: Bitboard = 0;
  for (let rest = position.rooks & own; rest; rest = withoutFirst(rest)) {
    const attacks = rookAttacks(first(rest), occupied);
    const onFile = fileThrough(first(rest)) & position.pawns;
    byRooks |= attacks;
    write<u64>(OFFICER_ATTACKS, first(rest), attacks);
    twice |= all & attacks;
    all |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, ROOK_MOBILITY + count(attacks & open));
    end = note(end, side, ROOK_FILE + i32(onFile !== 0), !(onFile & own));
  }
  let byQueens: Bitboard = 0;
  for (let rest = position.queens & own; rest; rest = withoutFirst(rest)) {
    const attacks = bishopAttacks(first(rest), occupied) | rookAttacks(first(rest), occupied);
    byQueens |= attacks;
    write<u64>(OFFICER_ATTACKS, first(rest), attacks);
    twice |= all & attacks;
    all |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, QUEEN_MOBILITY + count(attacks & open));
  }

  const reach = reachOf(us);
  reach.byPawns = byPawns;
  reach.byKnights = byKnights;
  reach.byBishops = byBishops;
  reach.byRooks = byRooks;
  reach.byQueens = byQueens;
  reach.byMen = byPawns | byKnights | byBishops | byRooks | byQueens;
  reach.all = all;
  reach.twice = twice;
  reach.pressure = pressure;
  return end;
}
