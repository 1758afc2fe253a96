import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { Kysely, sql } from "kysely";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { emptyDatabase } from "../../test/database.js";
import { BOOKKEEPING, formatOf, LATEST_FORMAT, upgrade } from "../storage/formats.js";
import type { StoreLocation } from "../storage/location.js";
import { postgresDialect } from "../storage/postgres.js";
import type { Db, Schema } from "../storage/schema.js";
import { sqliteDialect } from "../storage/sqlite.js";
import { openStore } from "../storage/store.js";
import { backUp, readBackup, restore } from "./index.js";
import { layoutOf } from "./layout.js";

// One migration more than there are, so that there is always an older format to upgrade from.
vi.mock("../storage/migrations/index.js", async (original) => {
  const up = (db: Db) => sql`create table notes (club_id text primary key references clubs (id))`.execute(db);
  return { MIGRATIONS: { ...(await original<{ MIGRATIONS: object }>()).MIGRATIONS, "900-notes": { up } } };
});
afterAll(() => vi.doUnmock("../storage/migrations/index.js"));

const AWKWARD = ["", "007", "null", 'a "b" \\ c\r\nd\u2028e', "😀 Ève שלום", "'); drop table clubs; --"];

async function workshop() {
  const folder = mkdtempSync(join(tmpdir(), "rookery-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  let count = 0;
  async function database(): Promise<StoreLocation> {
    const empty = await emptyDatabase();
    return "url" in empty ? empty : { file: join(folder, `${count++}.sqlite`) };
  }
  const [file, copyFolder] = [join(folder, "backup.jsonl.gz"), join(folder, "copies")];
  return {
    folder,
    file,
    copyFolder,
    database,
    keep: { replace: false, copyFolder },
    replace: { replace: true, copyFolder },
  };
}

/** Opens a database without bringing it up to date. */
async function using<Result>(location: StoreLocation, work: (db: Db) => Promise<Result>) {
  const db = new Kysely<Schema>({
    dialect: "url" in location ? postgresDialect(location.url) : sqliteDialect(location.file),
  });
  return work(db).finally(() => db.destroy());
}

function logLine(club_id: string, sequence: number) {
  const details = AWKWARD[sequence % AWKWARD.length]!;
  return { club_id, sequence, at: 2 ** 53 - 1 - sequence, account_id: null, action: "a", subject_id: "s", details };
}

async function fill(location: StoreLocation, ids: string[], lines = 6, format = LATEST_FORMAT) {
  await using(location, async (db) => {
    await upgrade(db, format);
    for (const id of ids) {
      await db.insertInto("clubs").values({ id, settings: "{}", sequence: lines, created_at: 1 }).execute();
      await db
        .insertInto("log")
        .values(Array.from({ length: lines }, (_, index) => logLine(id, index)))
        .execute();
    }
  });
  return location;
}

function contents(location: StoreLocation) {
  return using(location, async (db) => ({
    format: await formatOf(db),
    clubs: await db.selectFrom("clubs").selectAll().orderBy("id").execute(),
    log: await db.selectFrom("log").selectAll().orderBy("club_id").orderBy("sequence").execute(),
  }));
}

test("a backup has every table, and many pages of awkward rows come back exactly", async () => {
  const { file, database, keep } = await workshop();
  const [source, target] = [await fill(await database(), ["1", "2"], 1500), await database()];
  expect((await backUp(source, file)).rows).toMatchObject({ clubs: 2, log: 3000, players: 0 });
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);

  const { rows, copy } = await restore(target, file, keep);
  const tables = await using(source, (db) => db.introspection.getTables());
  expect([Object.keys(rows).sort(), copy]).toEqual([tables.map(({ name }) => name).sort(), undefined]);
  expect(await contents(target)).toEqual(await contents(source));
  expect((await contents(target)).log[3]).toEqual(logLine("1", 3));
});

test("every table's rows go with their club", async () => {
  const apart = (await layoutOf(LATEST_FORMAT)).filter(({ columns }) => !columns.includes("club_id"));
  expect(apart.map(({ name }) => name).sort()).toEqual(["clubs", "uptime"]);
});

test("a backup is of one moment, while the bot goes on writing", async () => {
  const { file, database, keep } = await workshop();
  const [source, target] = [await fill(await database(), ["1"], 3000), await database()];
  const store = await openStore(source);
  let written = 3000;
  let isDone = false;
  const backingUp = backUp(source, file).finally(() => (isDone = true));
  while (!isDone) {
    await store.db.transaction().execute(async (db) => {
      await db.insertInto("log").values(logLine("1", written++)).execute();
      await db.updateTable("clubs").set({ sequence: written }).execute();
    });
    await new Promise(setImmediate);
  }
  await Promise.all([backingUp, store.close()]);
  await restore(target, file, keep);
  const { clubs, log } = await contents(target);
  expect(log).toHaveLength(clubs[0]!.sequence);
  expect(log.length).toBeLessThan(written);
});

test("data is replaced only on request, after a copy, and another program's table stays", async () => {
  const { file, database, keep, replace } = await workshop();
  const [source, target] = [await fill(await database(), ["1"]), await fill(await database(), ["2", "3"])];
  await using(target, (db) => sql`create table guests (name text)`.execute(db));
  const before = await contents(target);
  await backUp(source, file);
  await expect(restore(target, file, keep)).rejects.toMatchObject({ code: "database-not-empty" });
  expect(await contents(target)).toEqual(before);

  const { copy } = await restore(target, file, replace);
  expect(await contents(target)).toEqual(await contents(source));
  expect((await using(target, (db) => sql`select * from guests`.execute(db))).rows).toEqual([]);
  await restore(target, copy!, replace);
  expect(await contents(target)).toEqual(before);
});

test("a restore that fails midway leaves the old data", async () => {
  const { file, database, replace, folder } = await workshop();
  const source = await fill({ file: join(folder, "orphans.sqlite") }, ["1"]);
  await using(source, async (db) => {
    await sql`pragma foreign_keys = off`.execute(db);
    await db.insertInto("log").values(logLine("no such club", 1)).execute();
  });
  await backUp(source, file);
  const target = await fill(await database(), ["2"]);
  const before = await contents(target);
  await expect(restore(target, file, replace)).rejects.toMatchObject({ code: "restore-failed" });
  expect(await contents(target)).toEqual(before);
});

describe("an older format", () => {
  test("is copied before it is migrated, and the copy restores through the migrations", async () => {
    const { database, copyFolder, keep } = await workshop();
    const old = await fill(await database(), ["1"], 6, "001-initial");
    const before = await contents(old);
    for (const _ of [1, 2]) await (await openStore(old, copyFolder)).close();
    const settings = JSON.stringify({ language: "en", erasedName: "Former member", startingRating: 1500 });
    const clubs = before.clubs.map((club) => ({ ...club, settings }));
    expect(await contents(old)).toEqual({ ...before, clubs, format: LATEST_FORMAT });

    expect(readdirSync(copyFolder)).toEqual([expect.stringMatching(/^before-upgrade-.*\.jsonl\.gz$/)]);
    const target = await database();
    const { rows } = await restore(target, join(copyFolder, readdirSync(copyFolder)[0]!), keep);
    expect(rows).not.toHaveProperty("notes");
    expect(await contents(target)).toEqual(await contents(old));
  });

  test("is not migrated if the copy cannot be written", async () => {
    const { database, copyFolder } = await workshop();
    const old = await fill(await database(), ["1"], 6, "001-initial");
    writeFileSync(copyFolder, "a file in the folder's place");
    await expect(openStore(old, copyFolder)).rejects.toMatchObject({ code: "backup-failed" });
    expect((await contents(old)).format).toBe("001-initial");
  });
});

test("data from a newer version is refused untouched", async () => {
  const { file, database, replace, copyFolder } = await workshop();
  const newer = await fill(await database(), ["1"]);
  await backUp(await fill(await database(), ["2"]), file);
  await using(newer, (db) => sql`insert into ${sql.id(BOOKKEEPING[0]!)} values ('999-future', '2099')`.execute(db));
  const state = async () =>
    "file" in newer
      ? readFileSync(newer.file).toString("hex")
      : using(newer, (db) => db.selectFrom("clubs").selectAll().execute());
  const before = await state();
  for (const attempt of [
    () => openStore(newer, copyFolder),
    () => backUp(newer, file),
    () => restore(newer, file, replace),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: "database-too-new" });
  expect(await state()).toEqual(before);
});

test("a backup that was unpacked or resaved reads the same, and a damaged one is refused with the cause", async () => {
  const { file, database } = await workshop();
  await backUp(await fill(await database(), ["1"]), file);
  const packed = readFileSync(file);
  const text = gunzipSync(packed).toString();
  const whole = await readBackup(file);
  const read = (bytes: string | Buffer) => {
    writeFileSync(file, bytes);
    return readBackup(file);
  };
  for (const same of [
    text,
    `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
    text.trim(),
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ])
    expect(await read(same)).toEqual(whole);

  const faults: [string | Buffer, RegExp][] = [
    [packed.subarray(0, -20), /damaged: it cannot be unpacked/],
    [gzipSync(text.replace("007", "008")), /do not match its checksum/],
    [text.replace(/\["1",3,[^\n]*\n/, ""), /do not match its checksum/],
    [text.replace(/\{"sha256.*\n/, ""), /its end is missing/],
    [text + text, /comes after its end/],
    [text.replace('"table":"log"', '"table":"kysely_migration"'), /neither a row nor a table/],
    [text.replace('"007"', "{}"), /neither a row nor a table/],
    [text.replace('"rookeryBackup":1', '"rookeryBackup":2'), /newer Rookery/],
    [text.replace(LATEST_FORMAT, "999-future"), /newer Rookery/],
    ["", /It is empty/],
    ["Name,Rating\n", /not a Rookery backup/],
    ["SQLite format 3\0", /It is a SQLite database/],
  ];
  for (const [bytes, cause] of faults) await expect(read(bytes)).rejects.toThrow(cause);
  await expect(readBackup(`${file}.missing`)).rejects.toThrow(/no such file/);
});
