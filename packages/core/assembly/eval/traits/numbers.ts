// Traits are inputs of the net that carry what a chess player sees at a glance, and what a net would need billions of
// positions to work out from the pieces alone. Each constant starts a range of them, and their numbers are part of the
// net's file format. A trait has four inputs: two if it is said of the side to move, and two if of the other. Of those, the
// first feeds the neurons of the side to move, and the second the other side's.

/** By the squares that the piece can go to. */
export const KNIGHT_MOBILITY: i32 = 0;
export const BISHOP_MOBILITY: i32 = KNIGHT_MOBILITY + 9;
export const ROOK_MOBILITY: i32 = BISHOP_MOBILITY + 14;
export const QUEEN_MOBILITY: i32 = ROOK_MOBILITY + 15;
/** By the side's own pawns on the bishop's color. */
export const BISHOP_PAWNS: i32 = QUEEN_MOBILITY + 28;
/** Open, or with only the opponent's pawns. */
export const ROOK_FILE: i32 = BISHOP_PAWNS + 9;
/** Of the king: by the attacks next to it, and whether the opponent has a queen. */
export const KING_PRESSURE: i32 = ROOK_FILE + 2;
/** By the squares next to it that are attacked and that only it defends. */
export const KING_HOLES: i32 = KING_PRESSURE + 2 * 12;
/** By the set of roles that can give a safe check: knight, bishop, rook, queen. */
export const SAFE_CHECKS: i32 = KING_HOLES + 4;
/** By rank, and whether its next square is blocked, attacked, or free, or its whole way is free. */
export const PASSED_PAWN: i32 = SAFE_CHECKS + 15;
/** From the fourth rank on: by how far each king is from its next square, and whether it is past the fifth. */
export const PASSER_OWN_KING: i32 = PASSED_PAWN + 6 * 4;
export const PASSER_ENEMY_KING: i32 = PASSER_OWN_KING + 2 * 8;
/** By their number. */
export const ISOLATED_PAWNS: i32 = PASSER_ENEMY_KING + 2 * 8;
export const DOUBLED_PAWNS: i32 = ISOLATED_PAWNS + 4;
export const CONNECTED_PAWNS: i32 = DOUBLED_PAWNS + 3;
/** A connected pawn on the fifth, sixth or seventh rank. */
export const ADVANCED_CONNECTED_PAWN: i32 = CONNECTED_PAWNS + 9;
/** A knight or bishop in the opponent's half that a pawn defends and no pawn can chase. */
export const OUTPOST: i32 = ADVANCED_CONNECTED_PAWN + 3;
/** Each side's only bishop is on another color: with other pieces, or without. */
export const OPPOSITE_BISHOPS: i32 = OUTPOST + 1;
/** Of a king that faces a rook or queen: by the pawns close before it, and by its three files that have none of its own. */
export const KING_SHELTER: i32 = OPPOSITE_BISHOPS + 2;
/** Of the same king: by the squares that it can flee to. */
export const KING_FLIGHTS: i32 = KING_SHELTER + 2 * 3 * 3;
/** Of a king that faces no queen: by its steps to an undefended pawn, and whether the opponent has one officer at most. */
export const KING_TO_PREY: i32 = KING_FLIGHTS + 4;
/** Of the same king: by its steps to a pawn of its own. */
export const KING_TO_PAWN: i32 = KING_TO_PREY + 2 * 6;
/** Of a king that can be checked at all: by the squares from which, and by those that it can flee to. */
export const ANY_CHECKS: i32 = KING_TO_PAWN + 5;
/** The queen can check from a guarded square beside the king: by the squares that it can flee to. */
export const CONTACT_CHECK: i32 = ANY_CHECKS + 4 * 3;
/** A piece that alone stands between a slider and the king, or the queen: by that piece's role, and whose it is. */
export const SHIELDS_KING: i32 = CONTACT_CHECK + 3;
export const SHIELDS_QUEEN: i32 = SHIELDS_KING + 12;
/** By the set of roles that can safely attack the queen next: knight, bishop, rook. */
export const QUEEN_HARASSED: i32 = SHIELDS_QUEEN + 12;
/** A pawn can safely advance to attack one officer, or more. */
export const PAWN_PUSH_THREAT: i32 = QUEEN_HARASSED + 7;
/** A knight can safely go where it attacks two pieces that it could win. */
export const KNIGHT_FORK: i32 = PAWN_PUSH_THREAT + 2;
/** Of a passed pawn from the fourth rank on: by its rank, what defends it, and whose rook or queen is behind it. */
export const PASSER_SUPPORT: i32 = KNIGHT_FORK + 1;
/** A passed pawn that the king cannot catch: by its rank, and whether the opponent has one officer or none. */
export const RUNAWAY_PAWN: i32 = PASSER_SUPPORT + 4 * 3 * 3;
export const CONNECTED_PASSERS: i32 = RUNAWAY_PAWN + 2 * 6;
/** By the numbers of knights, bishops, rooks and queens. */
export const OFFICERS: i32 = CONNECTED_PASSERS + 1;
/** A piece that is attacked: by its role, and by each side's `Reach.grip` on its square. */
export const ATTACKED: i32 = OFFICERS + 3 * 3 * 3 * 2;
/** By how many more or fewer pawns, minor pieces, rooks and queens the side has. */
export const IMBALANCE: i32 = ATTACKED + 5 * 12 * 13;
/** Of an attacked officer: by its role, its safe squares, and whether it is attacked by a lesser piece or undefended. */
export const ESCAPES: i32 = IMBALANCE + 5 * 5 * 3 * 3;
/** By the opponent's safe moves that would attack an undefended piece. */
export const LOOSE_PIECE_THREATS: i32 = ESCAPES + 4 * 4 * 4;
/** A knight or bishop can safely attack a rook next. */
export const ROOK_HARASSED: i32 = LOOSE_PIECE_THREATS + 7;

/** Always written and only sometimes kept, which spares a branch that cannot be predicted. Returns the list's end. */
export function note(end: usize, side: i32, trait: i32, holds: bool = true): usize {
  store<u16>(end, trait * 4 + side * 2);
  return end + (usize(holds) << 1);
}
