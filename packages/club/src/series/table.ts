import { inCategory, parseCategory, type SeriesRow, seriesCategory } from "@rookery/tiebreak";
import { type NamesakeMark, namesakeMarks } from "../events/model/namesakes.js";
import { labelHistory } from "../labels/history.js";
import { playersById, playersOfAccount } from "../members/players.js";
import { publicNaming } from "../pages/short-names.js";
import type { Actor, Scope, Services } from "../services.js";
import { read } from "../transaction.js";
import { categoryKey } from "./categories.js";
import type { Series } from "./model.js";
import { type EventResults, resultsOf } from "./results.js";
import { scoreSeries } from "./scoring.js";
import { allSeries, findSeries, resolveSeries } from "./store.js";

/** `player` is the club player's id, and a score's `event` an index into the table's `counted`. */
export interface SeriesLine extends SeriesRow {
  readonly name: string;
  /** Set for those who share a name. */
  readonly mark: NamesakeMark | undefined;
  /** The first that they had in the series. It fixes their rating class for all of it. */
  readonly rating: number | null;
}

export type SeriesEvent = Pick<EventResults, "kind" | "id" | "name" | "date" | "state" | "weight">;

/** Nothing in it is private. */
export interface SeriesStandings {
  readonly series: Series;
  /** The finished events, in order of date. */
  readonly counted: readonly SeriesEvent[];
  /** Those that are to come, under way or canceled. */
  readonly others: readonly SeriesEvent[];
  readonly rows: readonly SeriesLine[];
  readonly categories: readonly { readonly key: string; readonly name: string; readonly rows: readonly SeriesLine[] }[];
}

function toSeriesEvent({ kind, id, name, date, state, weight }: EventResults): SeriesEvent {
  return { kind, id, name, date, state, weight };
}

async function standingsOf(
  services: Services,
  scope: Scope,
  series: Series,
  shown: (name: string) => string = (name) => name,
): Promise<SeriesStandings> {
  const events = await resultsOf(services, scope, series.id);
  const counted = events.filter(({ state }) => state === "finished");
  const { ratings, rows: scored } = scoreSeries(series, counted);
  const ids = [...ratings.keys()];
  const { players, labelsAt } = await read(services, scope, async (view) => ({
    players: await playersById(view, ids),
    labelsAt: await labelHistory(view, ids),
  }));
  const nameOf = (id: string): string => shown(players.get(id)?.name ?? "");
  const named = [...ratings].map(([id, rating], sequence) => {
    return { id, sequence, name: nameOf(id), rating };
  });
  const marks = namesakeMarks(named);
  const rows = scored
    .map((row) => ({
      ...row,
      name: nameOf(row.player),
      mark: marks.get(row.player),
      rating: ratings.get(row.player) ?? null,
    }))
    .sort((one, other) => one.rank - other.rank || one.name.localeCompare(other.name, "en"));
  // A player is in a category by the labels that they had at any of its events, from their own first one on.
  const dates = events.flatMap(({ state, date }) => (state === "canceled" ? [] : date));
  const labels = new Map(
    rows.map(({ player, scores: [first] }) => {
      const since = counted[first?.event ?? 0]?.date ?? 0;
      return [player, labelsAt(player, dates.slice(dates.indexOf(since)))];
    }),
  );
  return {
    series,
    counted: counted.map(toSeriesEvent),
    others: events.filter(({ state }) => state !== "finished").map(toSeriesEvent),
    rows,
    categories: series.categories.map((name) => {
      const category = parseCategory(name);
      const belongs = ({ player, rating }: SeriesLine): boolean =>
        category !== undefined && inCategory(category, { rating, labels: labels.get(player) ?? [] });
      return { key: categoryKey(name), name, rows: seriesCategory(rows, belongs) };
    }),
  };
}

/** Newest first. */
export function listSeries(services: Services, scope: Scope): Promise<Series[]> {
  return read(services, scope, allSeries);
}

/** By id or name. Without either, the club's only one. */
export function getSeries(services: Services, scope: Scope, typed: string | undefined): Promise<Series> {
  return read(services, scope, (view) => resolveSeries(view, typed));
}

/** In order of date. */
export async function getSeriesEvents(services: Services, scope: Scope, seriesId: string): Promise<SeriesEvent[]> {
  return (await resultsOf(services, scope, seriesId)).map(toSeriesEvent);
}

/** The member's own record, and those that they act for. */
export function ownPlayerIds(services: Services, actor: Actor): Promise<string[]> {
  return read(services, actor, async (view) => (await playersOfAccount(view, actor.accountId)).map(({ id }) => id));
}

/** Undefined once the series is deleted. */
export async function findSeriesStandings(
  services: Services,
  scope: Scope,
  seriesId: string,
): Promise<SeriesStandings | undefined> {
  const series = await read(services, scope, (view) => findSeries(view, seriesId));
  return series && standingsOf(services, scope, series);
}

/** The same with the names that the club's public pages show. */
export async function findPublicSeries(
  services: Services,
  scope: Scope,
  seriesId: string,
): Promise<SeriesStandings | undefined> {
  const [series, shown] = await read(
    services,
    scope,
    async (view) => [await findSeries(view, seriesId), await publicNaming(view)] as const,
  );
  return series && standingsOf(services, scope, series, shown);
}

export async function getSeriesStandings(
  services: Services,
  scope: Scope,
  typed: string | undefined,
): Promise<SeriesStandings> {
  return standingsOf(services, scope, await getSeries(services, scope, typed));
}

/** What the address of a series' page stands for. It starts with no club. */
export async function findSeriesPage(
  { store }: Services,
  address: string,
): Promise<(Scope & { readonly seriesId: string }) | undefined> {
  if (!/^[0-9a-z]{1,64}$/.test(address)) return undefined;
  const pages = store.db.selectFrom("series").select(["club_id as clubId", "id as seriesId"]);
  return pages.where("address", "=", address).executeTakeFirst();
}
