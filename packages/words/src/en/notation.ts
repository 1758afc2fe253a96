// Why a move, a FEN or a PGN file could not be read. A `text` is the member's own, and comes in quotation marks.

// Pieces come as codes, so that each sentence can give them the gender and case that its language needs.
const KINDS = "pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} king {king} other {piece}";
const PIECE = `{piece, select, ${KINDS}}` as const;
const BLOCKER = `{blocker, select, ${KINDS}} on {blockerSquare}` as const;
const SIDE = "{side, select, kingside {kingside} other {queenside}}";

/** Keyed by `reason`. `by` is a list of `attacker`. A `piece` is `any` where the move does not name its kind. */
export const illegalMove = {
  attacker: `the ${PIECE} on {square}`,
  "not-in-position": "{text} is not legal at move {moveNumber}.",
  "no-such-piece": `{color, select, white {White} other {Black}} has no ${PIECE}{place, select, square { on {file}{rank}} file { on the {file}-file} rank { on rank {rank}} other {}}.`,
  "opponents-piece": `The ${PIECE} on {square} is {color, select, white {White's, and Black} other {Black's, and White}} is to move.`,
  "none-can-reach": `No ${PIECE} of yours can reach {to}.`,
  "none-can-capture": `No ${PIECE} of yours can make that capture.`,
  "cannot-reach": `The ${PIECE} on {square} cannot reach {to}.`,
  "nothing-to-capture": `There is nothing on {to} for the ${PIECE} on {square} to capture.`,
  "own-piece": `Your own ${PIECE} is on {square}.`,
  blocked: `The ${PIECE} on {square} is blocked by the ${BLOCKER}.`,
  "pawn-blocked": `The ${BLOCKER} is in the way: pawns capture only diagonally.`,
  "en-passant-expired": "En passant is allowed only right after that pawn's double step.",
  "in-check": "Your king is in check from {by}, and that move does not stop it.",
  "into-check": "On {to} your king would be in check from {by}.",
  pinned: `The ${PIECE} on {square} is pinned to your king by {by}.`,
  "bad-promotion": "A pawn promotes to a queen, a rook, a bishop or a knight.",
  "no-promotion": "Only a pawn that reaches the last rank promotes.",
  "castling-rights": `You can no longer castle ${SIDE}: the king or that rook has moved or gone.`,
  "castling-blocked": `You cannot castle ${SIDE} while the ${BLOCKER} is in the way.`,
  "castling-in-check": "You cannot castle while your king is in check.",
  "castling-through-check": `You cannot castle ${SIDE}: the king would cross {square}, which is attacked by {by}.`,
  "castling-into-check": `You cannot castle ${SIDE}: the king would land on {square}, which is attacked by {by}.`,
} as const;

/** Keyed by `reason`. */
export const badFen = {
  empty: "The FEN is empty.",
  ranks: "A FEN starts with 8 ranks parted by slashes, and this has {count}.",
  letter: "The FEN has {text} among its pieces. Use the letters KQRBNP and the digits 1 to 8.",
  "rank-length": "Rank {rank} of the FEN has {count} squares instead of 8.",
  kings: "{color, select, white {White} other {Black}} has {count, plural, =0 {no king} other {# kings}} in this FEN.",
  "too-many-pawns": "{color, select, white {White} other {Black}} has {count} pawns in this FEN, and 8 is the most.",
  "too-many-pieces": "{color, select, white {White} other {Black}} has {count} pieces in this FEN, and 16 is the most.",
  "pawn-on-edge": "This FEN has a pawn on {square}, where no pawn can stand.",
  "opponent-in-check": "In this FEN the side that is not to move is in check.",
  "impossible-check": "More than two pieces give check in this FEN, which no move can bring about.",
  turn: "The FEN's side to move must be w or b.",
  castling: "The FEN's castling rights are {text}. Use letters of KQkq, or a dash.",
  "en-passant": "No pawn has just passed {text}, the FEN's en passant square. Put a dash there.",
  counter: "The FEN has {text} where it needs a number from 0 to 9999.",
  fields: "A FEN has 6 parts with spaces between, and here {text} follows them.",
} as const;

export const notation = {
  quoted: '"{text}"',
  inGame: "Game {game}, line {line}: {problem}",
  inGameAtMove: "Game {game}, line {line}, at {move}: {problem}",
  atMove: "At {move}: {problem}",
  badPosition: "Give me a FEN, or the moves from the start, such as `e4 e5 Nf3`.\n{problem}",
  candidate: `{san} (the ${PIECE} on {from}: {uci})`,
  "unreadable-move": "{text} is not a move. Write one like e4, Nf3, e2e4 or O-O.",
  "ambiguous-move": "{text} could mean {choices}. {count, plural, one {Write it so, if it does.} other {Say which.}}",
  "promotion-missing": "Say what the pawn becomes: {choices}.",
  "unsupported-variant": "This is {variant}, and only standard chess is read.",
  "null-move": "This is a null move (a pass), which the rules do not allow.",
  "open-comment": "A comment opens with {bracket} and never closes.",
  "open-variation": "A variation opens with {bracket} and never closes.",
  "game-too-long": "This game is longer than {mostMoves} moves.",
  "no-games": "There is no game in this file. A PGN file holds moves such as 1. e4 e5 2. Nf3.",
  otherFormat:
    "This file is {format, select, zip {a zip archive or a word processor's document} pdf {a PDF} rtf {rich text} picture {a picture} other {a web page}}. Save the games as plain PGN text.",
  "file-too-large": "The file is over {mostMegabytes} MB. Send a file with fewer games.",
} as const;
