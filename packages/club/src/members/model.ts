import type { RosterPlayer } from "@rookery/roster";
import type { Tournament } from "@rookery/tournament";
import { z } from "zod";
import { type OfficialRatings, officialRatingsSchema } from "../ratings/model.js";
import { readJson } from "../storage/json.js";

/** A person in the club's records. Accounts are optional links, and a name never identifies anybody. */
export interface ClubPlayer {
  readonly id: string;
  readonly name: string;
  /** The Discord account that acts for the player: their own if `own`, else for instance a parent's. */
  readonly accountId: string | null;
  readonly own: boolean;
  readonly lichessName: string | null;
  readonly timeZone: string | null;
  readonly startRating: number | null;
  /** Whether the starting rating is only the player's own guess. */
  readonly estimated: boolean;
  readonly official: OfficialRatings;
  /** A visitor from elsewhere, who stays off the leaderboards. */
  readonly guest: boolean;
  /** An erased player stays in past games and events, nameless, and can take part in nothing new. */
  readonly erased: boolean;
}

// The JSON in the columns of tables.ts. A change to one of these schemas needs a migration.

const text = z.string().exactOptional();

/** What imported lists gave, such as a FIDE id, which tells a player from a namesake. */
export const listDetailsSchema = z.object({
  title: text,
  federation: text,
  club: text,
  fideId: text,
  nationalId: text,
  memberId: text,
  discordId: text,
  discordName: text,
  lichess: text,
} satisfies Record<
  Exclude<keyof RosterPlayer, "name" | "rating" | "official" | "row" | "section" | "board" | "labels">,
  unknown
>);

export type ListDetails = z.infer<typeof listDetailsSchema>;

export function readListDetails(stored: string | null | undefined): ListDetails {
  return stored ? readJson(listDetailsSchema, stored) : {};
}

/** A member's word that a lichess account is theirs, until the code shows in its profile. */
export const lichessProofSchema = z.object({
  name: z.string(),
  code: z.string(),
  madeAt: z.number(),
  checkedAt: z.number(),
});

export type LichessProof = Readonly<z.infer<typeof lichessProofSchema>>;

const texts = z.array(z.string()).readonly();

/** What is kept of a list between its preview and Save, with the director's `ImportChoices`. */
export const stagedListSchema = z.object({
  players: z
    .array(
      listDetailsSchema.extend({
        name: z.string(),
        rating: z.number().nullable(),
        official: officialRatingsSchema.exactOptional(),
        row: z.number(),
        section: text,
        board: z.number().exactOptional(),
        labels: z.record(z.string(), texts).exactOptional(),
      }),
    )
    .readonly(),
  /** Its JSON is a public format, with a version of its own. */
  tournament: z.custom<Tournament>().nullable(),
  columns: z
    .array(
      z.object({
        header: z.string(),
        field: z.enum([
          "name",
          "firstName",
          "middleName",
          "lastName",
          "rating",
          "section",
          "board",
          "labels",
          ...listDetailsSchema.keyof().options,
        ]),
        isOfficial: z.literal(true).exactOptional(),
      }),
    )
    .readonly(),
  ignoredColumns: texts,
  same: texts,
  overwrite: texts,
  split: z.boolean().exactOptional(),
  guests: z.boolean().exactOptional(),
});
