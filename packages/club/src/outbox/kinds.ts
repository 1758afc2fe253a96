import type { ArenaJobs, ArenaNotices } from "../arenas/contract.js";
import type { ClubNotices, UndeliverableReason } from "../clubs/contract.js";
import type { EventJobs, EventNotices } from "../events/contract.js";
import type { GameJobs, GameNotices } from "../games/contract.js";
import type { MemberNotices } from "../members/contract.js";
import type { PuzzleJobs, PuzzleNotices } from "../puzzles/contract.js";
import type { RecurrenceJobs, RecurrenceNotices } from "../recurring/contract.js";
import type { SeriesJobs, SeriesNotices } from "../series/contract.js";
import type { Scope, Services } from "../services.js";

/** What the bot is to post, by kind. A payload holds ids: the bot reads the current state when it posts. */
export interface Notices
  extends ClubNotices,
    MemberNotices,
    ArenaNotices,
    SeriesNotices,
    PuzzleNotices,
    RecurrenceNotices,
    EventNotices,
    GameNotices {}

/** What the club is to do by itself, by kind: at once, or on a timer. */
export interface Jobs extends EventJobs, ArenaJobs, SeriesJobs, PuzzleJobs, RecurrenceJobs, GameJobs {}

/** One run of an outbox row. A row may run again, so handlers check the state first. */
export interface Delivery extends Scope {
  /** The same on every run of this row. */
  readonly id: string;
  readonly subjectId: string;
}

export type JobHandlers<Kinds> = {
  readonly [Kind in keyof Kinds]: (services: Services, delivery: Delivery, payload: Kinds[Kind]) => Promise<void>;
};

/** Thrown by a notice's handler when trying again cannot help. */
export class Undeliverable extends Error {
  override readonly name: string = "Undeliverable";

  constructor(
    readonly reason: UndeliverableReason,
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}

/** Thrown by a notice's handler that is told to wait. It is no failure: others run meanwhile, and then it runs again. */
export class Delayed extends Error {
  override readonly name: string = "Delayed";

  constructor(readonly milliseconds: number) {
    super(`It has to wait for ${milliseconds} ms`);
  }
}
