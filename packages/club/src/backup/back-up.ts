import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Dialect, Kysely, PostgresAdapter, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import Database from "libsql";
import { newId } from "../ids.js";
import { StorageError } from "../storage/errors.js";
import { formatOf } from "../storage/formats.js";
import { nameOf, type StoreLocation } from "../storage/location.js";
import { postgresDialect } from "../storage/postgres.js";
import type { Db, Schema } from "../storage/schema.js";
import { type Occasion, placeFor } from "./folder.js";
import {
  BACKUP_VERSION,
  type BackupSummary,
  type Header,
  type Heading,
  layoutOf,
  type Row,
  type Table,
  type Trailer,
} from "./layout.js";

const PAGE_ROWS = 1000;
/** Their rows run to megabytes, and are made again from the other tables. */
const CACHES: readonly string[] = ["rating_checkpoints"];

async function* pagesOf(db: Db, { name, columns, key }: Table): AsyncGenerator<Row[]> {
  const order = sql.join(key.map((column) => sql.id(column)));
  let after = sql``;
  for (;;) {
    const query = sql<
      Record<string, Row[number]>
    >`select * from ${sql.id(name)} ${after} order by ${order} limit ${sql.lit(PAGE_ROWS)}`;
    const { rows } = await query.execute(db);
    yield rows.map((row) => columns.map((column) => row[column] ?? null));
    const last = rows[PAGE_ROWS - 1];
    if (!last) return;
    after = sql`where (${order}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

async function* textOf(db: Db, header: Header, counts: Record<string, number>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  function lines(values: readonly (Header | Heading | Row)[]): string {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join("");
    hash.update(text);
    return text;
  }
  yield lines([header]);
  for (const table of await layoutOf(header.format)) {
    yield lines([{ table: table.name, columns: table.columns }]);
    if (CACHES.includes(table.name)) continue;
    for await (const page of pagesOf(db, table)) {
      counts[table.name] = (counts[table.name] ?? 0) + page.length;
      yield lines(page);
    }
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex") } satisfies Trailer)}\n`;
}

/** The file appears only once it is whole and on the disk. It holds members' data, so only its owner may read it. */
async function save(text: AsyncIterable<string>, file: string): Promise<void> {
  const partial = `${file}.${newId()}.partial`;
  try {
    await pipeline(text, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new StorageError("backup-failed", `The backup ${file} was not written: ${(error as Error).message}.`, {
      file,
    });
  }
}

/** Writes every table as it is at one moment, while others go on writing to the database. */
function writeBackup(db: Db, file: string): Promise<BackupSummary> {
  const isPostgres = db.getExecutor().adapter instanceof PostgresAdapter;
  const transaction = isPostgres ? db.transaction().setIsolationLevel("repeatable read") : db.transaction();
  return transaction.execute(async (snapshot) => {
    // A slow disk keeps the transaction waiting.
    if (isPostgres) await sql`set local idle_in_transaction_session_timeout = 0`.execute(snapshot);
    const format = await formatOf(snapshot);
    if (format === undefined) throw new StorageError("no-data", "The database holds no Rookery data to back up.");
    const takenAt = new Date().toISOString();
    const rows: Record<string, number> = {};
    await save(textOf(snapshot, { rookeryBackup: BACKUP_VERSION, format, takenAt }, rows), file);
    return { file, takenAt, rows };
  });
}

/** Backs up data that is about to be changed. */
export async function keepCopy(db: Db, folder: string, occasion: Occasion): Promise<string> {
  return (await writeBackup(db, await placeFor(folder, occasion))).file;
}

/** Takes no lock, so that it works beside the running bot. */
function readingDialect(location: StoreLocation): Dialect {
  if ("url" in location) return postgresDialect(location.url);
  if (!existsSync(location.file)) throw new StorageError("no-data", `There is no database at ${location.file}.`);
  const database = new Database(location.file, { timeout: 5000 });
  database.exec("pragma query_only = on");
  return new SqliteDialect({ database: database as unknown as SqliteDatabase });
}

/** Lends a database as it is, with no migration. Its driver's failures become `failure`'s. */
export async function withDatabase<Result>(
  dialect: () => Dialect,
  work: (db: Db) => Promise<Result>,
  failure: (cause: string) => StorageError,
): Promise<Result> {
  let db: Db | undefined;
  try {
    db = new Kysely<Schema>({ dialect: dialect() });
    return await work(db);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw error instanceof StorageError ? error : failure(message || String(code));
  } finally {
    await db?.destroy().catch(() => {});
  }
}

/** Backs up a database, in use or not, and changes nothing in it. */
export function backUp(location: StoreLocation, file: string): Promise<BackupSummary> {
  return withDatabase(
    () => readingDialect(location),
    (db) => writeBackup(db, file),
    (cause) => new StorageError("database-unusable", `Cannot read ${nameOf(location)}: ${cause}.`),
  );
}
