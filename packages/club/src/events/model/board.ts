import type { Result } from "@rookery/tournament";
import { z } from "zod";
import type { ClubEvent, Entry } from "./event.js";
import { lichessBoardSchema } from "./lichess.js";
import { type EventSettings, eventSettingsSchema } from "./settings.js";

export const REPORTS = ["won", "draw", "lost", "absent"] as const;

/** What a player says of their own game. */
export type Report = (typeof REPORTS)[number];

const claimSchema = z.object({
  id: z.string(),
  by: z.string(),
  report: z.enum(REPORTS).exclude(["lost"]),
  at: z.number(),
  /** Milliseconds of uptime after which it stands. */
  wait: z.number(),
  /** Null while it cannot come to stand by waiting: the event is paused, or the opponent has no account to object with. */
  dueAt: z.number().nullable(),
  /** The opponent's differing report, which leaves the board to a director. */
  objection: z.enum([...REPORTS, "dispute"]).nullable(),
});

/** A report that awaits the opponent. */
export type Claim = Readonly<z.infer<typeof claimSchema>>;

const timeOfferSchema = z.object({
  by: z.string(),
  time: z.number(),
  at: z.number(),
});

/** A time to play that one side proposed. */
export type TimeOffer = Readonly<z.infer<typeof timeOfferSchema>>;

const playSchema = z.discriminatedUnion("venue", [
  z.object({ venue: z.literal("board") }),
  z.object({ venue: z.literal("discord"), gameId: z.string() }),
  z.object({ venue: z.literal("live"), gameId: z.string() }),
  lichessBoardSchema.extend({ venue: z.literal("lichess") }),
]);

/**
 * Where a board's game is played, with what that venue keeps about it. It need not be the event's venue: a player may
 * lack an account, and a game that has begun stays where it is when the setting changes.
 */
export type Play = Readonly<z.infer<typeof playSchema>>;

export const boardDetailsSchema = z.object({
  /** Its one number, on every sheet and in every command: that of the table at which the two sit. */
  number: z.number(),
  /** White's score for ratings. It differs from the result only after a correction that came too late for the table. */
  ratedScore: z.literal([0, 0.5, 1]).nullable(),
  /** The pairing rules that this board breaks. */
  brokenRules: z.array(z.enum(["colors", "second-bye", "rematch", "keep-apart", "absent"])).readonly(),
  startedAt: z.number().nullable(),
  /** The players who have shown that they are here. */
  present: z.array(z.string()).readonly(),
  claim: claimSchema.nullable(),
  /** A player who was reported absent has said that they are here. */
  answeredCall: z.boolean(),
  /** A player has told the directors that the recorded result is wrong. */
  contested: z.boolean(),
  offers: z.array(timeOfferSchema).readonly(),
  agreedTime: z.number().nullable(),
  play: playSchema,
  /** The match that it is part of, in a format that has matches. */
  matchId: z.string().exactOptional(),
  /** The part of a cup's tie that it is. */
  stage: z.enum(["match", "replay", "faster", "armageddon"]).exactOptional(),
  /** In a cup's last round, it is not the final. */
  isThirdPlace: z.literal(true).exactOptional(),
  /** In place of the event's clock, as in a play-off, or when that has changed since. Null is no clock. */
  clock: eventSettingsSchema.shape.clock.exactOptional(),
  /** Black's time in Armageddon, where the clock's own minutes are White's. */
  blackMinutes: z.number().exactOptional(),
});

export interface Board extends z.infer<typeof boardDetailsSchema> {
  readonly id: string;
  readonly eventId: string;
  readonly round: number;
  /** Its place in the pairing, which is also its number unless a fixed table is in the way. */
  readonly order: number;
  white: string;
  black: string;
  whiteResult: Result;
  blackResult: Result;
  threadId: string | null;
}

export function sidesOf({ white, black }: Pick<Board, "white" | "black">): [string, string] {
  return [white, black];
}

/** The event's settings as they hold at this board, which may have a clock of its own. */
export function boardSettings({ settings }: ClubEvent, { clock }: Pick<Board, "clock">): EventSettings {
  return clock === undefined ? settings : { ...settings, clock };
}

export function opponentOf(board: Board, entryId: string): string {
  return board.white === entryId ? board.black : board.white;
}

export function resultFor(board: Board, entryId: string): Result {
  return board.white === entryId ? board.whiteResult : board.blackResult;
}

/** The proposed time that waits for an answer. */
export function openOffer({ offers, agreedTime }: Board): TimeOffer | undefined {
  const offer = offers.at(-1);
  return offer?.time === agreedTime ? undefined : offer;
}

/** The club's own game that decides the board, at a venue that hosts games. */
export function gameIdOf({ play }: Pick<Board, "play">): string | null {
  return "gameId" in play ? play.gameId : null;
}

/** The places in the order of boards that are not in use, lowest first. */
export function freeNumbers(boards: readonly Board[]): () => number {
  const used = new Set(boards.map(({ order }) => order));
  let number = 0;
  return () => {
    do number++;
    while (used.has(number));
    return number;
  };
}

/** What the event's other sections leave of the room. */
export interface Hall {
  readonly firstTable: number;
  readonly occupied: ReadonlySet<number>;
  /** Only a player's fixed table may be among these. */
  readonly reserved: ReadonlySet<number>;
}

/**
 * Numbers boards by their tables, fixed ones first, and sorts them so. A board whose own number is taken gets the lowest
 * that is free. Those `inPlay` keep theirs, which may be on a printed sheet.
 */
export function assignTables(
  hall: Hall,
  boards: Board[],
  entries: readonly Entry[],
  inPlay: readonly Board[] = [],
): void {
  const fixed = new Map(entries.flatMap(({ id, table }) => (table === null ? [] : [[id, table] as const])));
  const taken = new Set([...hall.occupied, ...inPlay.map(({ number }) => number)]);
  function place(board: Board, table: number | undefined): boolean {
    if (table === undefined || taken.has(table)) return false;
    taken.add(table);
    board.number = table;
    return true;
  }
  const movable = boards
    .toSorted((one, other) => one.order - other.order)
    .filter((board) => !sidesOf(board).some((id) => place(board, fixed.get(id))));
  for (const table of hall.reserved) taken.add(table);
  const displaced = movable.filter((board) => !place(board, hall.firstTable + board.order - 1));
  let free = hall.firstTable;
  for (const board of displaced) while (!place(board, free)) free++;
  boards.sort((one, other) => one.number - other.number);
}
