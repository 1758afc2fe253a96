import { PLAY_OFFS } from "@rookery/pairing";
import { PRIZE_SHARES } from "@rookery/tiebreak";
import { minutesForSixtyMoves, pointSystem, SYSTEMS, type System } from "@rookery/tournament";
import { z } from "zod";
import { HOUR, MINUTE } from "../../clock.js";

export const TEAM_FORMATS = [
  "team-match",
  "team-round-robin",
  "team-double-round-robin",
  "team-swiss",
  "scheveningen",
  "double-scheveningen",
] as const;

/** The libraries' systems, and the formats that a `Tournament` does not pair. */
export const EVENT_SYSTEMS = [...SYSTEMS, "knockout", ...TEAM_FORMATS] as const;

export const VENUE_KEYS = ["board", "live", "discord", "lichess"] as const;

export const SEEDINGS = ["club", "fide", "national"] as const;

const periodSchema = z.object({ minutes: z.number(), moves: z.number().exactOptional() });

const timeControlSchema = z.discriminatedUnion("kind", [
  periodSchema.extend({
    kind: z.literal("clock"),
    incrementSeconds: z.number(),
    delaySeconds: z.number().exactOptional(),
    later: z.array(periodSchema).readonly().exactOptional(),
  }),
  z.object({ kind: z.literal("per-move"), hours: z.number() }),
]);

export type TimeControl = z.infer<typeof timeControlSchema>;

const pointSystemSchema = z.record(
  z.enum(["win", "draw", "loss", "forfeitWin", "forfeitLoss", "pairingBye", "fullBye", "halfBye", "zeroBye"]),
  z.number(),
);

export const eventSettingsSchema = z.object({
  system: z.enum(EVENT_SYSTEMS),
  /** A round robin sets this itself when it starts. */
  rounds: z.number(),
  venue: z.enum(VENUE_KEYS),
  clock: timeControlSchema.nullable(),
  start: z.number().nullable(),
  zone: z.string(),
  points: pointSystemSchema,
  /** How many half-point byes a member may take without asking. */
  byeQuota: z.number(),
  /** The last round for such a bye. Null is the last but one. */
  byeUntil: z.number().nullable(),
  latePoints: z.enum(["none", "half-once", "half-each"]),
  /** The last round in which a member may start without asking. Null is any. */
  lateUntil: z.number().nullable(),
  /** Null is the system's own list. */
  tiebreaks: z.array(z.string()).readonly().nullable(),
  edition: z.literal([2026, 2024]),
  lots: z.boolean(),
  /** As `parsePrizes` reads it. */
  prizes: z.string().optional(),
  share: z.enum(PRIZE_SHARES).optional(),
  rated: z.boolean(),
  /** Whose ratings seed the players. Left out, it is the system's usual. */
  seeding: z.enum(SEEDINGS).optional(),
  /** How long before the start check-in opens by itself. */
  checkinMinutes: z.number().nullable(),
  /** The break before an automatic round. Null leaves pairing to the directors. */
  countdownMinutes: z.number().nullable(),
  /** Null in these two is the usual for this kind of event. */
  confirmMinutes: z.number().nullable(),
  graceMinutes: z.number().nullable(),
  /** The days that a round lasts. It makes the event a league. */
  days: z.number().nullable(),
  /** What a correction changes once two later rounds are published. */
  oldCorrections: z.enum(["standings", "rating-only"]),
  accelerated: z.boolean(),
  colorMethod: z.enum(["look-ahead", "top-down"]),
  /** A cup's. `cup.ts` has what holds where these five are left out. */
  tieGames: z.number().exactOptional(),
  playOffs: z.array(z.enum(PLAY_OFFS)).readonly().exactOptional(),
  playOffClock: timeControlSchema.nullable().exactOptional(),
  thirdPlace: z.boolean().exactOptional(),
  drawn: z.boolean().exactOptional(),
  /** A team event's. `team-rules.ts` and the libraries have what holds where these six are left out. */
  boards: z.number().exactOptional(),
  matchPoints: z.object({ win: z.number(), draw: z.number(), loss: z.number() }).exactOptional(),
  rankBy: z.enum(["matchPoints", "gamePoints"]).exactOptional(),
  teamTiebreaks: z.array(z.string()).readonly().nullable().exactOptional(),
  colorType: z.enum(["A", "B", "none"]).exactOptional(),
  boardPrizes: z.enum(["score", "performance"]).exactOptional(),
  /** A team table over single players: the best `count` of each club, of each school, or of each of these labels. */
  bestOf: z
    .object({ count: z.number(), by: z.union([z.enum(["club", "school"]), z.array(z.string()).readonly()]) })
    .optional(),
  /** The director's own words, for the sign-up post, the page and the calendar file. */
  description: z.string().optional(),
  /** With fewer players than this at its planned start, the event calls itself off. */
  minimum: z.number().optional(),
});

