import type { Say } from "./say.js";
import { readingOf } from "./typed/language.js";

const PIECE_IN_SAN = /\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<=[18]=)[QRBN]/g;

/** One move in SAN, or a line of them, in the language's piece letters. */
export function inOwnLetters({ locale }: Say, moves: string): string {
  const letters = readingOf(locale).pieceLetters.split(" ");
  return moves.replace(PIECE_IN_SAN, (letter) => letters["KQRBN".indexOf(letter)] ?? letter);
}
