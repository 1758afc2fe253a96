import { MINUTE } from "../clock.js";
import type { Change } from "../transaction.js";

/** A shorter game holds no puzzle that is worth a search. */
export const LEAST_MINED_PLIES = 6;

/**
 * A club has one such timer, so its games are mined one at a time. By default it is for the next whole minute, which
 * no run of finished games can keep putting off.
 */
export function scheduleMining(tx: Change, at: number = (Math.floor(tx.now / MINUTE) + 1) * MINUTE): Promise<void> {
  return tx.schedule(`mining-${tx.clubId}`, "puzzle-mining", {}, { name: "mining", at });
}

/** For a club whose games are all from before there were puzzles. */
export async function ensureMining(tx: Change): Promise<void> {
  const range = tx.db.selectFrom("mined_ranges").select("newest").where("club_id", "=", tx.clubId);
  if (!(await range.executeTakeFirst())) await scheduleMining(tx);
}
