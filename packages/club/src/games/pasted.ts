/** Moves as they are typed or pasted, as PGN. The tag makes every word count as a move, where a file's title would be passed over. */
export function asPgn(typed: string): string {
  return typed.trimStart().startsWith("[") ? typed : `[Source ""] ${typed.replace(/,(?!5)/g, " ")}`;
}
