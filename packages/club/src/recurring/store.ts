import { readJson, writeJson } from "../storage/json.js";
import type { Change, View } from "../transaction.js";
import { type Recurrence, recurrenceDetailsSchema } from "./model.js";

/** Newest first. A club has few, so they are searched in memory. */
export async function allRecurrences({ db, clubId }: View): Promise<Recurrence[]> {
  const rows = db.selectFrom("recurrences").selectAll().where("club_id", "=", clubId).orderBy("sequence", "desc");
  return (await rows.execute()).map(({ id, sequence, latest_id, series_id, details }) => ({
    ...readJson(recurrenceDetailsSchema, details),
    id,
    sequence,
    latestId: latest_id,
    seriesId: series_id,
  }));
}

export async function saveRecurrence(tx: Change, recurrence: Recurrence): Promise<void> {
  const { id, sequence, latestId, seriesId } = recurrence;
  const changing = {
    latest_id: latestId,
    series_id: seriesId,
    details: writeJson(recurrenceDetailsSchema, recurrence),
  };
  await tx.db
    .insertInto("recurrences")
    .values({ id, club_id: tx.clubId, sequence, ...changing })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changing))
    .execute();
}
