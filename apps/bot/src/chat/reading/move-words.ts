import type { Piece } from "@rookery/notation";
import { isPause, type Token, wordsOf } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

export interface SaidMove {
  /** For `parseMove`, with figurines for the pieces, which read the same in every language. */
  readonly text: string;
  /** For a capture that does not say by which piece, such as "take the queen": what it does say. */
  readonly capture?: { readonly on: string | undefined; readonly victim: Piece | undefined };
  /** The sentence has other moves too. */
  readonly hasRivals: boolean;
  /** The sentence is this move, and not a word more. */
  readonly isBare: boolean;
}

const FIGURINES = { king: "♔", queen: "♕", rook: "♖", bishop: "♗", knight: "♘", pawn: "♙" } as const;
const PIECES = Object.keys(FIGURINES) as Piece[];
const MOVE_LISTS = [...PIECES, "captures", "to", "castles", "kingside", "queenside"] as const;

function isBare(vocabulary: Vocabulary, tokens: readonly Token[]): boolean {
  const words = wordsOf(tokens);
  let end = 0;
  for (const [index, { word, value, isStrange }] of tokens.entries()) {
    // `Nxd5!` praises a move, and `12.` numbers one.
    const isNotation =
      word === "@move" || word === "@square" || (word === "@number" && index === 0) || /^\.+$/.test(value);
    end = Math.max(
      end,
      index + Number(isNotation),
      ...MOVE_LISTS.map((list) => index + vocabulary.lengthAt(list, words, index)),
    );
    if (isStrange || end <= index) return false;
  }
  return true;
}

function castlingText(vocabulary: Vocabulary, words: readonly string[]): string {
  if (vocabulary.has("queenside", words)) return "O-O-O";
  // Notation reads the bare word as either side.
  return vocabulary.has("kingside", words) ? "O-O" : "castle";
}

/** A move of pieces and squares, as in "take on e5 with the knight". */
function describedMove(
  vocabulary: Vocabulary,
  words: readonly string[],
  squares: readonly string[],
): Pick<SaidMove, "text" | "capture"> | undefined {
  const pieces = words.flatMap((_, index) =>
    PIECES.filter((piece) => vocabulary.isAt(piece, words, index)).map((piece) => ({ piece, index })),
  );
  const [capturesAt, withAt] = [vocabulary.find("captures", words), vocabulary.find("with", words)];
  const squareAt = words.lastIndexOf("@square");
  const to = squares.at(-1);
  const mover =
    pieces.find(({ index }) => withAt >= 0 && index > withAt) ??
    pieces.find(({ index }) => index < (capturesAt >= 0 ? capturesAt : squareAt));
  const others = pieces.filter((each) => each !== mover);
  const promotes = /[18]/.test(to ?? "") && (mover?.piece ?? "pawn") === "pawn";
  const promotion = promotes ? others.findLast(({ index }) => index > squareAt)?.piece : undefined;
  const victim = others.find(({ index }) => index > capturesAt)?.piece;
  const sign = (piece: Piece | undefined): string => (piece ? FIGURINES[piece] : "");
  if (capturesAt < 0 || squares.length > 1)
    return to ? { text: sign(mover?.piece) + squares.join("") + sign(promotion) } : undefined;
  if (!to && !victim) return undefined;
  const text = `${sign(mover?.piece)}x${to ?? sign(victim)}${sign(promotion)}`;
  return mover || promotion ? { text } : { text, capture: { on: to, victim } };
}

/** The move that a sentence names, or its first. */
export function moveIn(vocabulary: Vocabulary, tokens: readonly Token[]): SaidMove | undefined {
  const words = wordsOf(tokens);
  const named = tokens.filter(({ word }) => word === "@move" || word === "@square");
  const between = words.slice(words.indexOf("@square") + 1, words.lastIndexOf("@square"));
  const isFromTo =
    named.length === 2 &&
    named.every(({ word }) => word === "@square") &&
    !between.some(isPause) &&
    (between.length === 0 ||
      vocabulary.has("to", between) ||
      vocabulary.has("captures", between) ||
      vocabulary.isBefore("from", words, words.indexOf("@square")));
  const castles = vocabulary.has("castles", words);
  const hasRivals = named.length + Number(castles) > (isFromTo ? 2 : 1);
  const [first] = named;
  const squares = named.slice(0, isFromTo ? 2 : 1).map(({ value }) => value);
  if (!first && castles) {
    const text = castlingText(vocabulary, words);
    return { text, hasRivals, isBare: text !== "castle" && isBare(vocabulary, tokens) };
  }
  const move = first?.word === "@move" ? { text: first.value } : describedMove(vocabulary, words, squares);
  return move && { ...move, hasRivals, isBare: first !== undefined && !hasRivals && isBare(vocabulary, tokens) };
}
