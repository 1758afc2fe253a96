import type { Piece } from "./types.js";

/** One language's piece letters, in capitals. */
export type PieceLetters = ReadonlyMap<string, Piece>;

const ORDER: readonly Piece[] = ["king", "queen", "rook", "bishop", "knight"];

/** From the letters of the king, queen, rook, bishop and knight, with spaces between. */
export function lettersOf(row: string): PieceLetters {
  const letters = row.split(" ");
  return new Map(ORDER.map((piece, index) => [letters[index] ?? "", piece]));
}

export const ENGLISH: PieceLetters = lettersOf("K Q R B N");

/** Where a letter has several meanings, the earlier language's is taken to be the likelier. */
export const OTHER_LANGUAGES: readonly PieceLetters[] = [
  "K D T L S", // German, Danish, Norwegian, Swedish, Croatian, Serbian, Slovene
  "K D T L P", // Dutch
  "R D T A C", // Spanish, Italian, Catalan
  "R D T F C", // French
  "R D T B C", // Portuguese
  "K H W G S", // Polish
  "K D V S J", // Czech, Slovak
  "K V B F H", // Hungarian
  "Ş V K F A", // Turkish
  "R D T N C", // Romanian
  "K D T L R", // Finnish
  "K D H B R", // Icelandic
  "K D T L Z", // Latvian
  "K V B R Ž", // Lithuanian
  "K L V O R", // Estonian
  "R M B G K", // Indonesian
  "КР Ф Л С К", // Russian
  "КР Ф Т С К", // Ukrainian
  "Ц Д Т О К", // Bulgarian
  "Ρ Β Π Α Ι", // Greek
].map(lettersOf);

/** A move's first letter, in capitals, and what follows it. The Russian king has two letters. */
export function splitLetter(move: string): [letter: string, rest: string] {
  const [letter = ""] = /^(?:к[рp]|\p{L})/iu.exec(move) ?? [];
  return [letter.length > 1 ? "КР" : letter.toUpperCase(), move.slice(letter.length)];
}

/** The pieces that a letter which English lacks may stand for, the likeliest first. */
export function foreignPieces(letter: string): Piece[] {
  return ENGLISH.has(letter) ? [] : [...new Set(OTHER_LANGUAGES.flatMap((letters) => letters.get(letter) ?? []))];
}
