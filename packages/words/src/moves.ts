import { LANGUAGES } from "./languages.js";
import type { Say } from "./say.js";
import { readingOf } from "./typed/language.js";

const PIECE_IN_SAN = /\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<=[18]=)[QRBN]/g;

/** One move in SAN, or a line of them, in the language's piece letters. */
export function inOwnLetters({ locale }: Say, moves: string): string {
  const letters = readingOf(locale).pieceLetters.split(" ");
  return moves.replace(PIECE_IN_SAN, (letter) => letters["KQRBN".indexOf(letter)] ?? letter);
}

/**
 * For `parseMove`, when a member's language is not known: English, and then each letter that is another piece elsewhere,
 * such as the Spanish and French `R`. A dash stands for the other letters, which `parseMove` weighs by itself.
 */
export function contestedLetters(): string[] {
  const english = readingOf("en").pieceLetters.split(" ");
  const rows = LANGUAGES.map((language) =>
    readingOf(language)
      .pieceLetters.split(" ")
      .map((letter, piece) => (english.includes(letter) && english[piece] !== letter ? letter : "-")),
  );
  return [english, ...rows].map((row) => row.join(" "));
}
