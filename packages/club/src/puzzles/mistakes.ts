import { COLORS } from "../games/game.js";
import type { View } from "../transaction.js";

/** A puzzle that a player had on the board, and did not solve there. */
export interface Mistake {
  readonly puzzleId: string;
  /** Whether they have solved it since, at the first try and without a hint. */
  readonly isMended: boolean;
}

/** Those that the player has not tried come first, the latest game's before the others; then the longest untried. */
export async function mistakesOf({ db }: View, playerId: string): Promise<Mistake[]> {
  const missed = [];
  for (const side of COLORS) {
    const rows = await db
      .selectFrom("games")
      .innerJoin("puzzle_sources as source", "source.game_id", "games.id")
      .where(`games.${side}_id`, "=", playerId)
      .where("source.missed_by", "=", side)
      .select(({ selectFrom }) => {
        const tries = selectFrom("puzzle_attempts as attempt")
          .where("attempt.player_id", "=", playerId)
          .whereRef("attempt.puzzle_id", "=", "source.puzzle_id")
          .whereRef("attempt.sequence", ">", "games.sequence")
          .select(({ fn }) => fn.max<number | null>("attempt.sequence").as("latest"));
        const [lastTry, lastSuccess] = [tries.as("tried"), tries.where("attempt.result", "=", "solved").as("solved")];
        return ["source.puzzle_id as puzzleId", "games.sequence as played", lastTry, lastSuccess];
      })
      .execute();
    missed.push(...rows);
  }
  // Of a chance that was missed twice, the later time stands.
  const latest = new Map(missed.sort((one, other) => one.played - other.played).map((row) => [row.puzzleId, row]));
  return [...latest.values()]
    .sort((one, other) => (one.tried ?? 0) - (other.tried ?? 0) || other.played - one.played)
    .map(({ puzzleId, solved }) => ({ puzzleId, isMended: solved !== null }));
}
