import { setTimeout as sleep } from "node:timers/promises";
import { arenaJobs } from "../arenas/jobs.js";
import { eventJobs } from "../events/jobs.js";
import { gameJobs } from "../games/jobs.js";
import { puzzleJobs } from "../puzzles/jobs.js";
import { recurrenceJobs } from "../recurring/jobs.js";
import { seriesJobs } from "../series/jobs.js";
import type { Logger, Services } from "../services.js";
import type { Commit } from "../storage/feed.js";
import { Delayed, type Delivery, type JobHandlers, type Jobs, type Notices } from "./kinds.js";
import { dueRows, type Endings, nextRunAfter, prepareEndings, recordFailure } from "./queue.js";
import type { Shards } from "./shards.js";
import type { Lane, OutboxRow } from "./tables.js";

const JOBS: JobHandlers<Jobs> = {
  ...eventJobs,
  ...gameJobs,
  ...arenaJobs,
  ...seriesJobs,
  ...puzzleJobs,
  ...recurrenceJobs,
};
/** Stored rows refer to these kinds of job by name, so removing one needs a migration. */
export const JOB_KINDS: readonly string[] = Object.keys(JOBS);

/** Jobs mostly wait for the pool, which has its own queue; notices wait for Discord. */
const MOST_AT_ONCE: Readonly<Record<Lane, number>> = { "real-time": 64, job: 64, notice: 32 };

/** A large round's rows must leave room for the other clubs. */
const MOST_FOR_A_CLUB: Readonly<Record<Lane, number>> = { "real-time": 32, job: 32, notice: 8 };

/** When the oldest notice has waited this long, the newest get every other turn: a move must not wait for a whole round. */
const BACKLOG_MILLISECONDS = 100;

/** In real time, whatever the clock: it finds rows that other processes wrote, and retries after a database fault. */
const SWEEP_MILLISECONDS = 1000;

export interface OutboxOptions {
  readonly log: Logger;
  readonly shards: () => Shards;
  /** Those whose real-time games may go on, if they are not the same. */
  readonly realTimeShards?: () => Shards;
  readonly post: <Kind extends keyof Notices>(delivery: Delivery, kind: Kind, payload: Notices[Kind]) => Promise<void>;
}

interface Running {
  readonly clubId: string;
  readonly ended: Promise<void>;
}

