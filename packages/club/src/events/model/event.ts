import type { ByeKind } from "@rookery/tournament";
import { z } from "zod";
import { retiredLinkSchema } from "./lichess.js";
import { reportDetailsSchema } from "./report.js";
import { eventSettingsSchema } from "./settings.js";
import { teamSchema } from "./team.js";

// A use case loads these records, changes them in place and saves them, all in one transaction.
// Each schema is the part of a record that is stored as JSON, so a change to one needs a migration.

/** `open`: sign-up, until round 1 is published. */
export type EventState = "open" | "running" | "finished" | "canceled";

export const LIVE: readonly EventState[] = ["open", "running"];

/** The channel of a past event that came from a file. Nothing is posted about it, until it is moved to a real one. */
export const NO_CHANNEL = "";

export const STARTED: readonly EventState[] = ["running", "finished"];

const groupSchema = z.object({
  id: z.string(),
  players: z.array(z.string()).readonly(),
  strength: z.enum(["hard", "soft"]),
  name: z.string().exactOptional(),
  firstRound: z.number().exactOptional(),
  lastRound: z.number().exactOptional(),
  /** Two members who both have this many points may meet. */
  liftAt: z.number().exactOptional(),
});

/** Entries that are kept from meeting each other. */
export type Group = Readonly<z.infer<typeof groupSchema>>;

const roundPointsSchema = z.object({ player: z.string(), round: z.number(), points: z.number() });

const accelerationSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("baku"), lastPlayer: z.string().exactOptional() }),
  z.object({ kind: z.literal("explicit"), points: z.array(roundPointsSchema).readonly() }),
]);

const sectionSchema = z.object({
  parentId: z.string(),
  /** The whole event's. The section's own event is called by both names. */
  eventName: z.string(),
  name: z.string(),
  /** From 0. */
  order: z.number(),
  /** Who it is for, as `parseCategory` reads it. Null is anybody. */
  bounds: z.string().nullable(),
  /** Quads are drawn anew whenever the field changes, until round 1. */
  isQuad: z.boolean(),
  /** The settings that quads overrule, kept for when the director gives the quads up. */
  beforeQuads: eventSettingsSchema.pick({ system: true, rounds: true, accelerated: true }).exactOptional(),
  /** Its stretch of the hall. */
  firstTable: z.number(),
  tables: z.number(),
});

/** What makes an event one of several sections: see sections.ts. */
export type Section = Readonly<z.infer<typeof sectionSchema>>;

export const eventDetailsSchema = z.object({
  createdAt: z.number(),
  settings: eventSettingsSchema.readonly(),
  /** Set while nobody has said which zone the event is in. `start` is one that was typed meanwhile, and when. */
  zoneUnknown: z.object({ start: z.object({ typed: z.string(), at: z.number() }).optional() }).optional(),
  /** Rises with every change that could alter a pairing or the standings. */
  version: z.number(),
  /** How many rounds are published. A draft has the next number. */
  round: z.number(),
  /** `outdated`: a result has changed since the draft was made. */
  draft: z.enum(["current", "outdated"]).nullable(),
  checkinOpen: z.boolean(),
  paused: z.boolean(),
  /** Since when it has been paused or canceled. That time does not count toward a league's deadline. */
  stoppedAt: z.number().nullable(),
  /** Set while lichess cannot be reached. */
  lichessDown: z.boolean(),
  retiredLinks: z.array(retiredLinkSchema).readonly(),
  /** When the next round is paired, or the event finished, without a director. */
  nextAt: z.number().nullable(),
  /** When round 1 was published, which can be before or after the planned start. */
  startedAt: z.number().nullable(),
  finishedAt: z.number().nullable(),
  /** Once it has been reopened: when it was first finished, and after which round. */
  firstFinish: z.object({ at: z.number(), round: z.number() }).optional(),
  groups: z.array(groupSchema).readonly(),
  /** Set for one of several sections. */
  section: sectionSchema.readonly().optional(),
  /** In a top cut, the entries that qualified, best first. They are seeded so, and only a director adds others. */
  qualifiers: z.array(z.string()).readonly().exactOptional(),
  report: reportDetailsSchema.readonly().optional(),
  /** In a team event, in order of entry. */
  teams: z.array(teamSchema).exactOptional(),
  /** Only round 1 or an imported TRF sets these three. */
  initialColor: z.enum(["white", "black"]),
  acceleration: accelerationSchema.nullable(),
  adjustments: z.array(roundPointsSchema.extend({ reason: z.string().exactOptional() })).readonly(),
});

