// `angle` is `allowed` for the reply that a mistake lets in, `missed` for the better move, and `played` for the move itself.

const PIECES = "pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} other {king}";
const TARGET = `{piece, select, king {the king} other {the {piece, select, ${PIECES}} on {square}}}` as const;
const OTHER =
  `{otherPiece, select, king {the king} other {the {otherPiece, select, ${PIECES}} on {otherSquare}}}` as const;
const MOVE = "{lead, select, none {} other {After {lead}, }}{move}";
const TRADE =
  `{won, select, material {material} other {a {won, select, ${PIECES}}}}{given, select, nothing {} other { for a {given, select, ${PIECES}}}}` as const;
const MATE = "{backRank, select, true {a back-rank mate} other {mate}} in {moves}";
const QUALITY =
  "{quality, select, kingSafety {the balance of king safety} pawnStructure {the pawn structure} development {development} center {control of the center} mobility {the freedom of the pieces} space {space} other {control of key squares}}";

export const reason = {
  mate: `{angle, select, allowed {This allows ${MATE}: {move}{moves, plural, one {} other { begins it}}.} missed {This misses ${MATE}: {move}{moves, plural, one {} other { begins it}}.} other {{move} {moves, plural, one {is checkmate} other {forces ${MATE}}}.}}`,
  hanging: `{angle, select, allowed {This leaves ${TARGET} undefended: {move} takes it.} missed {{move} would have taken ${TARGET}, which was undefended.} other {{move} takes ${TARGET}, which is undefended.}}`,
  fork: `${MOVE} {angle, select, allowed {now forks} missed {would have forked} other {forks}} ${TARGET} and ${OTHER}.`,
  skewer: `${MOVE} {angle, select, allowed {now skewers} missed {would have skewered} other {skewers}} ${TARGET}, winning ${OTHER} behind it.`,
  pin: `${MOVE} {angle, select, allowed {now wins} missed {would have won} other {wins}} ${TARGET} through a pin against the king.`,
  pinnedDefender: `${MOVE} {angle, select, allowed {now works} missed {would have worked} other {works}} because ${TARGET} is pinned to the king and cannot capture.`,
  discovery: `${MOVE} {angle, select, allowed {now uncovers} missed {would have uncovered} other {uncovers}} an attack by ${OTHER} against ${TARGET}.`,
  material: `{angle, select, allowed {This loses ${TRADE} after {line}.} missed {{line} would have won ${TRADE}.} other {{line} wins ${TRADE}.}}`,
  promotion:
    "{angle, select, allowed {This lets a pawn promote: {line}.} missed {{line} would have promoted a pawn.} other {{line} promotes a pawn.}}",
  forcing: "This runs into {line}.",
  recapture: `{move} {angle, select, missed {would have recaptured} other {recaptures}} ${TARGET}.`,
  rescue: `{move} meets the attack on ${TARGET}.`,
  attack: `{move} attacks ${TARGET}.`,
  stopsMate: "{move} stops the threat of {threat}.",
  checkAnswer: "{move} gets the king out of check.",
  development: `{move} brings ${TARGET} into play.`,
  castling: "{move} takes the king out of the center, and brings a rook toward it.",
  stalemate: "This is stalemate, so the game is drawn.",
  draw: "This ends the game in a draw.",
  quality: `{angle, select, missed {{move} was better for ${QUALITY}.} other {{move} is good for ${QUALITY}.}}`,
} as const;

export const theme = {
  mateIn1: "mate in 1",
  mateIn2: "mate in 2",
  mateIn3: "mate in 3",
  mateIn4: "mate in 4",
  mateIn5: "mate in 5",
  backRankMate: "back-rank mate",
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  discoveredAttack: "discovered attack",
  hangingPiece: "hanging piece",
} as const;
