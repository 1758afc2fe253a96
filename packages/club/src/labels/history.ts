import { DAY } from "../clock.js";
import { chunks } from "../storage/chunks.js";
import type { View } from "../transaction.js";
import type { LabelTables } from "./tables.js";

// A junior grows up, and last year's junior prize stays theirs: past events go by the labels of their time.

/** Directors often label players just after an event. */
const CATCHING_UP: number = 7 * DAY;

/** The labels that a player had at any of these times. */
export type LabelsAt = (playerId: string, times: readonly number[]) => string[];

/** A label that was given within a week counts too. For times before the club first used a label, its first week does. */
export async function labelHistory({ db, clubId }: View, playerIds: readonly string[]): Promise<LabelsAt> {
  const labels = db.selectFrom("player_labels");
  const uses = await labels
    .select(({ fn }) => ["search_label", fn.min("given_at").as("first")])
    .where("club_id", "=", clubId)
    .where("given_at", ">", 0)
    .groupBy("search_label")
    .execute();
  const firstUses = new Map(uses.map(({ search_label, first }) => [search_label, first]));
  const byPlayer = new Map(playerIds.map((id): [string, LabelTables["player_labels"][]] => [id, []]));
  for (const ids of chunks(playerIds)) {
    const rows = await labels.selectAll().where("player_id", "in", ids).orderBy("search_label").execute();
    for (const row of rows) byPlayer.get(row.player_id)?.push(row);
  }
  return (playerId, times) => {
    const held = (byPlayer.get(playerId) ?? []).filter(({ search_label, given_at, taken_at }) => {
      const covers = (time: number): boolean => given_at <= time && time <= (taken_at ?? time);
      const firstUse = firstUses.get(search_label) ?? 0;
      return times.map((time) => Math.max(time, firstUse)).some((time) => covers(time) || covers(time + CATCHING_UP));
    });
    return [...new Set(held.map(({ label }) => label))];
  };
}

/** Those that have been taken from a player, oldest first. */
export async function formerLabels({ db }: View, playerId: string): Promise<{ label: string; until: number }[]> {
  const own = db.selectFrom("player_labels").select(["label", "taken_at"]).where("player_id", "=", playerId);
  const rows = await own.orderBy("taken_at").execute();
  return rows.flatMap(({ label, taken_at }) => (taken_at === null ? [] : { label, until: taken_at }));
}