export interface ClubEvent extends z.infer<typeof eventDetailsSchema> {
  readonly id: string;
  readonly sequence: number;
  channelId: string;
  name: string;
  state: EventState;
}

/** `paused`: missed a game. `waiting`: signed up, but was not checked in at the start. */
export type EntryStatus = "active" | "withdrawn" | "paused" | "waiting";

export const entryDetailsSchema = z.object({
  checkedIn: z.boolean(),
  /** Null until the player is in the standings. Set once, so that late-entry points cannot be earned twice. */
  startNumber: z.number().nullable(),
  /** Whether `rating` and the place among the start numbers are final. */
  seeded: z.boolean(),
  rating: z.number().nullable(),
  /** A director's rating for this event, in place of the club's. */
  givenRating: z.number().nullable(),
  /** Set with `rating`, in a field that has official ratings: FIDE's, or none. */
  reportedRating: z.number().nullable().optional(),
  /** Set with `rating`. A report has a record of its own for it. */
  nationalRating: z.number().optional(),
  /** Who chose the entry's section. Otherwise it follows the player's rating and labels until round 1. */
  placedBy: z.enum(["member", "director"]).optional(),
  /** The player's labels that the prizes name, as they were when the event finished. */
  prizeLabels: z.array(z.string()).readonly().optional(),
  /** The clubs, schools or labels that the player scored for in the team table, as they were when the event finished. */
  scoredFor: z.array(z.string()).readonly().optional(),
  /** Missed games count from this round on. */
  activeFrom: z.number(),
  table: z.number().nullable(),
  /** Steps in only when the field is odd, and takes no place. */
  house: z.boolean(),
  /** Drawn on entry: the lower wins a tie that nothing else settles. */
  lot: z.number(),
});

/** A club player's part in one event. Its id is the player's id in the `Tournament`. */
export interface Entry extends z.infer<typeof entryDetailsSchema> {
  readonly id: string;
  readonly sequence: number;
  readonly playerId: string;
  /** These six are the club player's, and are not stored with the event. */
  readonly name: string;
  readonly accountId: string | null;
  readonly own: boolean;
  readonly timeZone: string | null;
  readonly lichessName: string | null;
  readonly startRating: number | null;
  status: EntryStatus;
}

export const roundDetailsSchema = z.object({
  publishedAt: z.number().nullable(),
  /** In a league. */
  deadline: z.number().nullable(),
  /** How much of the bot's downtime since publishing is already in the deadline, in milliseconds. */
  credited: z.number(),
  /** A director has seated players in the draft, which pairing it again would undo. */
  edited: z.boolean(),
});

export interface Round extends z.infer<typeof roundDetailsSchema> {
  readonly id: string;
  readonly number: number;
}

/** A bye in a published round, or one that waits for its round. */
export interface Bye {
  readonly entryId: string;
  readonly round: number;
  readonly kind: ByeKind;
  /** `register`: the player was marked absent for that round. */
  readonly source: "pairing" | "member" | "director" | "late" | "register";
}

export function isLive({ state }: ClubEvent): boolean {
  return state === "open" || state === "running";
}

/** When play ended, in an event that has been reopened only to be corrected: no round has been added since. */
export function playEndedAt({ firstFinish, round }: ClubEvent): number | undefined {
  return firstFinish && round <= firstFinish.round ? firstFinish.at : undefined;
}

/** The date that an event is listed under. */
export function dateOf({ round, startedAt, settings, createdAt }: ClubEvent): number {
  return (round > 0 ? startedAt : null) ?? settings.start ?? createdAt;
}

/** Whether the player is to be paired in the next round, byes aside. */
export function isAvailable(event: ClubEvent, entry: Entry): boolean {
  return entry.status === "active" && (event.state !== "open" || !event.checkinOpen || entry.checkedIn);
}

/** A member who joined, and an entry from a list or a director that may be the same person. */
export interface Twins {
  readonly member: Pick<Entry, "id" | "playerId">;
  readonly listed: Pick<Entry, "id" | "playerId">;
}
