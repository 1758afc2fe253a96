import { NotationError } from "./error.js";
import { positionOf } from "./fen.js";
import { lettersOf } from "./letters.js";
import { findTypedMove } from "./parse-move.js";
import type { Position } from "./position.js";
import { bareMove } from "./spelling.js";
import { type Move, PIECES } from "./types.js";

const LETTERS = Object.keys(PIECES).join("");

function searchKey(text: string): string {
  return bareMove(text)
    .toLowerCase()
    .replace(/[♔-♙]/g, (figurine) => "kqrbnp".charAt(figurine.charCodeAt(0) - "♔".charCodeAt(0)))
    .replaceAll("x", "")
    .replaceAll("0", "o");
}

/** The ways a move may be typed, the likeliest first. */
function spellings({ san, uci, piece, to }: Move): string[] {
  const letter = LETTERS.charAt(Object.values(PIECES).indexOf(piece));
  const castling = san.startsWith("O") ? [`castle${to[0] === "g" ? "short" : "long"}`, "castling"] : [];
  return [searchKey(san), letter + to, uci, letter + uci, to, ...castling];
}

/** A move's SAN in a language's letters. */
function written(row: string, { san, piece, promotion }: Move): string {
  const [letter = ""] = [...lettersOf(row)].find(([, each]) => each === (promotion ?? piece)) ?? [];
  return san.replace(/[KQRBN]/, letter);
}

/** In UCI: the move that the text is, or those that it would be asked about. */
function meanings(position: Position, text: string, letters: readonly string[]): string[] {
  try {
    return [findTypedMove(position, text, letters).uci];
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return "candidates" in error.details ? error.details.candidates.map(({ uci }) => uci) : [];
  }
}

/** The legal moves that a partly typed one may become, best first; all of them for empty text. `letters` are as for `parseMove`. */
export function completeMove(fen: string, text: string, letters: readonly string[] = []): Move[] {
  const position = positionOf(fen);
  const typed = searchKey(text);
  const word = text.trim().toLowerCase();
  const meant = meanings(position, text, letters);
  const rank = (move: Move): number => {
    if (meant.length === 1 && meant.includes(move.uci)) return 0;
    const own = letters.map((row) => written(row, move));
    if ((own[0] ?? move.san).startsWith(text.trim())) return 1;
    const index = [...own.map(searchKey), ...spellings(move)].findIndex((spelling) => spelling.startsWith(typed));
    if (index >= 0) return 2 + index;
    return move.piece.startsWith(word) || meant.includes(move.uci) ? 20 : -1;
  };
  // The queen leads the promotions, and the other moves go by piece and square.
  const order = ({ piece, to, from, promotion }: Move): string =>
    `${Object.values(PIECES).indexOf(piece)}${to}${from}${["queen", "knight", "rook", "bishop"].indexOf(promotion ?? "queen")}`;
  return position
    .legalMoves()
    .map((move) => ({ move, rank: rank(move), order: order(move) }))
    .filter((entry) => entry.rank >= 0)
    .sort((a, b) => a.rank - b.rank || (a.order < b.order ? -1 : 1))
    .map(({ move }) => move);
}
