import { type BestOfRow, bestOfTable, labelKey } from "@rookery/tiebreak";
import { labelsOfPlayers } from "../../labels/store.js";
import { listDetailsOf } from "../../members/players.js";
import type { Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { playEndedAt } from "../model/event.js";
import type { EventSettings } from "../model/settings.js";
import type { RankedEvent } from "./standings.js";

type Grouping = NonNullable<EventSettings["bestOf"]>["by"];

/** The names of the groups that each player scores for today. */
export async function groupsOf(
  view: View,
  playerIds: readonly string[],
  by: Grouping,
): Promise<(id: string) => string[]> {
  if (typeof by !== "string") {
    const [labels, wanted] = [await labelsOfPlayers(view, playerIds), new Set(by.map(labelKey))];
    return (id) => labels.get(id)?.filter((label) => wanted.has(labelKey(label))) ?? [];
  }
  // A list's School column is kept as the player's club, or beside a Club column as labels.
  const schools = by === "school" ? await labelsOfPlayers(view, playerIds, "school") : undefined;
  if (schools?.size) return (id) => schools.get(id) ?? [];
  const details = await listDetailsOf(view, playerIds);
  return (id) => [details.get(id)?.club ?? []].flat();
}

export interface BestOf {
  readonly count: number;
  readonly rows: readonly BestOfRow[];
}

/** The team table over an event between single players, if a director has asked for one. */
export async function getBestOf(services: Services, scope: Scope, ranked: RankedEvent): Promise<BestOf | null> {
  const { event, entries, standings } = ranked;
  const { bestOf } = event.settings;
  if (!bestOf) return null;
  const placed = new Set(standings.rows.map(({ player }) => player.id));
  const field = entries.filter(({ id }) => placed.has(id));
  const playerIds = field.map(({ playerId }) => playerId);
  const isOver = event.state === "finished" || playEndedAt(event) !== undefined;
  const today = isOver ? undefined : await read(services, scope, (view) => groupsOf(view, playerIds, bestOf.by));
  const groups = new Map<string, { name: string; players: string[] }>();
  for (const { id, playerId, scoredFor = [] } of field) {
    for (const name of today?.(playerId) ?? scoredFor) {
      const group = groups.get(labelKey(name)) ?? { name, players: [] };
      groups.set(labelKey(name), group);
      group.players.push(id);
    }
  }
  return { count: bestOf.count, rows: bestOfTable(standings, [...groups.values()], bestOf.count) };
}
