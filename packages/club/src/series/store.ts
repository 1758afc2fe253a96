import { pickNamed } from "../competitions/named.js";
import { readJson, writeJson } from "../storage/json.js";
import type { Change, View } from "../transaction.js";
import { type Series, seriesDetailsSchema } from "./model.js";

/** Newest first. A club has few, so they are searched in memory. */
export async function allSeries({ db, clubId }: View): Promise<Series[]> {
  const rows = await db
    .selectFrom("series")
    .selectAll()
    .where("club_id", "=", clubId)
    .orderBy("sequence", "desc")
    .execute();
  return rows.map(({ id, sequence, address, details }) => ({
    ...readJson(seriesDetailsSchema, details),
    id,
    sequence,
    address,
  }));
}

/** By id or name. Without either, the club's only one. */
export async function resolveSeries(view: View, typed: string | undefined): Promise<Series> {
  return pickNamed("series", await allSeries(view), typed);
}

/** Undefined once it is deleted, which an outbox row may outlive. */
export async function findSeries(view: View, seriesId: string): Promise<Series | undefined> {
  return (await allSeries(view)).find(({ id }) => id === seriesId);
}

export async function saveSeries(tx: Change, series: Series): Promise<void> {
  const changing = { address: series.address, details: writeJson(seriesDetailsSchema, series) };
  await tx.db
    .insertInto("series")
    .values({ id: series.id, club_id: tx.clubId, sequence: series.sequence, ...changing })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changing))
    .execute();
}
