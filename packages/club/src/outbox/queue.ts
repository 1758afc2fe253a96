import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { DAY, SECOND } from "../clock.js";
import type { Services } from "../services.js";
import { prepared } from "../storage/prepared.js";
import type { Db, Schema } from "../storage/schema.js";
import { change } from "../transaction.js";
import { type Notices, Undeliverable } from "./kinds.js";
import type { Shards } from "./shards.js";
import type { Lane, OutboxRow } from "./tables.js";

/** The waits between attempts, about four minutes in all. After them the directors are told. */
const BACKOFF_SECONDS: readonly number[] = [1, 3, 10, 30, 60, 120];
/** A row keeps its place through a hiccup. After this many failures, about four seconds, later rows pass it. */
const ATTEMPTS_IN_TURN = 3;
const SLOW_RETRY_SECONDS = 600;
/** A day's worth, after which a notice is stale. A job is never given up: a game or a round hangs on it. */
const MOST_NOTICE_ATTEMPTS = 150;

function heldBy({ count, ids }: Shards): Expression<SqlBool> {
  return sql`outbox.shard_key % ${count} in (${sql.join(ids)})`;
}

/** While a server has removed the bot, its club's rows wait, as they do in an outage. */
const HAS_BOT: Expression<SqlBool> = sql`(select removed_at from clubs where clubs.id = outbox.club_id) is null`;

const SERIES_POST: keyof Notices = "series-post";
const FINAL_POSTS: readonly (keyof Notices)[] = ["event-final", "arena-post"];

/** A series' table follows the final standings that it counts, which have another subject and may have been put off. */
const AWAITS_NO_FINAL: Expression<SqlBool> = sql`(outbox.kind <> ${sql.lit(SERIES_POST)} or not exists (
  select 1 from outbox as standings
  where standings.club_id = outbox.club_id and standings.sequence < outbox.sequence
    and standings.kind in (${sql.join(FINAL_POSTS.map((kind) => sql.lit(kind)))})
    and standings.attempts < ${sql.lit(ATTEMPTS_IN_TURN)} and standings.run_at is not null
))`;

interface Search {
  readonly shards: Shards;
  readonly lane: Lane;
  readonly now: number;
}

interface DueSearch extends Search {
  readonly limit: number;
  readonly exceptClubs: readonly string[];
}

function selectDue(
  db: Db,
  { shards, lane, now, limit, exceptClubs }: DueSearch,
): SelectQueryBuilder<Schema, "outbox", OutboxRow> {
  return db
    .selectFrom("outbox")
    .selectAll()
    .where("run_at", "<=", now)
    .where("lane", "=", lane)
    .where(heldBy(shards))
    .where(HAS_BOT)
    .where(AWAITS_NO_FINAL)
    .$if(exceptClubs.length > 0, (rows) => rows.where("club_id", "not in", exceptClubs))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("outbox as earlier")
            .select("earlier.id")
            .whereRef("earlier.subject_id", "=", "outbox.subject_id")
            .whereRef("earlier.lane", "=", "outbox.lane")
            .whereRef("earlier.sequence", "<", "outbox.sequence")
            .where("earlier.due_at", "<=", now)
            .where("earlier.attempts", "<", ATTEMPTS_IN_TURN)
            .where("earlier.run_at", "is not", null),
        ),
      ),
    )
    .limit(limit);
}

const SELECT_DUE = {
  oldest: prepared((db, search: DueSearch) => selectDue(db, search).orderBy("run_at", "asc")),
  newest: prepared((db, search: DueSearch) => selectDue(db, search).orderBy("run_at", "desc")),
};

/** The rows that may run now: each is the first due row of its subject's lane, but for any that has stepped aside. */
export function dueRows(
  db: Db,
  shards: Shards,
  lane: Lane,
  now: number,
  limit: number,
  exceptClubs: readonly string[] = [],
  first: "oldest" | "newest" = "oldest",
): Promise<OutboxRow[]> {
  return SELECT_DUE[first](db, { shards, lane, now, limit, exceptClubs });
}

const selectNext = prepared((db, { shards, lane, now }: Search) => {
  const later = db.selectFrom("outbox").select("run_at").where("lane", "=", lane).where("run_at", ">", now);
  return later.where(heldBy(shards)).orderBy("run_at").limit(1);
});

export async function nextRunAfter(db: Db, shards: Shards, lane: Lane, now: number): Promise<number | undefined> {
  return (await selectNext(db, { shards, lane, now }))[0]?.run_at ?? undefined;
}

const selectLastNotice = prepared((db, subjectId: string) =>
  db
    .selectFrom("outbox")
    .select("sequence")
    .where("subject_id", "=", subjectId)
    .where("lane", "=", "notice")
    .orderBy("sequence", "desc")
    .limit(1),
);

const deleteRow = prepared((db, id: string) => db.deleteFrom("outbox").where("id", "=", id));

const deleteEqualEdits = prepared((db, edit: { subjectId: string; key: string; last: number; except: string }) =>
  db
    .deleteFrom("outbox")
    .where("subject_id", "=", edit.subjectId)
    .where("key", "=", edit.key)
    .where("sequence", "<=", edit.last)
    .where("id", "!=", edit.except),
);

/** The ways in which a row's run can end well. */
export interface Endings {
  complete(): Promise<unknown>;
  /** Has it run again at that time, and lets later rows pass it until then. */
  putOff(time: number): Promise<unknown>;
}

