import { createTournament } from "@rookery/tournament";
import type { Ratings } from "../../ratings/model.js";
import { type ClubEvent, type Entry, isAvailable } from "./event.js";
import { officialRating, ratingsToReport, seedingRating } from "./ratings.js";

export type { Ratings };

export function inStartOrder(entries: readonly Entry[]): Entry[] {
  const numbered = entries.filter(({ startNumber }) => startNumber !== null);
  return numbered.sort((one, other) => (one.startNumber ?? 0) - (other.startNumber ?? 0));
}

function firstOrder({ qualifiers = [] }: ClubEvent, field: readonly Entry[]): Entry[] {
  const byId = new Map(field.map((entry) => [entry.id, entry]));
  const players = field.map(({ id, name, rating }) => ({ id, name, rating }));
  const byRating = createTournament({ players }).players.map(({ id }) => id);
  return [...new Set([...qualifiers, ...byRating])].flatMap((id) => byId.get(id) ?? []);
}

/** Latecomers slot in by rating (C.04.2, 2.4), and everyone else keeps their order. */
function laterOrder(entries: readonly Entry[]): Entry[] {
  const numbered = inStartOrder(entries);
  const order = numbered.filter(({ seeded }) => seeded);
  for (const late of numbered.filter(({ seeded }) => !seeded)) {
    const below = order.findIndex(({ rating }) => (rating ?? 0) < (late.rating ?? 0));
    order.splice(below < 0 ? order.length : below, 0, late);
  }
  return order;
}

/** A report that has official ratings has no club rating among them, where it would pass for one. */
function setRatings({ settings }: ClubEvent, entries: readonly Entry[], ratings: Ratings): void {
  const hasOfficial = entries.some(
    ({ playerId }) => officialRating(settings, ratings.get(playerId)?.official) !== null,
  );
  for (const entry of entries.filter(({ seeded }) => !seeded)) {
    const own = ratings.get(entry.playerId);
    const rating = entry.givenRating ?? seedingRating(settings, own);
    entry.rating = rating === null ? null : Math.max(1, Math.round(rating));
    const reported = hasOfficial ? ratingsToReport(settings, entry.givenRating, own?.official) : {};
    entry.reportedRating = reported.reportedRating;
    entry.nationalRating = reported.nationalRating;
  }
}

/**
 * Gives those who are not seeded yet today's rating and a start number. That waits for a pairing, since a newcomer
 * estimates their rating only after joining.
 */
export function seed(event: ClubEvent, entries: readonly Entry[], ratings: Ratings): void {
  setRatings(event, entries, ratings);
  const order =
    event.round === 0
      ? firstOrder(
          event,
          entries.filter((each) => isAvailable(event, each)),
        )
      : laterOrder(entries);
  for (const entry of entries) entry.startNumber = null;
  for (const [index, entry] of order.entries()) entry.startNumber = index + 1;
}

/** Seeds the field as a published round does. Whoever is left out of round 1 waits. */
export function seedForGood(event: ClubEvent, entries: readonly Entry[], ratings: Ratings): void {
  seed(event, entries, ratings);
  for (const entry of entries) {
    entry.seeded = entry.startNumber !== null;
    if (!entry.seeded && entry.status === "active") entry.status = "waiting";
  }
}
