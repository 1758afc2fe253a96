import { MOST_TRAITS } from "../../src/wasm/network-shape";
import { bishopAttacks, kingAttacks, knightAttacks, pawnAttacks, rookAttacks } from "../board/attacks";
import {
  ahead,
  Bitboard,
  beside,
  bit,
  count,
  DARK_SQUARES,
  distance,
  fileThrough,
  first,
  forward,
  forwardStep,
  has,
  rankOf,
  relativeRank,
  relativeSquare,
  Square,
  withoutFirst,
} from "../board/bitboard";
import { BLACK, Color, opposite, roleOf, WHITE } from "../board/pieces";
import { Position } from "../board/position";
import { threadMemory } from "../memory";

// Traits are inputs of the net that carry what a chess player sees at a glance, and what a net would need billions of
// positions to work out from the pieces alone. Each constant starts a range of them, and their numbers are part of the
// net's file format. An input is twice its trait, plus one if it is said of the side that is not to move.

/** By the squares that the piece can go to. */
const KNIGHT_MOBILITY: i32 = 0;
const BISHOP_MOBILITY: i32 = KNIGHT_MOBILITY + 9;
const ROOK_MOBILITY: i32 = BISHOP_MOBILITY + 14;
const QUEEN_MOBILITY: i32 = ROOK_MOBILITY + 15;
/** By the side's own pawns on the bishop's color. */
const BISHOP_PAWNS: i32 = QUEEN_MOBILITY + 28;
/** Open, or with only the opponent's pawns. */
const ROOK_FILE: i32 = BISHOP_PAWNS + 9;
/** By the victim's role, and whether it is attacked by a lesser piece, undefended, or both. */
const THREATENED: i32 = ROOK_FILE + 2;
/** Of the king: by the attacks next to it, and whether the opponent has a queen. */
const KING_PRESSURE: i32 = THREATENED + 5 * 3;
/** By the squares next to it that are attacked and that only it defends. */
const KING_HOLES: i32 = KING_PRESSURE + 2 * 12;
/** By the set of roles that can give a safe check: knight, bishop, rook, queen. */
const SAFE_CHECKS: i32 = KING_HOLES + 4;
/** By rank, and whether its next square is blocked, attacked, or free, or its whole way is free. */
const PASSED_PAWN: i32 = SAFE_CHECKS + 15;
/** From the fourth rank on: by how far each king is from its next square, and whether it is past the fifth. */
const PASSER_OWN_KING: i32 = PASSED_PAWN + 6 * 4;
const PASSER_ENEMY_KING: i32 = PASSER_OWN_KING + 2 * 8;
/** By their number. */
const ISOLATED_PAWNS: i32 = PASSER_ENEMY_KING + 2 * 8;
const DOUBLED_PAWNS: i32 = ISOLATED_PAWNS + 4;
const CONNECTED_PAWNS: i32 = DOUBLED_PAWNS + 3;
/** A connected pawn on the fifth, sixth or seventh rank. */
const ADVANCED_CONNECTED_PAWN: i32 = CONNECTED_PAWNS + 9;
/** A knight or bishop in the opponent's half that a pawn defends and no pawn can chase. */
const OUTPOST: i32 = ADVANCED_CONNECTED_PAWN + 3;
/** Each side's only bishop is on another color: with other pieces, or without. */
const OPPOSITE_BISHOPS: i32 = OUTPOST + 1;
/** Of a king that faces a rook or queen: by the pawns close before it, and by its three files that have none of its own. */
const KING_SHELTER: i32 = OPPOSITE_BISHOPS + 2;
/** Of the same king: by the squares that it can flee to. */
const KING_FLIGHTS: i32 = KING_SHELTER + 2 * 3 * 3;
/** Of a king that faces no queen: by its steps to an undefended pawn, and whether the opponent has one officer at most. */
const KING_TO_PREY: i32 = KING_FLIGHTS + 4;
/** Of the same king: by its steps to a pawn of its own. */
const KING_TO_PAWN: i32 = KING_TO_PREY + 2 * 6;

