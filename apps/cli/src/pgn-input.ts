import { describeProblem } from "@rookery/bot/notation";
import { NotationError, type PgnGame, readPgn } from "@rookery/notation";
import { speaker } from "@rookery/words";
import type { Failure } from "./failure.js";

export type PgnEntry = PgnGame | { readonly number: number; readonly error: Failure };

/** A file's games in order, with a failure in the place of each that cannot be read. */
export function readGames(bytes: Uint8Array, warn: (message: string) => void): PgnEntry[] {
  try {
    const { games, refused } = readPgn(bytes, { maxGames: Number.POSITIVE_INFINITY });
    const failures = refused.map(({ number, problem, place }) => {
      const message = describeProblem(speaker(), problem, place);
      warn(message);
      return { number, error: { code: problem.code, message } };
    });
    return [...games, ...failures].sort((a, b) => a.number - b.number);
  } catch (error) {
    if (error instanceof NotationError) error.message = describeProblem(speaker(), error.details);
    throw error;
  }
}

/** As PGN writes them: `?` for a name that is unknown. */
export function playersOf({ tags }: PgnGame): { white: string; black: string } {
  return { white: tags.White || "?", black: tags.Black || "?" };
}

/** Shows how far the work on a game has come, on standard error: as a running line in a terminal, else once a game. */
export function withProgress<Result>(
  game: PgnGame,
  games: number,
  work: (onProgress: (share: number) => void) => Result,
): Result {
  const { stderr } = process;
  const place = `Game ${game.number} of ${games}`;
  if (!stderr.isTTY) {
    console.error(`${place}…`);
    return work(() => {});
  }
  const result = work((share) => stderr.write(`\r${place}: ${Math.floor(share * 100)}%`));
  stderr.cursorTo(0);
  stderr.clearLine(0);
  return result;
}
