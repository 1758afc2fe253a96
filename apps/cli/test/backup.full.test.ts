import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@rookery/club";
import { restore } from "@rookery/club/backup";
import { erasePerson } from "@rookery/club/privacy";
import { startPostgres } from "@rookery/testing/postgres";
import { expect, onTestFinished, test } from "vitest";
import { dump, rowsHolding } from "./database.js";
import { DAY } from "./events.js";
import { expectStoredClub, rowsAt, STORED_FORMATS, storedFile } from "./formats/stored.js";
import { startClub, temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

test("a club moves from SQLite to PostgreSQL and back exactly, and is erased from and purged there", {
  timeout: 400_000,
}, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const folder = temporaryFolder();
  const [url, options] = [`${postgres.url}/postgres`, { replace: true, copyFolder: folder }];
  const onPostgres = (...args: string[]) => spawnRookery(args, folder, { DATABASE_URL: url }).ended;
  for (const format of STORED_FORMATS) {
    await restore({ url }, storedFile(format, "backup.jsonl.gz"), options);
    await expectStoredClub({ url }, format);
  }

  const [first, last] = [{ file: join(folder, "first.sqlite") }, { file: join(folder, "last.sqlite") }];
  const backup = storedFile(STORED_FORMATS[0]!, "backup.jsonl.gz");
  await restore(first, backup, options);
  expect(await onPostgres("restore", backup, "--replace")).toMatchObject({ status: 0, stderr: "" });
  expect(await onPostgres("backup", "back.jsonl.gz")).toMatchObject({ status: 0, stderr: "" });
  await restore(last, join(folder, "back.jsonl.gz"), options);
  const rows = await rowsAt(first);
  expect([await rowsAt({ url }), await rowsAt(last)]).toEqual([rows, rows]);

  const club = await startClub({ env: { DATABASE_URL: url } });
  const { services } = club.application;
  await expect(restore({ url }, backup, options)).rejects.toMatchObject({ code: "database-in-use" });
  const accountId = String(rows.players!.find(({ name }) => name === "Benedikt Oakes")!.account_id);
  const clubId = String(rows.clubs![0]!.id);
  await club.restart(0, async () => {
    const store = await openStore({ url });
    const ben = { clubId, accountId, name: "Ben", roleIds: [], managesServer: false, managesEvents: false };
    await erasePerson({ ...services, store }, ben);
    expect(rowsHolding(await dump(store), [accountId, "Benedikt"])).toEqual([]);
    await store.db.deleteFrom("outbox").execute();
    await store.close();
    // The sandbox's first server always has the same id.
    club.guild.removeBot();
  });
  const stored = () => dump(club.application.services.store);
  await expect.poll(async () => (await stored()).clubs![0]!.removed_at, { timeout: 30_000 }).toBe(club.clock.now());
  await club.restart(30 * DAY);
  await expect.poll(async () => rowsHolding(await stored(), [clubId]).length, { timeout: 30_000 }).toBe(0);
});

test("of two processes on PostgreSQL, only the one with shard 0 makes the daily backup, which restores", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const shared = { DATABASE_URL: `${postgres.url}/postgres`, DAILY_BACKUPS: "on", SHARD_COUNT: "2" };
  const [first, second] = [temporaryFolder(), temporaryFolder()];
  const clubs = [
    await startClub({ env: { ...shared, SHARDS: "0", ROOKERY_DATA: first } }),
    await startClub({ env: { ...shared, SHARDS: "1", ROOKERY_DATA: second } }),
  ];
  for (const club of clubs) await club.pass(60_000);
  const backups = readdirSync(join(first, "backups"));
  expect([backups.length, existsSync(join(second, "backups"))]).toEqual([1, false]);
  const options = { replace: false, copyFolder: second };
  const { rows } = await restore(
    { file: join(second, "rookery.sqlite") },
    join(first, "backups", backups[0]!),
    options,
  );
  expect(rows.uptime).toBeGreaterThan(0);
});