/** Asked before a row runs. Either ending also removes the equal edits that the row makes needless. */
export async function prepareEndings(db: Db, { id, subject_id, lane, key }: OutboxRow): Promise<Endings> {
  const putOff = (time: number): Promise<unknown> =>
    db.updateTable("outbox").set({ due_at: time, run_at: time }).where("id", "=", id).execute();
  if (lane !== "notice" || key === null) return { complete: () => deleteRow(db, id), putOff };
  const last = (await selectLastNotice(db, subject_id))[0]?.sequence ?? 0;
  const deleteEqual = (except: string): Promise<unknown> =>
    deleteEqualEdits(db, { subjectId: subject_id, key, last, except });
  return { complete: () => deleteEqual(""), putOff: (time) => putOff(time).then(() => deleteEqual(id)) };
}

/** Of equal edits only the first is retried. Otherwise each would fail in turn, and hold up its subject again. */
async function mergeEqualEdits(db: Db, { subject_id, key }: OutboxRow): Promise<void> {
  const equal = { subject_id, lane: "notice", key: key ?? "" } as const;
  const live = db
    .selectFrom("outbox")
    .where((row) => row.and(equal))
    .where("run_at", "is not", null);
  const first = live.select(({ fn }) => fn.min("sequence").as("first"));
  await db
    .deleteFrom("outbox")
    .where((row) => row.and(equal))
    .where("sequence", ">", first)
    .execute();
}

/** Sets the row's next attempt, or keeps it as undeliverable. The directors hear of one that keeps failing. */
export function recordFailure(services: Services, row: OutboxRow, error: unknown): Promise<void> {
  const { id, kind, subject_id: subjectId } = row;
  const attempts = row.attempts + 1;
  const failure = error instanceof Error ? error.message : String(error);
  const reason = error instanceof Undeliverable && { reason: error.reason };
  const givesUp = row.lane === "notice" && (reason || attempts >= MOST_NOTICE_ATTEMPTS);
  const wait = (BACKOFF_SECONDS[row.attempts] ?? SLOW_RETRY_SECONDS) * SECOND;
  return change(services, { clubId: row.club_id }, async (tx) => {
    const { numUpdatedRows } = await tx.db
      .updateTable("outbox")
      .set({ attempts, failure, run_at: givesUp ? null : tx.now + wait })
      .where("id", "=", id)
      .where("attempts", "=", row.attempts)
      .executeTakeFirst();
    if (numUpdatedRows === 0n || kind === "undeliverable") return;
    if (!givesUp && row.lane === "notice" && row.key !== null) await mergeEqualEdits(tx.db, row);
    if (givesUp) {
      await tx.log("undeliverable", subjectId, { kind, failure });
      await tx.notify(tx.clubId, "undeliverable", { kind, subjectId, ...reason });
    } else if (row.attempts === BACKOFF_SECONDS.length) {
      await tx.notify(tx.clubId, "undeliverable", { kind, subjectId, ...reason, retryingId: id });
    }
  });
}

export async function isStillTried({ store }: Services, rowId: string): Promise<boolean> {
  const row = store.db.selectFrom("outbox").select("id").where("id", "=", rowId).where("run_at", "is not", null);
  return (await row.executeTakeFirst()) !== undefined;
}

export interface Backlog {
  /** Rows whose time has come. */
  readonly due: number;
  readonly longestWait: number;
  /** Notices that wait for one of Discord's limits, and the time until the last of them may go. */
  readonly delayed: number;
  readonly longestDelay: number;
  /** Rows that have failed, and are still being tried. */
  readonly failing: number;
  readonly givenUp: number;
}

/** Of the whole database, whichever process holds the rows. */
export async function outboxBacklog({ store, clock }: Services): Promise<Backlog> {
  const now = clock.now();
  const { oldest, latest, ...counts } = await store.db
    .selectFrom("outbox")
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere("run_at", "<=", now).as("due"),
      fn.countAll<number>().filterWhere("lane", "=", "notice").filterWhere("due_at", ">", now).as("delayed"),
      fn.max<number | null>("due_at").filterWhere("lane", "=", "notice").as("latest"),
      fn.count<number>("run_at").filterWhere("attempts", ">", 0).as("failing"),
      fn.countAll<number>().filterWhere("run_at", "is", null).as("givenUp"),
      fn.min<number | null>("run_at").as("oldest"),
    ])
    .where(HAS_BOT)
    .executeTakeFirstOrThrow();
  return {
    ...counts,
    longestWait: Math.max(0, now - (oldest ?? now)),
    longestDelay: Math.max(0, (latest ?? now) - now),
  };
}

/** Longer than any deadline runs. A post that is older and must change is posted again. */
const KEPT_DAYS = 400;

/** Removes the bookkeeping that nothing will read again. The log keeps its line about a notice that was given up. */
export async function tidyOutbox({ store: { db }, clock }: Services): Promise<void> {
  const longAgo = clock.now() - KEPT_DAYS * DAY;
  await db.deleteFrom("uptime").where("ended_at", "<", longAgo).execute();
  await db.deleteFrom("posts").where("attempted_at", "<", longAgo).execute();
  await db.deleteFrom("outbox").where("run_at", "is", null).execute();
}
