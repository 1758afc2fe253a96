import { z } from "zod";
import { HOUR, MINUTE, SECOND } from "../clock.js";

/** docs/event-rules.md and docs/limits.md state them. */
export const ARENA_LIMITS = { shortestMinutes: 5, longestMinutes: 720, players: 1000 } as const;

export const PACE = {
  /** Players are paired at whole multiples of this, so that games which end close together give a choice. */
  wave: 5 * SECOND,
  /** After a game: time to see its result, and to pause. */
  rest: 8 * SECOND,
  /** An arena that is under way looks at itself at least this often, and so notices an outage. */
  heartbeat: MINUTE,
  /** After a longer outage nobody is waiting any more, so an arena does not go on. */
  longestOutage: HOUR,
} as const;

// Each schema is stored as JSON, so a change to one needs a migration. Times are in milliseconds.

const settingsSchema = z.object({
  base: z.number(),
  increment: z.number(),
  minutes: z.number(),
  /** Without one, a director starts it. */
  start: z.number().nullable(),
  /** In which its start was typed, and its page gives times. */
  zone: z.string().nullable(),
  rated: z.boolean(),
  streaks: z.boolean(),
  /** With fewer players at its planned start, it is called off. */
  minimum: z.number(),
  description: z.string(),
});

export type ArenaSettings = Readonly<z.infer<typeof settingsSchema>>;

const cancelReasonSchema = z.enum(["director", "too-few", "missed"]);
export type CancelReason = z.infer<typeof cancelReasonSchema>;

export const arenaDetailsSchema = z.object({
  channelId: z.string(),
  createdAt: z.number(),
  settings: settingsSchema,
  startedAt: z.number().nullable(),
  /** For how long since then the bot is known to have been out of reach. The arena lasts that much longer. */
  downtime: z.number(),
  /** After an outage nobody is paired before this, so that players have time to return. */
  resumesAt: z.number(),
  /** When it was finished or canceled. A game that ends later does not count in the table. */
  endedAt: z.number().nullable(),
  canceledFor: cancelReasonSchema.nullable(),
});

export type ArenaState = "open" | "running" | "finished" | "canceled";

export const LIVE_STATES: readonly ArenaState[] = ["open", "running"];

export interface Arena extends z.infer<typeof arenaDetailsSchema> {
  readonly id: string;
  readonly sequence: number;
  name: string;
  state: ArenaState;
  /** Of its web page. Null while that is turned off. */
  address: string | null;
}

/** `no-show` is paused for a missed game. `removed`, by a director, is out of the table and cannot come back. */
export type EntryStatus = "active" | "paused" | "no-show" | "removed";

export interface ArenaEntry {
  readonly playerId: string;
  /** On the arena's list, as of its start or of a later joining. */
  readonly rating: number | null;
  readonly status: EntryStatus;
  /** From when they may be paired, once they have no game. */
  readonly readyAt: number;
}

/** `void`: called off, or annulled by a director. It counts nowhere. */
export const ARENA_RESULTS = ["1-0", "1/2", "0-1", "+-", "-+", "void"] as const;
export type ArenaGameResult = (typeof ARENA_RESULTS)[number];

export interface ArenaGame {
  /** From 1, in the order in which they began. */
  readonly number: number;
  readonly gameId: string;
  /** Players' ids. */
  readonly white: string;
  readonly black: string;
  /** These three are null while it is being played. */
  readonly result: ArenaGameResult | null;
  readonly plies: number | null;
  readonly endedAt: number | null;
  /** A director's result, which stands in for the one on the board. */
  readonly ruling: ArenaGameResult | null;
}

export function resultOf({ ruling, result }: ArenaGame): ArenaGameResult | null {
  return ruling ?? result;
}

export function isLive({ state }: Pick<Arena, "state">): boolean {
  return LIVE_STATES.includes(state);
}

/** When one that has started is due to end. */
export function endOf({ startedAt, settings, downtime }: Arena): number {
  return (startedAt ?? 0) + settings.minutes * MINUTE + downtime;
}

/** When it is or was played. */
export function dateOf({ startedAt, settings, createdAt }: Arena): number {
  return startedAt ?? settings.start ?? createdAt;
}

/** A game's `boardId`, and so the source of its rating. */
export function boardIdOf({ id }: Pick<Arena, "id">, number: number): string {
  return `${id}-${number}`;
}

const none = z.object({});
const ofPlayer = z.object({ playerId: z.string() });

export const ARENA_LOG = {
  "arena-created": none,
  "arena-configured": none,
  "arena-started": none,
  "arena-finished": none,
  "arena-canceled": z.object({ reason: cancelReasonSchema }),
  "arena-joined": ofPlayer,
  "arena-paused": ofPlayer,
  "arena-player-removed": ofPlayer.extend({ isRemoved: z.boolean() }),
  "arena-result-set": z.object({ number: z.number(), result: z.enum(ARENA_RESULTS) }),
};