export type EventSettings = Readonly<z.infer<typeof eventSettingsSchema>>;

export type TeamSettingKey =
  "format" | "boards" | "match-points" | "rank-by" | "team-tiebreaks" | "team-colors" | "board-prizes";

/** The settings by the names that a director types. `deadline` is the current round's. */
export type SettingKey =
  | TeamSettingKey
  | "name"
  | "deadline"
  | "system"
  | "rounds"
  | "venue"
  | "clock"
  | "zone"
  | "start"
  | "days"
  | "scoring"
  | "pairing-bye"
  | "bye-quota"
  | "bye-until"
  | "late-points"
  | "late-until"
  | "tiebreaks"
  | "edition"
  | "lots"
  | "prizes"
  | "share"
  | "rated"
  | "seeding"
  | "checkin"
  | "automatic"
  | "confirm"
  | "grace"
  | "old-corrections"
  | "games"
  | "play-offs"
  | "play-off-clock"
  | "third-place"
  | "draw"
  | "accelerated"
  | "description"
  | "minimum"
  | "colors";

/** Settings as a director types or picks them. */
export type TypedSettings = { readonly [Key in SettingKey]?: string | undefined };

export const MOST_ROUNDS = 99;
export const MOST_TIEBREAKS = 8;
export const MOST_ENTRIES = 2000;
export const LONGEST_DESCRIPTION = 500;

export const DEFAULT_EVENT_SETTINGS: EventSettings = {
  system: "min-cost",
  rounds: 5,
  venue: "board",
  clock: null,
  start: null,
  zone: "UTC",
  points: pointSystem(),
  byeQuota: 1,
  byeUntil: null,
  latePoints: "half-once",
  lateUntil: null,
  tiebreaks: null,
  edition: 2026,
  lots: false,
  rated: true,
  checkinMinutes: null,
  countdownMinutes: null,
  confirmMinutes: null,
  graceMinutes: null,
  days: null,
  oldCorrections: "standings",
  accelerated: false,
  colorMethod: "look-ahead",
};

/** The system of the event's `Tournament`. A cup's or a team event's holds only the games, as a Swiss would. */
export function tournamentSystem({ system }: Pick<EventSettings, "system">): System {
  return SYSTEMS.find((each) => each === system) ?? "min-cost";
}

/** Whether a round lasts days, and its players agree when to meet. */
export function isLeague({ days }: EventSettings): boolean {
  return days !== null;
}

/** When check-in opens by itself, if it does. */
export function checkinTime({ start, checkinMinutes }: EventSettings): number | null {
  return start === null || checkinMinutes === null ? null : start - checkinMinutes * MINUTE;
}

/** How long an unopposed claim waits, in milliseconds. */
export function confirmWait({ confirmMinutes, days }: EventSettings): number {
  return (confirmMinutes ?? (days === null ? 3 : 12 * 60)) * MINUTE;
}

export function lastByeRound({ byeUntil, rounds }: EventSettings): number {
  return Math.min(byeUntil ?? rounds - 1, rounds);
}

/** The time that 60 moves can take, in milliseconds. */
export function gameLength({ clock }: EventSettings): number {
  return clock?.kind === "clock" ? 2 * minutesForSixtyMoves(clock) * MINUTE : 2 * HOUR;
}