/** The inputs that `listTraits` found, 16 bits each. */
export const TRAITS: usize = threadMemory((MOST_TRAITS + 1) * 2);

/** The squares that one side attacks. */
@unmanaged
class Reach {
  byPawns: Bitboard;
  byKnights: Bitboard;
  byBishops: Bitboard;
  byRooks: Bitboard;
  byQueens: Bitboard;
  /** By anything but the king, and by the king too. */
  byMen: Bitboard;
  all: Bitboard;
  /** How many of its officers' attacks land next to the opponent's king. */
  pressure: i32;
}

const REACHES: usize = threadMemory(2 * 64);

function reachOf(color: Color): Reach {
  return changetype<Reach>(REACHES + usize(color) * 64);
}

/** Always written and only sometimes kept, which spares a branch that cannot be predicted. Returns the list's end. */
function note(end: usize, side: i32, trait: i32, holds: bool = true): usize {
  store<u16>(end, trait * 2 + side);
  return end + (usize(holds) << 1);
}

/** Also works out the side's reach. */
function listOfficers(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const pawns = position.pawns & own;
  const occupied = position.occupied;
  const open = ~(pawns | (position.kings & own) | pawnAttacks(them, position.pawns & ~own));
  const zone = kingAttacks(position.king(them));
  let end = start;
  let pressure = 0;

  let byKnights: Bitboard = 0;
  for (let rest = position.knights & own; rest; rest = withoutFirst(rest)) {
    const attacks = knightAttacks(first(rest));
    byKnights |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, KNIGHT_MOBILITY + count(attacks & open));
  }
  let byBishops: Bitboard = 0;
  for (let rest = position.bishops & own; rest; rest = withoutFirst(rest)) {
    const attacks = bishopAttacks(first(rest), occupied);
    const shade = select<u64>(DARK_SQUARES, ~DARK_SQUARES, has(DARK_SQUARES, first(rest)));
    byBishops |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, BISHOP_MOBILITY + count(attacks & open));
    end = note(end, side, BISHOP_PAWNS + min(count(pawns & shade), 8));
  }
  let byRooks: Bitboard = 0;
  for (let rest = position.rooks & own; rest; rest = withoutFirst(rest)) {
    const attacks = rookAttacks(first(rest), occupied);
    const onFile = fileThrough(first(rest)) & position.pawns;
    byRooks |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, ROOK_MOBILITY + count(attacks & open));
    end = note(end, side, ROOK_FILE + i32(onFile !== 0), !(onFile & own));
  }
  let byQueens: Bitboard = 0;
  for (let rest = position.queens & own; rest; rest = withoutFirst(rest)) {
    const attacks = bishopAttacks(first(rest), occupied) | rookAttacks(first(rest), occupied);
    byQueens |= attacks;
    pressure += count(attacks & zone);
    end = note(end, side, QUEEN_MOBILITY + count(attacks & open));
  }

  const reach = reachOf(us);
  reach.byPawns = pawnAttacks(us, pawns);
  reach.byKnights = byKnights;
  reach.byBishops = byBishops;
  reach.byRooks = byRooks;
  reach.byQueens = byQueens;
  reach.byMen = reach.byPawns | byKnights | byBishops | byRooks | byQueens;
  reach.all = reach.byMen | kingAttacks(position.king(us));
  reach.pressure = pressure;
  return end;
}