/** Runs outbox rows at least once, in order per subject and lane. */
export class OutboxWorker {
  readonly #running: Record<Lane, Map<string, Running>> = { "real-time": new Map(), job: new Map(), notice: new Map() };
  /** Subjects whose row ended while rows were being read, so that what was read of them is stale. */
  readonly #justEnded: Set<string> = new Set();
  readonly #sweep: NodeJS.Timeout;
  #scanning: Promise<void> | undefined;
  #nextNotices: "oldest" | "newest" = "oldest";
  #woken: boolean = false;
  #stopped: boolean = false;
  #cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly services: Services,
    private readonly options: OutboxOptions,
  ) {
    services.store.commits.on("commit", this.#committed);
    this.#sweep = setInterval(this.wake, SWEEP_MILLISECONDS);
    this.wake();
  }

  readonly wake = (): void => {
    this.#woken = true;
    if (!this.#stopped) this.#scanning ??= this.#scanWhileWoken();
  };

  /** Each move of a blitz game sets a timer that is far off. A sweep finds it in good time, for far fewer queries. */
  readonly #committed = ({ nothingDueBefore = 0 }: Commit): void => {
    if (nothingDueBefore < this.services.clock.now() + 2 * SWEEP_MILLISECONDS) this.wake();
  };

  /** Resolves when no row is running or due. */
  async settled(): Promise<void> {
    this.wake();
    while (this.#busy().length > 0) await Promise.all(this.#busy());
  }

  /** Starts no more rows, and waits for those that are running. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.services.store.commits.off("commit", this.#committed);
    clearInterval(this.#sweep);
    await this.settled();
    this.#cancelAlarm?.();
  }

  #busy(): Promise<void>[] {
    return [
      ...(this.#scanning ? [this.#scanning] : []),
      ...Object.values(this.#running)
        .flatMap((lane) => [...lane.values()])
        .map(({ ended }) => ended),
    ];
  }

  async #scanWhileWoken(): Promise<void> {
    do {
      // SQLite answers without yielding, so a long queue would otherwise keep interactions waiting.
      await new Promise(setImmediate);
      this.#woken = false;
      await this.#scan().catch((err) => this.options.log.error({ err }, "The outbox could not be read"));
    } while (this.#woken && !this.#stopped);
    this.#scanning = undefined;
  }

  async #scan(): Promise<void> {
    const { store, clock } = this.services;
    const { shards: connected, realTimeShards = connected } = this.options;
    const now = clock.now();
    const alarms: number[] = [];
    for (const lane of ["real-time", "job", "notice"] as const) {
      const shards = lane === "real-time" ? realTimeShards() : connected();
      if (shards.ids.length === 0) continue;
      await this.#fill(lane, shards, now);
      alarms.push((await nextRunAfter(store.db, shards, lane, now)) ?? Number.POSITIVE_INFINITY);
    }
    const next = Math.min(...alarms);
    this.#cancelAlarm?.();
    this.#cancelAlarm = Number.isFinite(next) ? clock.at(next, this.wake) : undefined;
  }

  async #fill(lane: Lane, shards: Shards, now: number): Promise<void> {
    const running = this.#running[lane];
    if (running.size >= MOST_AT_ONCE[lane]) return;
    const clubIds = [...running.values()].map(({ clubId }) => clubId);
    const isFull = (clubId: string): boolean => clubIds.filter((id) => id === clubId).length >= MOST_FOR_A_CLUB[lane];
    const full = [...new Set(clubIds)].filter(isFull);
    this.#justEnded.clear();
    const first = lane === "notice" ? this.#nextNotices : "oldest";
    const rows = await dueRows(this.services.store.db, shards, lane, now, MOST_AT_ONCE[lane], full, first);
    if (lane === "notice" && rows.length > 0) {
      const isBehind = rows.length > MOST_FOR_A_CLUB.notice && now - (rows[0]?.run_at ?? now) > BACKLOG_MILLISECONDS;
      this.#nextNotices = first === "oldest" && isBehind ? "newest" : "oldest";
    }
    for (const row of rows) {
      if (this.#stopped || running.size >= MOST_AT_ONCE[lane]) break;
      if (running.has(row.subject_id) || this.#justEnded.has(row.subject_id)) continue;
      if (isFull(row.club_id)) {
        // Its rows may have hidden another club's.
        this.#woken = true;
        continue;
      }
      clubIds.push(row.club_id);
      running.set(row.subject_id, { clubId: row.club_id, ended: this.#run(row) });
    }
  }

  async #run(row: OutboxRow): Promise<void> {
    const record = await this.#attempt(row);
    // While the database takes no writes the row stays running, so that its work is not done over and over.
    for (let tries = 0; ; tries++) {
      try {
        await record();
        break;
      } catch (err) {
        if (tries === 0) this.options.log.error({ err, kind: row.kind }, "An outbox row's outcome could not be stored");
        if (this.#stopped) break;
        await sleep(SWEEP_MILLISECONDS);
      }
    }
    this.#running[row.lane].delete(row.subject_id);
    this.#justEnded.add(row.subject_id);
    this.wake();
  }

  /** Runs a row, and returns what stores the outcome. */
  async #attempt(row: OutboxRow): Promise<() => Promise<unknown>> {
    const { services, options } = this;
    const delivery: Delivery = { id: row.id, clubId: row.club_id, subjectId: row.subject_id };
    let endings: Endings | undefined;
    try {
      endings = await prepareEndings(services.store.db, row);
      const payload = JSON.parse(row.payload) as never;
      if (row.lane === "notice") await options.post(delivery, row.kind as keyof Notices, payload);
      else await runJob(services, delivery, row.kind as keyof Jobs, payload);
      return endings.complete;
    } catch (err) {
      if (err instanceof Delayed && endings) return endings.putOff.bind(null, services.clock.now() + err.milliseconds);
      // Cut short by the stop, which is not the row's failure.
      if (this.#stopped) return async () => {};
      options.log.warn({ err, kind: row.kind, clubId: row.club_id }, "An outbox row failed");
      return () => recordFailure(services, row, err);
    }
  }
}

function runJob<Kind extends keyof Jobs>(
  services: Services,
  delivery: Delivery,
  kind: Kind,
  payload: Jobs[Kind],
): Promise<void> {
  return JOBS[kind](services, delivery, payload);
}
