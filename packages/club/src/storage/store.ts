import { EventEmitter } from "node:events";
import { Kysely } from "kysely";
import { keepCopy } from "../backup/back-up.js";
import { StorageError } from "./errors.js";
import { type Commit, type Commits, PostgresFeed } from "./feed.js";
import { logFlusher } from "./flush.js";
import { formatOf, LATEST_FORMAT, upgrade } from "./formats.js";
import { dialectAt, nameOf, type StoreLocation } from "./location.js";
import type { Db, Schema } from "./schema.js";
import { type Transact, takingTurns } from "./turns.js";

/** Brings a database up to date. Its data is first backed up into `copyFolder`, and left as it is if that fails. */
async function migrate(db: Db, copyFolder?: string): Promise<void> {
  const format = await formatOf(db);
  if (format === LATEST_FORMAT) return;
  if (format !== undefined && copyFolder !== undefined) await keepCopy(db, copyFolder, "before-upgrade");
  await upgrade(db, LATEST_FORMAT);
}

export interface Store {
  readonly kind: "sqlite" | "postgres";
  /** SQLite has one connection: inside a transaction use that transaction's `db`, since this one would wait forever. */
  readonly db: Db;
  /** Runs a club's transaction that only reads, from a consistent snapshot. */
  readonly reading: Transact;
  readonly writing: Transact;
  /** The change feed: this process's commits, and on PostgreSQL every other's. */
  readonly commits: Commits;
  /** Tells the other processes of a change, from inside its transaction. */
  announce(db: Db, commit: Commit): Promise<void>;
  /** Tells the other processes of something that is not stored, in texts of up to 30 characters. They may miss it. */
  signal(signals: readonly string[]): Promise<void>;
  /** Resolves once all that has been committed would survive a power cut. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the database, creating it or bringing it up to date. Data of an older format is first copied to `copyFolder`. */
export async function openStore(location: StoreLocation, copyFolder?: string): Promise<Store> {
  let db: Db | undefined;
  try {
    const opened = new Kysely<Schema>({ dialect: dialectAt(location) });
    db = opened;
    await migrate(opened, copyFolder);
    const commits: Commits = new EventEmitter();
    const feed = "url" in location ? new PostgresFeed(location.url, commits) : undefined;
    await feed?.listen();
    const inTurn = "file" in location ? takingTurns(opened) : undefined;
    return {
      kind: "file" in location ? "sqlite" : "postgres",
      db: opened,
      reading: inTurn ?? ((_clubId, work) => opened.transaction().setIsolationLevel("repeatable read").execute(work)),
      writing: inTurn ?? ((_clubId, work) => opened.transaction().execute(work)),
      commits,
      announce: async (inside, commit) => feed?.announce(inside, commit),
      signal: async (signals) => feed?.announce(opened, { clubId: "", subjectIds: signals }, true),
      flush: "file" in location && location.file !== ":memory:" ? logFlusher(location.file) : async () => {},
      close: async () => void (await Promise.all([feed?.close(), opened.destroy()])),
    };
  } catch (error) {
    await db?.destroy();
    if (error instanceof StorageError) throw error;

    const { message, code } = error as NodeJS.ErrnoException;
    throw new StorageError("database-unusable", `Cannot open ${nameOf(location)}: ${message || code}.`);
  }
}