function listDangers(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const own = position.ofColor(us);
  const ours = reachOf(us);
  const theirs = reachOf(opposite(us));
  const byMinors = theirs.byPawns | theirs.byKnights | theirs.byBishops;
  const outranked =
    ((position.knights | position.bishops) & theirs.byPawns) |
    (position.rooks & byMinors) |
    (position.queens & (byMinors | theirs.byRooks));
  const undefended = theirs.all & ~ours.all & ~position.kings;
  let end = start;
  for (let rest = (outranked | undefended) & own; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const how = i32(has(outranked, square)) + 2 * i32(has(undefended, square)) - 1;
    end = note(end, side, THREATENED + roleOf(position.pieceAt(square)) * 3 + how);
  }

  const king = position.king(us);
  const holes = count(kingAttacks(king) & theirs.byMen & ~ours.byMen);
  const safe = ~(ours.all | position.ofColor(opposite(us)));
  const diagonals = bishopAttacks(king, position.occupied) & safe;
  const lines = rookAttacks(king, position.occupied) & safe;
  const checks =
    i32((knightAttacks(king) & safe & theirs.byKnights) !== 0) |
    (i32((diagonals & theirs.byBishops) !== 0) << 1) |
    (i32((lines & theirs.byRooks) !== 0) << 2) |
    (i32(((diagonals | lines) & theirs.byQueens) !== 0) << 3);
  const facesQueen = (position.queens & ~own) !== 0;
  end = note(end, side, KING_PRESSURE + 12 * i32(facesQueen) + min(theirs.pressure, 12) - 1, theirs.pressure > 0);
  end = note(end, side, KING_HOLES + min(holes, 4) - 1, holes > 0);
  return note(end, side, SAFE_CHECKS + checks - 1, checks > 0);
}

function listPawns(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const pawns = position.pawns & own;
  const defended = reachOf(us).byPawns;
  const before = ahead(us, pawns);
  const behind = ahead(them, pawns);
  const isolated = count(pawns & ~beside(pawns | before | behind));
  const doubled = count(pawns & before);
  const connected = pawns & (beside(pawns) | defended);
  let end = note(start, side, ISOLATED_PAWNS + min(isolated, 4) - 1, isolated > 0);
  end = note(end, side, DOUBLED_PAWNS + min(doubled, 3) - 1, doubled > 0);
  end = note(end, side, CONNECTED_PAWNS + min(count(connected), 8));

  const theirHalf = ahead(us, relativeRank(us, 3));
  for (let rest = connected & theirHalf; rest; rest = withoutFirst(rest))
    end = note(end, side, ADVANCED_CONNECTED_PAWN + rankOf(relativeSquare(us, first(rest))) - 4);
  const theirWay = ahead(them, position.pawns & ~own);
  const outposts = (position.knights | position.bishops) & own & theirHalf & defended & ~beside(theirWay);
  end = note(end, side, OUTPOST, outposts !== 0);

  const guarded = reachOf(them).all;
  const hindered = ahead(them, guarded | position.occupied);
  for (let rest = pawns & ~(theirWay | beside(theirWay) | behind); rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const rank = rankOf(relativeSquare(us, square));
    const next = square + forwardStep(us);
    const freedom = has(position.occupied, next) ? 0 : 1 + i32(!has(guarded, next)) + i32(!has(hindered, square));
    const stage = 8 * i32(rank > 4);
    end = note(end, side, PASSED_PAWN + (rank - 1) * 4 + freedom);
    end = note(end, side, PASSER_OWN_KING + stage + distance(position.king(us), next), rank > 2);
    end = note(end, side, PASSER_ENEMY_KING + stage + distance(position.king(them), next), rank > 2);
  }
  return end;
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

function listKing(position: Position, us: Color, start: usize): usize {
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

/** Fills `TRAITS`, and returns how many there are. */
export function listTraits(position: Position): i32 {
  let end = listOfficers(position, BLACK, listOfficers(position, WHITE, TRAITS));
  end = listDangers(position, BLACK, listDangers(position, WHITE, end));
  end = listPawns(position, BLACK, listPawns(position, WHITE, end));
  end = listKing(position, BLACK, listKing(position, WHITE, end));

  const bishops = position.bishops;
  if (count(bishops) === 2 && count(bishops & position.white) === 1 && count(bishops & DARK_SQUARES) === 1) {
    const trait = OPPOSITE_BISHOPS + i32(!(position.knights | position.straightSliders));
    end = note(note(end, 0, trait), 1, trait);
  }
  return i32(end - TRAITS) >> 1;
}
