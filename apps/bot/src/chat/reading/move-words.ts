import type { Piece } from "@rookery/notation";
import { type Token, wordsOf } from "./tokens.js";
import { isPause, type Vocabulary } from "./vocabulary.js";

export interface SaidMove {
  /** For `parseMove`, with figurines for the pieces, which read the same in every language. */
  readonly text: string;
  /** For a capture that does not say by which piece, such as "take the queen": what it does say. */
  readonly capture?: { readonly on: string | undefined; readonly victim: Piece | undefined };
  /** For "the king's pawn two squares", which only the board can turn into a square. */
  readonly advance?: { readonly file: string; readonly squares: number | undefined };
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

/** Notation reads this word as castling to either side. */
const EITHER_CASTLING = "castle";

function castlingText(vocabulary: Vocabulary, words: readonly string[]): string {
  if (vocabulary.has("queenside", words)) return "O-O-O";
  return vocabulary.has("kingside", words) ? "O-O" : EITHER_CASTLING;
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
  const named = pieces.find(({ index }) => withAt >= 0 && index > withAt);
  const isLastRank = /[18]/.test(to ?? "");
  const isVerbLast = vocabulary.grammar.putsVerbLast && capturesAt > Math.max(squareAt, pieces.at(-1)?.index ?? -1);
  function moverByOrder(): (typeof pieces)[number] | undefined {
    // After a square on the last rank, a piece is what the pawn becomes.
    if (capturesAt < 0) return pieces.find(({ index }) => index < squareAt || !isLastRank);
    return isVerbLast && pieces.length === 1 ? undefined : pieces.find(({ index }) => index < capturesAt);
  }
  const mover = named ?? moverByOrder();
  const others = pieces.filter((each) => each !== mover);
  const promotes = isLastRank && (mover?.piece ?? "pawn") === "pawn";
  const promotion = promotes ? others.findLast(({ index }) => index > squareAt)?.piece : undefined;
  const victim = others.find(({ index }) => isVerbLast || index > capturesAt)?.piece;
  const sign = (piece: Piece | undefined): string => (piece ? FIGURINES[piece] : "");
  if (capturesAt < 0 || squares.length > 1)
    return to ? { text: sign(mover?.piece) + squares.join("") + sign(promotion) } : undefined;
  if (!to && !victim) return undefined;
  const text = `${sign(mover?.piece)}x${to ?? sign(victim)}${sign(promotion)}`;
  return mover || promotion ? { text } : { text, capture: { on: to, victim } };
}

function pawnFile(vocabulary: Vocabulary, words: readonly string[]): string | undefined {
  if (vocabulary.has("kingPawn", words)) return "e";
  if (vocabulary.has("queenPawn", words)) return "d";
  // A letter that is also an article, as in "a pawn", names no file.
  return words.find(
    (word, index) =>
      /^[a-h]$/.test(word) && !vocabulary.isAt("filler", words, index) && vocabulary.isAround("filePawn", words, index),
  );
}

function pawnAdvance(vocabulary: Vocabulary, tokens: readonly Token[]): Pick<SaidMove, "text" | "advance"> | undefined {
  const words = wordsOf(tokens);
  const file = pawnFile(vocabulary, words);
  if (!file || vocabulary.has("captures", words)) return undefined;
  const count = tokens.findLast(({ word }) => word === "@number");
  return { text: FIGURINES.pawn + file, advance: { file, squares: count && Number(count.value) } };
}

/** The move that a sentence names, or its first. */
export function moveIn(vocabulary: Vocabulary, tokens: readonly Token[]): SaidMove | undefined {
  const words = wordsOf(tokens);
  const named = tokens.filter(({ word }) => word === "@move" || word === "@square");
  const between = words.slice(words.indexOf("@square") + 1, words.lastIndexOf("@square"));
  const endsWithOrigin = vocabulary.isBefore("from", words, words.lastIndexOf("@square"));
  const isFromTo =
    named.length === 2 &&
    named.every(({ word }) => word === "@square") &&
    !between.some(isPause) &&
    (between.length === 0 ||
      endsWithOrigin ||
      vocabulary.has("to", between) ||
      vocabulary.has("captures", between) ||
      vocabulary.isBefore("from", words, words.indexOf("@square")));
  const castles = vocabulary.has("castles", words);
  const hasRivals = named.length + Number(castles) > (isFromTo ? 2 : 1);
  const [first] = named;
  const squares = named.slice(0, isFromTo ? 2 : 1).map(({ value }) => value);
  if (isFromTo && endsWithOrigin) squares.reverse();
  if (!first && castles) {
    const text = castlingText(vocabulary, words);
    return { text, hasRivals, isBare: text !== EITHER_CASTLING && isBare(vocabulary, tokens) };
  }
  const described = first?.word === "@move" ? { text: first.value } : describedMove(vocabulary, words, squares);
  const move = described ?? pawnAdvance(vocabulary, tokens);
  return move && { ...move, hasRivals, isBare: first !== undefined && !hasRivals && isBare(vocabulary, tokens) };
}
