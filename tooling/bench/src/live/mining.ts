import Database from "libsql";

const MINED = `select games.id from games join mined_ranges using (club_id)
  where result is not null and sequence between oldest and newest`;

/** How many games have been searched for puzzles. It reads the running bot's database, so ask between rounds. */
export function countMined(file: string): number {
  const database = new Database(file, { timeout: 5000 });
  try {
    return database.prepare(MINED).all().length;
  } finally {
    database.close();
  }
}
