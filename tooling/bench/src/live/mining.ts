import type { Store } from "@rookery/club";

/** How many of the club's games have been searched for puzzles. It reads the bot's database, so ask between rounds. */
export async function countMined({ db }: Store): Promise<number> {
  const mined = await db
    .selectFrom("games")
    .innerJoin("mined_ranges", "mined_ranges.club_id", "games.club_id")
    .select("games.id")
    .where("games.result", "is not", null)
    .whereRef("games.sequence", ">=", "mined_ranges.oldest")
    .whereRef("games.sequence", "<=", "mined_ranges.newest")
    .execute();
  return mined.length;
}
