import { fideTimeControl } from "@rookery/rating";
import { MINUTE } from "../../clock.js";
import { type OfficialRatings, type PlayerRatings, type RatingList, ratingListFor } from "../../ratings/model.js";
import type { ClubEvent, Entry } from "./event.js";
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

/** FIDE's rating for the event's clock, or else its standard one. */
function fideRating(settings: EventSettings, { fide, fideRapid, fideBlitz }: OfficialRatings): number | undefined {
  return { standard: fide, rapid: fideRapid, blitz: fideBlitz }[fideTimeControl(minutesEach(settings))] ?? fide;
}

/** The national rating comes before or after FIDE's. */
export function officialRating(settings: EventSettings, official: OfficialRatings = {}): number | null {
  const [byFide, national] = [fideRating(settings, official), official.national];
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

/**
 * What a report says of a player, in a field that has official ratings. A rating that was given for the event is of the
 * kind that seeds it, unless it may be the player's rating of the other kind, which a list has let stand in.
 */
export function ratingsToReport(
  settings: EventSettings,
  given: number | null,
  official: OfficialRatings = {},
): Pick<Entry, "reportedRating" | "nationalRating"> {
  const [fide = null, national] = [fideRating(settings, official), official.national];
  const mayBeNational = national !== undefined && (fide === null || given === national);
  switch (seedingOf(settings)) {
    case "fide":
      return { reportedRating: (mayBeNational ? null : given) ?? fide, nationalRating: national };
    case "national":
      return { reportedRating: fide, nationalRating: (given === fide ? null : given) ?? national };
    case "club":
      return { reportedRating: fide ?? (mayBeNational ? null : given), nationalRating: national };
  }
}

/** The rating in a TRF's player record, which FIDE reads as its own. */
export function reportedRatingOf({ rating, reportedRating = rating }: Entry): number | null {
  return reportedRating;
}

/** Seeded by national ratings, with nobody rated by FIDE. National programs look for those in the player records. */
export function isNationalEvent({ settings }: ClubEvent, entries: readonly Entry[]): boolean {
  return seedingOf(settings) === "national" && entries.every((entry) => reportedRatingOf(entry) === null);
}

/** Whether a rating that is given for this entry is a national one, and so kept apart from the reported one. */
function takesNational({ settings }: ClubEvent, entry: Entry): boolean {
  return seedingOf(settings) === "national" && entry.reportedRating !== undefined;
}

/** A director's word holds for the seeding and for the report. */
export function giveRating(event: ClubEvent, entry: Entry, rating: number | null): void {
  entry.rating = entry.givenRating = rating;
  if (takesNational(event, entry)) entry.nationalRating = rating ?? undefined;
  else entry.reportedRating = undefined;
}

/** Takes the rating of a TRF's player record. FIDE's does not reseed an event that goes by national ones. */
export function giveReportedRating(
  event: ClubEvent,
  entries: readonly Entry[],
  entry: Entry,
  rating: number | null,
): void {
  if (takesNational(event, entry) && !isNationalEvent(event, entries)) entry.reportedRating = rating;
  else giveRating(event, entry, rating);
}
