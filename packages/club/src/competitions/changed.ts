import { outdateResults } from "../series/outdating.js";
import type { Change } from "../transaction.js";

/** To be called in every change that ends a competition, alters one that has ended, or reopens it. */
export async function competitionChanged(tx: Change, id: string): Promise<void> {
  await outdateResults(tx, id);
  const following = tx.db.selectFrom("recurrences").select("id").where("club_id", "=", tx.clubId);
  for (const { id: recurrenceId } of await following.where("latest_id", "=", id).execute()) {
    await tx.enqueue(recurrenceId, "recurrence-due", { recurrenceId });
  }
}
