import { LRUCache } from "lru-cache";
import type { Competition, CompetitionKey } from "../competitions/competition.js";
import { describeCompetition, kindOf } from "../competitions/kinds.js";
import type { Scope, Services } from "../services.js";
import { readJson, writeJson } from "../storage/json.js";
import { change, read } from "../transaction.js";
import { type KeptResults, keptResultsSchema } from "./model.js";
import { findSeries, saveSeries } from "./store.js";

/** An event of a series. Only one that is finished has placings. */
export interface EventResults extends CompetitionKey, Omit<KeptResults, "state"> {
  readonly state: Competition["state"];
  readonly weight: number;
  readonly version: number;
  readonly isKept: boolean;
}

/** By their JSON, so nothing here can be stale. Parsing is half the work of a long series' table. */
const parsedResults: LRUCache<string, KeptResults> = new LRUCache({
  maxSize: 8_000_000,
  sizeCalculation: (_results, json) => json.length,
  memoMethod: (json) => readJson(keptResultsSchema, json),
});

async function workOut(
  services: Services,
  scope: Scope,
  key: CompetitionKey,
): Promise<Pick<EventResults, keyof KeptResults>> {
  const { name, date, state } = await read(services, scope, (view) => describeCompetition(view, key));
  const placings = state === "finished" ? await kindOf(key).placings(services, scope, key.id) : [];
  return {
    name,
    date,
    state,
    placings: placings.map(({ playerId, points, rank, section, rating, gamePoints = points }) =>
      gamePoints === points
        ? [playerId, points, rank, section, rating]
        : [playerId, points, rank, section, rating, gamePoints],
    ),
  };
}

/** In order of date. What is not kept yet is worked out on the spot. */
export async function resultsOf(services: Services, scope: Scope, seriesId: string): Promise<EventResults[]> {
  const rows = await read(services, scope, ({ db, clubId }) =>
    db
      .selectFrom("series_events")
      .select(["kind", "event_id as id", "weight", "version", "results"])
      .where((row) => row.and({ series_id: seriesId, club_id: clubId }))
      .execute(),
  );
  const events: EventResults[] = [];
  for (const { results, ...row } of rows) {
    const found = results === null ? await workOut(services, scope, row) : parsedResults.memo(results);
    events.push({ ...row, ...found, isKept: results !== null });
  }
  return events.sort(
    (one, other) => one.date - other.date || one.name.localeCompare(other.name, "en", { numeric: true }),
  );
}

/** Keeps the results that are missing, and has the table posted. */
export async function updateSeries(
  services: Services,
  scope: Scope,
  { seriesId }: { seriesId: string },
): Promise<void> {
  const events = await resultsOf(services, scope, seriesId);
  await change(services, scope, async (tx) => {
    for (const { id, version, state, isKept, ...results } of events) {
      if (isKept || state === "open" || state === "running") continue;
      await tx.db
        .updateTable("series_events")
        .set({ results: writeJson(keptResultsSchema, { ...results, state }) })
        .where((row) => row.and({ series_id: seriesId, event_id: id, version }))
        .execute();
    }
    const series = await findSeries(tx, seriesId);
    const sincePost = events.slice(events.findIndex(({ id }) => id === series?.postedAfter) + 1);
    const latest = sincePost.findLast(({ state }) => state === "finished");
    if (series && latest) await saveSeries(tx, { ...series, postedAfter: latest.id });
    await tx.refresh(seriesId, "series-post", { seriesId, isNew: latest !== undefined });
  });
}
