import { Bitboard, has, Square } from "../../board/bitboard";
import { Color } from "../../board/pieces";
import { threadMemory } from "../../memory";

/** How many values `Reach.grip` has. */
export const GRIPS: i32 = 13;

/** The squares that one side attacks. */
@unmanaged
export class Reach {
  byPawns: Bitboard;
  byKnights: Bitboard;
  byBishops: Bitboard;
  byRooks: Bitboard;
  byQueens: Bitboard;
  /** By anything but the king, and by the king too. */
  byMen: Bitboard;
  all: Bitboard;
  twice: Bitboard;
  /** How many of its officers' attacks land next to the opponent's king. */
  pressure: i32;

  /** 0 for a square out of reach. It is higher the cheaper the cheapest attacker is, and one more if there is a second. */
  grip(square: Square): i32 {
    const byKnightOrLess = this.byPawns | this.byKnights;
    const byBishopOrLess = byKnightOrLess | this.byBishops;
    const cheapness =
      i32(has(this.byPawns, square)) +
      i32(has(byKnightOrLess, square)) +
      i32(has(byBishopOrLess, square)) +
      i32(has(byBishopOrLess | this.byRooks, square)) +
      i32(has(this.byMen, square));
    return 2 * cheapness + i32(has(this.all, square)) + i32(has(this.twice, square));
  }
}

/** By square: what the knight, bishop, rook or queen there attacks. */
export const OFFICER_ATTACKS: usize = threadMemory(64 * 8);

const REACH_BYTES: usize = 128;
const REACHES: usize = threadMemory(2 * REACH_BYTES);

export function reachOf(color: Color): Reach {
  return changetype<Reach>(REACHES + usize(color) * REACH_BYTES);
}
