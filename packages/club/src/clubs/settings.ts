import { z } from "zod";
import { readJson } from "../storage/json.js";

export const clubSettingsSchema = z.object({
  directorRoleId: z.string().nullable(),
  staffChannelId: z.string().nullable(),
  /** An IANA name, such as Europe/Oslo. */
  timeZone: z.string(),
  ratingSystem: z.enum(["elo", "glicko2"]),
  /** Where a player without a starting rating of their own begins. */
  startingRating: z.number(),
  /** Of posts, pictures and pages, such as `de`. */
  language: z.string(),
  /** What an erased player is called in that language. */
  erasedName: z.string(),
});

export type ClubSettings = Readonly<z.infer<typeof clubSettingsSchema>>;
export type ClubLanguage = Pick<ClubSettings, "language" | "erasedName">;
export type RatingSystem = ClubSettings["ratingSystem"];

export const DEFAULT_SETTINGS: ClubSettings = {
  directorRoleId: null,
  staffChannelId: null,
  timeZone: "UTC",
  ratingSystem: "elo",
  startingRating: 1500,
  language: "en",
  erasedName: "Former member",
};

export function parseSettings(stored: string | undefined): ClubSettings {
  return stored === undefined ? DEFAULT_SETTINGS : readJson(clubSettingsSchema, stored);
}
