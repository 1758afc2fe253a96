import { sql } from "kysely";
import type { Change } from "../transaction.js";

// What other subjects tell the series, in the transaction of their own change. So no table is ever read stale.

/** Has the missing results worked out, and then the post brought up to date. */
export function updateLater(tx: Change, seriesId: string): Promise<void> {
  return tx.schedule(seriesId, "series-update", { seriesId }, { name: "update", at: tx.now });
}

export async function outdateResults(tx: Change, eventId: string): Promise<void> {
  const outdated = tx.db
    .updateTable("series_events")
    .set((row) => ({ results: null, version: row("version", "+", 1) }))
    .where((row) => row.and({ club_id: tx.clubId, event_id: eventId }));
  for (const { series_id } of await outdated.returning("series_id").execute()) await updateLater(tx, series_id);
}

/** For a change to what a table shows of a player, such as the name. */
export async function refreshSeriesOf(tx: Change, playerId: string): Promise<void> {
  const showing = tx.db
    .selectFrom("series_events")
    .select("series_id")
    .distinct()
    .where("club_id", "=", tx.clubId)
    .where((row) => row.or([row("results", "is", null), row("results", "like", `%"${playerId}"%`)]));
  for (const { series_id } of await showing.execute()) await updateLater(tx, series_id);
}

/** Gives one player's kept results to another, when their records are merged. */
export async function reassignSeriesResults(tx: Change, fromId: string, toId: string): Promise<void> {
  await refreshSeriesOf(tx, fromId);
  await tx.db
    .updateTable("series_events")
    .set((row) => ({ results: sql<string>`replace(results, ${fromId}, ${toId})`, version: row("version", "+", 1) }))
    .where("club_id", "=", tx.clubId)
    .where((row) => row.or([row("results", "is", null), row("results", "like", `%"${fromId}"%`)]))
    .execute();
}
