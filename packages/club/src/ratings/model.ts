import { fideTimeControl } from "@rookery/rating";
import { z } from "zod";

export const RATING_LISTS = ["standard", "blitz"] as const;

/** The club rates blitz apart. Everything slower is standard: rapid, a time per move, and no clock. */
export type RatingList = (typeof RATING_LISTS)[number];

/** The list for a game in which each player has this many minutes for 60 moves. */
export function ratingListFor(minutes: number): RatingList {
  return fideTimeControl(minutes) === "blitz" ? "blitz" : "standard";
}

const rating = z.number().exactOptional();

/** Stored as JSON. `fide` is FIDE's standard rating, and `national` that of the player's federation. */
export const officialRatingsSchema = z.object({ fide: rating, fideRapid: rating, fideBlitz: rating, national: rating });

/** What federations have published. No game in the club moves them. */
export type OfficialRatings = Readonly<z.infer<typeof officialRatingsSchema>>;

export type OfficialKind = keyof OfficialRatings;

export const OFFICIAL_KINDS: readonly OfficialKind[] = officialRatingsSchema.keyof().options;

/** A player's ratings today. On a list on which they have no game, they have the rating that they would begin it with. */
export interface PlayerRatings extends Readonly<Record<RatingList, number | null>> {
  readonly official: OfficialRatings;
}

/** By player. */
export type Ratings = ReadonlyMap<string, PlayerRatings>;

/** The one club rating to give where no clock chooses a list. */
export function mainRating(ratings: PlayerRatings | undefined): number | null {
  return ratings?.standard ?? ratings?.blitz ?? null;
}
