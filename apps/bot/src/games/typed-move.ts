import type { TypedMove } from "@rookery/club/games";
import { looksLikeMove } from "@rookery/notation";
import { contestedLetters } from "@rookery/words";
import type { Context } from "../discord/context.js";
import { isLocaleKnown, typistFor } from "../discord/typed.js";

/** A move as the member wrote it, ready for the club. What is no move stays as it is, to be quoted. */
export async function typedMove(context: Context, typed: string): Promise<TypedMove> {
  const typist = await typistFor(context);
  const english = typist.inEnglish("move", typed);
  const letters = isLocaleKnown(context) ? typist.letters : [...typist.letters, ...contestedLetters()];
  return { move: looksLikeMove(english) ? english : typed, letters };
}
