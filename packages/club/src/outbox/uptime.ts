import { type RawBuilder, sql } from "kysely";
import { newId } from "../ids.js";
import { readLog } from "../log.js";
import type { Logger, Services } from "../services.js";
import type { Change, View } from "../transaction.js";
import { type Shards, shardKey } from "./shards.js";

/** In real time. After a kill, up to this much uptime counts as downtime, which favors the players. */
const HEARTBEAT_MILLISECONDS = 5000;

/** Longer without a stored beat, the database was down or full, or the machine asleep: nobody could move. */
const LONGEST_SILENCE_MILLISECONDS = 20_000;

interface Span {
  readonly id: string;
  readonly startedAt: number;
  /** The real time of its latest stored beat. */
  storedAt: number | undefined;
}

function isBroken({ storedAt }: Span): boolean {
  return storedAt !== undefined && Date.now() - storedAt > LONGEST_SILENCE_MILLISECONDS;
}

/** Records when members could reach this process's shards, and have what they did stored. */
export class Uptime {
  readonly #connected: Set<number> = new Set();
  readonly #spans: Map<number, Span> = new Map();
  readonly #heartbeat: NodeJS.Timeout = setInterval(() => this.beat(), HEARTBEAT_MILLISECONDS);
  #count: number = 1;
  #suspended: boolean = false;
  #storing: boolean = true;
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly log: Logger,
  ) {}

  /** The shards whose span is stored, so that a timer that runs for them can tell how long they were down. */
  shards(): Shards {
    const stored = [...this.#spans].filter(([, span]) => span.storedAt !== undefined && !isBroken(span));
    return { count: this.#count, ids: stored.map(([shard]) => shard) };
  }

  /** How many shards are connected, and whether the database takes writes. */
  health(): { readonly connected: number; readonly storing: boolean } {
    return { connected: this.#connected.size, storing: this.#storing && ![...this.#spans.values()].some(isBroken) };
  }

  connected(shard: number, count: number): Promise<void> {
    this.#count = count;
    this.#connected.add(shard);
    return this.beat();
  }

  disconnected(shard: number): Promise<void> {
    const written = this.beat();
    this.#connected.delete(shard);
    this.#spans.delete(shard);
    return written;
  }

  /** While suspended, every shard counts as down, connected or not. */
  suspend(suspended: boolean): Promise<void> {
    this.#suspended = suspended;
    if (suspended) this.#spans.clear();
    return this.beat();
  }

  stop(): Promise<void> {
    clearInterval(this.#heartbeat);
    const written = this.beat();
    this.#connected.clear();
    this.#spans.clear();
    return written;
  }

  /** Stores the spans as lasting until now. */
  beat(): Promise<void> {
    const [now, realNow] = [this.services.clock.now(), Date.now()];
    for (const shard of this.#suspended ? [] : this.#connected) {
      const span = this.#spans.get(shard);
      if (!span || isBroken(span)) this.#spans.set(shard, { id: newId(), startedAt: now, storedAt: undefined });
    }
    const spans = [...this.#spans];
    this.#writing = this.#writing.then(() => this.#store(spans, now, realNow));
    return this.#writing;
  }

  async #store(spans: readonly [number, Span][], now: number, realNow: number): Promise<void> {
    if (spans.length === 0) return;
    const rows = spans.map(([shard, { id, startedAt }]) => ({ id, shard, started_at: startedAt, ended_at: now }));
    try {
      await this.services.store.db
        .insertInto("uptime")
        .values(rows.map((row) => ({ ...row, shard_count: this.#count })))
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ ended_at: now }))
        .execute();
      for (const [, span] of spans) span.storedAt = realNow;
      if (!this.#storing) this.log.info({}, "The database takes writes again");
      this.#storing = true;
    } catch (err) {
      if (this.#storing) this.log.error({ err }, "The database takes no writes. Timers are held until it does");
      this.#storing = false;
      this.#spans.clear();
    }
  }
}

function isOfShard(clubId: string): RawBuilder<boolean> {
  return sql<boolean>`${shardKey(clubId)} % cast(shard_count as bigint) = shard`;
}

/** The latest beat of the club's shard. It is a few seconds ago at most, unless an outage is under way. */
export async function lastReachableAt({ db, clubId, now }: View, otherwise: number = now): Promise<number> {
  const spans = db.selectFrom("uptime").select("ended_at").where(isOfShard(clubId));
  return (await spans.orderBy("ended_at", "desc").limit(1).executeTakeFirst())?.ended_at ?? otherwise;
}

/** When the club's shard was down. The latest span counts as still open, since the caller is running. */
async function outagesSince({ db, clubId }: View, since: number): Promise<Period[]> {
  const spans = await db
    .selectFrom("uptime")
    .select(["started_at", "ended_at"])
    .where("ended_at", ">", since)
    .where(isOfShard(clubId))
    .orderBy("started_at")
    .execute();
  let covered = since;
  return spans.map((span) => {
    const gap = { from: covered, to: span.started_at };
    covered = Math.max(covered, span.ended_at);
    return gap;
  });
}

/**
 * For how long since `since` the club's members could not reach the bot, because it was down or their server had removed
 * it. A deadline that costs somebody a game is put off by this much.
 */
export async function downtimeSince(view: View, since: number): Promise<number> {
  const periods = [...(await outagesSince(view, since)), ...(await absencesOf(view))];
  let counted = since;
  let downtime = 0;
  for (const { from, to } of periods.filter((period) => period.to > period.from).sort((a, b) => a.from - b.from)) {
    downtime += Math.max(0, to - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return downtime;
}

/** A stretch of time, in milliseconds since 1970. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

/** Ends the bot's absence from a server that had removed it. The log keeps its length, for the clocks that stood still. */
export async function endAbsence(tx: Change, removedAt: number): Promise<void> {
  await tx.db.updateTable("clubs").set({ removed_at: null }).where("id", "=", tx.clubId).execute();
  await tx.log("bot-returned", tx.clubId, { removedAt });
}

/** The times for which the club's server had removed the bot. */
async function absencesOf(view: View): Promise<Period[]> {
  const { db, clubId, now } = view;
  const returns = await readLog(view, clubId, ["bot-returned"]);
  const past = returns.map(({ at, details }) => ({ from: details.removedAt, to: at }));
  const club = await db.selectFrom("clubs").select("removed_at").where("id", "=", clubId).executeTakeFirst();
  return club?.removed_at ? [...past, { from: club.removed_at, to: now }] : past;
}
