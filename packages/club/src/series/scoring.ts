import { isDeepStrictEqual } from "node:util";
import { type SeriesRow, seriesTable } from "@rookery/tiebreak";
import { LRUCache } from "lru-cache";
import type { Series } from "./model.js";
import type { EventResults } from "./results.js";

export interface Scored {
  readonly rows: readonly SeriesRow[];
  /** The first that each player had in the series, by id. */
  readonly ratings: ReadonlyMap<string, number | null>;
}

interface Remembered extends Scored {
  readonly rules: Series["rules"];
  readonly counted: readonly EventResults[];
}

/** Ten years of a weekly night of 120 have 62,400. */
const MOST_REMEMBERED_RESULTS = 100_000;

/** Each series' latest table, with all that it was made from, so none is used stale. */
const latestTables: LRUCache<string, Remembered> = new LRUCache({
  maxSize: MOST_REMEMBERED_RESULTS,
  sizeCalculation: ({ counted }) => counted.reduce((sum, { placings }) => sum + placings.length, 10),
});

// Placings are read by index: `[a, b] = placing` makes an iterator each time, which slows the first table after a start.

function firstRatings(events: readonly EventResults[]): Map<string, number | null> {
  const ratings = new Map<string, number | null>();
  for (const { placings } of events) {
    for (const { 0: playerId, 4: rating } of placings) if (!ratings.get(playerId)) ratings.set(playerId, rating);
  }
  return ratings;
}

function tableOf({ rules }: Series, counted: readonly EventResults[]): SeriesRow[] {
  // A table of places needs to know who was level in the event, and any other series adds up game points.
  const isByPlaces = rules.places !== undefined;
  const scored = counted.map(({ weight, placings }) => ({
    weight,
    results: placings.map(({ 0: player, 1: points, 2: rank, 3: section, 5: gamePoints = points }) => ({
      player,
      points: isByPlaces ? points : gamePoints,
      rank,
      section,
    })),
  }));
  return seriesTable(scored, rules);
}

/** `counted` are its finished events, in order. Results that have not changed are the same objects, and quick to compare. */
export function scoreSeries(series: Series, counted: readonly EventResults[]): Scored {
  const known = latestTables.get(series.id);
  if (known && isDeepStrictEqual([known.rules, known.counted], [series.rules, counted])) return known;
  const scored = { rules: series.rules, counted, rows: tableOf(series, counted), ratings: firstRatings(counted) };
  latestTables.set(series.id, scored);
  return scored;
}
