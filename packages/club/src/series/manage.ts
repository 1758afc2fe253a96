import { requireDirector } from "../clubs/authority.js";
import type { Competition, CompetitionKey } from "../competitions/competition.js";
import { resolveCompetition } from "../competitions/kinds.js";
import { requireFreeName } from "../competitions/named.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { newAddress } from "../pages/addresses.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import type { Series } from "./model.js";
import { updateLater } from "./outdating.js";
import { applySeriesSettings, parseWeight, type TypedSeries } from "./parse.js";
import { allSeries, resolveSeries, saveSeries } from "./store.js";

export function createSeries(
  services: Services,
  actor: Actor,
  input: TypedSeries & { readonly name: string; readonly channelId: string },
): Promise<Series> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const series: Series = {
      id: newId(),
      sequence: tx.nextSequence(),
      address: newAddress(),
      name: input.name,
      channelId: input.channelId,
      rules: {},
      categories: [],
      postedAfter: null,
    };
    applySeriesSettings(series, input);
    requireFreeName("series", await allSeries(tx), series);
    await saveSeries(tx, series);
    await tx.log("series-created", series.id);
    return series;
  });
}

/** A director's change to a series, after which its post is brought up to date. */
function changeSeries<Result>(
  services: Services,
  actor: Actor,
  typed: string | undefined,
  work: (tx: Change, series: Series) => Promise<Result>,
): Promise<Result> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const series = await resolveSeries(tx, typed);
    const result = await work(tx, series);
    await updateLater(tx, series.id);
    return result;
  });
}

export interface SeriesChanges extends TypedSeries {
  readonly channelId?: string | undefined;
  /** An address that was turned off or replaced never works again. */
  readonly page?: "on" | "off" | "new" | undefined;
}

export function configureSeries(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { channelId, page, ...typed }: SeriesChanges,
): Promise<Series> {
  return changeSeries(services, actor, which, async (tx, series) => {
    applySeriesSettings(series, typed);
    requireFreeName("series", await allSeries(tx), series);
    if (page === "off") series.address = null;
    else if (page === "new" || (page === "on" && !series.address)) series.address = newAddress();
    if (channelId && channelId !== series.channelId) Object.assign(series, { channelId, postedAfter: null });
    await saveSeries(tx, series);
    await tx.log("series-configured", series.id);
    return series;
  });
}

/** Its events stay as they are, and so do the recurrences that fed it. */
export function deleteSeries(services: Services, actor: Actor, which: string): Promise<Series> {
  return changeSeries(services, actor, which, async (tx, series) => {
    await tx.db.deleteFrom("series").where("id", "=", series.id).execute();
    await tx.log("series-deleted", series.id);
    return series;
  });
}

/** Without a weight, an event that is in the series already keeps the one that it has. */
export async function include(
  tx: Change,
  seriesId: string,
  { kind, id }: CompetitionKey,
  weight?: number,
): Promise<void> {
  const row = { club_id: tx.clubId, series_id: seriesId, event_id: id, kind, weight: weight ?? 1 };
  await tx.db
    .insertInto("series_events")
    .values({ ...row, version: tx.nextSequence(), results: null })
    .onConflict((conflict) => {
      const same = conflict.columns(["series_id", "event_id"]);
      return weight === undefined ? same.doNothing() : same.doUpdateSet({ weight });
    })
    .execute();
  await tx.log("series-event-added", seriesId, { eventId: id, weight: row.weight });
}

export interface SeriesEvents {
  readonly series: Series;
  readonly events: readonly Competition[];
}

/** Past, running and coming events alike. Each counts once it is finished. */
export function addToSeries(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { events: typed, weight }: { readonly events: readonly string[]; readonly weight?: string | undefined },
): Promise<SeriesEvents> {
  return changeSeries(services, actor, which, async (tx, series) => {
    const events: Competition[] = [];
    for (const each of typed) {
      const event = await resolveCompetition(tx, each);
      if (event.state === "canceled") throw new ClubError("canceled-in-series", { name: event.name });
      await include(tx, series.id, event, weight === undefined ? undefined : parseWeight(weight));
      events.push(event);
    }
    return { series, events };
  });
}

export function removeFromSeries(
  services: Services,
  actor: Actor,
  which: string | undefined,
  typed: string,
): Promise<SeriesEvents> {
  return changeSeries(services, actor, which, async (tx, series) => {
    const event = await resolveCompetition(tx, typed);
    const link = tx.db
      .deleteFrom("series_events")
      .where((row) => row.and({ series_id: series.id, event_id: event.id }));
    if (!(await link.returning("event_id").executeTakeFirst())) {
      throw new ClubError("not-in-series", { name: event.name, series: series.name });
    }
    await tx.log("series-event-removed", series.id, { eventId: event.id });
    return { series, events: [event] };
  });
}
