import { SECOND } from "../../clock.js";
import { type Shards, shardKey } from "../../outbox/shards.js";
import type { Logger, Services, Timekeeping } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { REAL_TIME } from "../limits.js";
import { skipDowntime } from "./clocks.js";
import { lastAliveAt, storePulse } from "./pulse.js";
import { TURN_TIMER } from "./timers.js";

const TICK_MILLISECONDS = 100;

/** After a kill, the side to move is given back up to this much more than the outage. */
const PULSE_MILLISECONDS = 500;

/** A process that has not ticked for this long was frozen or asleep. Anything shorter is within the allowance for lag. */
const STALL_MILLISECONDS: number = REAL_TIME.lagAllowance;

/** After a longer outage the players may have lost their connections, and get time to return. */
const LONGEST_HICCUP: number = 3 * SECOND;

/**
 * Sees to it that no real-time game is charged for time in which this process could not take a move. Until such time
 * has been given back, no move is judged and no flag falls.
 */
export class Timekeeper implements Timekeeping {
  #ticker: NodeJS.Timeout | undefined;
  #pulser: NodeJS.Timeout | undefined;
  #pulsing: Promise<void> | undefined;
  #tickedAt: number | undefined;
  /** The start of an outage that has yet to be made good. */
  #downSince: number | undefined;
  #mending: Promise<void> | undefined;

  constructor(
    private readonly services: Pick<Services, "store" | "clock">,
    private readonly log: Logger,
    /** Those that this process holds. */
    private readonly shards: Shards = { count: 1, ids: [0] },
  ) {}

  /** Makes good the time since the last process was seen alive. After a kill that is a little too much, never too little. */
  async start(): Promise<void> {
    const { count, ids } = this.shards;
    await this.#eachClub(async (tx, gameIds) => {
      if (!ids.includes(shardKey(tx.clubId) % count)) return;
      const from = await lastAliveAt(tx, this.shards);
      for (const id of gameIds) await skipDowntime(tx, id, from, tx.now + REAL_TIME.timeToReturn);
    });
    this.#ticker = setInterval(() => this.madeGood().catch(() => {}), TICK_MILLISECONDS);
    this.#pulser = setInterval(() => this.pulse(), PULSE_MILLISECONDS);
  }

  /**
   * Stores that moves can be made now. A failure is an outage for this process too, which may hold the flags of games
   * whose players are on another.
   */
  async pulse(): Promise<void> {
    if (!this.isCurrent()) return;
    const now = this.services.clock.now();
    this.#pulsing ??= storePulse(this.services.store.db, this.shards, now)
      .catch(() => this.noteOutage(now))
      .finally(() => {
        this.#pulsing = undefined;
      });
    await this.#pulsing;
  }

  /** Only for a clock that runs by itself. */
  watchForStalls(): void {
    this.#tickedAt = this.services.clock.now();
  }

  async stop(): Promise<void> {
    clearInterval(this.#ticker);
    clearInterval(this.#pulser);
    this.#tickedAt = undefined;
    await this.#pulsing;
    await this.#mending?.catch(() => {});
  }

  noteOutage(at: number): void {
    this.#downSince = Math.min(at, this.#downSince ?? at);
  }

  isCurrent(): boolean {
    if (this.#tickedAt !== undefined) {
      const now = this.services.clock.now();
      if (now - this.#tickedAt > STALL_MILLISECONDS) this.noteOutage(this.#tickedAt);
      this.#tickedAt = now;
    }
    return this.#downSince === undefined && this.#mending === undefined;
  }

  async madeGood(): Promise<void> {
    if (this.isCurrent()) return;
    this.#mending ??= this.#mend().finally(() => {
      this.#mending = undefined;
    });
    await this.#mending;
  }

  async #mend(): Promise<void> {
    const from = this.#downSince ?? this.services.clock.now();
    const milliseconds = this.services.clock.now() - from;
    const wait = milliseconds > LONGEST_HICCUP ? REAL_TIME.timeToReturn : 0;
    this.#downSince = undefined;
    try {
      await this.#eachClub(async (tx, gameIds) => {
        for (const id of gameIds) await skipDowntime(tx, id, from, tx.now + wait);
        this.log.warn({ milliseconds, games: gameIds.length }, "Running clocks were given back an outage");
      });
    } catch (error) {
      this.noteOutage(from);
      throw error;
    }
  }

  /** The games whose clocks run are those that have a timer. */
  async #eachClub(work: (tx: Change, gameIds: readonly string[]) => Promise<void>): Promise<void> {
    const timers = this.services.store.db.selectFrom("outbox").select(["club_id", "subject_id"]);
    const running = await timers
      .where("lane", "in", ["job", TURN_TIMER.lane])
      .where("key", "=", TURN_TIMER.name)
      .execute();
    for (const clubId of new Set(running.map((timer) => timer.club_id))) {
      const gameIds = running.flatMap((timer) => (timer.club_id === clubId ? timer.subject_id : []));
      await change(this.services, { clubId }, (tx) => work(tx, gameIds));
    }
  }
}
