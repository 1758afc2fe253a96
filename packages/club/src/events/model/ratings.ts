import { fideTimeControl } from "@rookery/rating";
import { MINUTE } from "../../clock.js";
import { type OfficialRatings, type PlayerRatings, type RatingList, ratingListFor } from "../../ratings/model.js";
import type { Entry } from "./event.js";
import { type EventSettings, gameLength } from "./settings.js";

// Which of a player's ratings an event uses, and on which list its games count.

type Seeding = NonNullable<EventSettings["seeding"]>;

/** A federation's own system pairs by its ratings. */
const USUAL_SEEDING: Readonly<Partial<Record<EventSettings["system"], Seeding>>> = { dutch: "fide", uscf: "national" };

/** Whose ratings seed the event. */
export function seedingOf({ system, seeding }: EventSettings): Seeding {
  return seeding ?? USUAL_SEEDING[system] ?? "club";
}

function minutesEach(settings: EventSettings): number {
  return gameLength(settings) / 2 / MINUTE;
}

export function ratingListOf(settings: EventSettings): RatingList {
  return ratingListFor(minutesEach(settings));
}

/** FIDE's rating for the event's clock or else its standard one, and the national rating before or after those. */
export function officialRating(settings: EventSettings, official: OfficialRatings = {}): number | null {
  const { fide, fideRapid, fideBlitz, national } = official;
  const byFide = { standard: fide, rapid: fideRapid, blitz: fideBlitz }[fideTimeControl(minutesEach(settings))] ?? fide;
  return (seedingOf(settings) === "national" ? (national ?? byFide) : (byFide ?? national)) ?? null;
}

/** The rating that a player would be seeded by. Where they lack the kind that the event wants, another stands in. */
export function seedingRating(settings: EventSettings, ratings: PlayerRatings | undefined): number | null {
  const official = officialRating(settings, ratings?.official);
  const club = ratings?.[ratingListOf(settings)] ?? ratings?.blitz ?? null;
  return seedingOf(settings) === "club" ? (club ?? official) : (official ?? club);
}

/** The rating that a list's row gives for this event. One that seeds by official ratings takes the row's, if it has one. */
export function listedRating(
  { settings }: { readonly settings: EventSettings },
  row: { readonly rating: number | null; readonly official?: OfficialRatings | undefined } | undefined,
): number | null {
  const official = seedingOf(settings) === "club" ? null : officialRating(settings, row?.official);
  return official ?? row?.rating ?? null;
}

/** The rating that the event's TRF gives. */
export function reportedRatingOf({ rating, reportedRating = rating }: Entry): number | null {
  return reportedRating;
}

/** A director's word, or a file's, holds for the seeding and for the report. */
export function giveRating(entry: Entry, rating: number | null): void {
  entry.rating = entry.givenRating = rating;
  entry.reportedRating = undefined;
}
