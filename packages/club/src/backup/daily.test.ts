import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLUB_ID, testClub } from "../../test/harness.js";
import { DAY, HOUR, MINUTE } from "../clock.js";
import { change } from "../transaction.js";
import { DailyBackups } from "./daily.js";
import { datedName, savedBackups } from "./folder.js";

/** The schedule alone: a backup here is a file of `disk.bytes` bytes. */
async function scheduled() {
  const { services, clock, notices, settle } = await testClub();
  const folder = join(services.cacheDirectory, "backups");
  const disk = { isFull: false, bytes: 100, attempts: 0 };
  const logged: string[] = [];
  const record = (_fields: object, message: string) => void logged.push(message);
  async function write(file: string) {
    disk.attempts++;
    if (disk.isFull) throw new Error("No space left");
    writeFileSync(file, "x".repeat(disk.bytes));
  }
  const start = () => new DailyBackups(services, { folder, write, log: { info() {}, warn: record, error: record } });
  let backups = start();
  onTestFinished(() => backups.stop());
  const pass = (milliseconds: number) => clock.pass(milliseconds, () => backups.settled());
  return {
    ...{ services, clock, notices, settle, folder, disk, logged, pass },
    status: () => backups.status(),
    /** In whole days, newest first. */
    ages: async () =>
      (await savedBackups(folder, clock.now())).map(({ takenAt }) => Math.floor((clock.now() - takenAt) / DAY)),
    async restart(downtime: number) {
      await backups.stop();
      clock.advance(downtime);
      backups = start();
      await pass(MINUTE);
    },
  };
}

test("the first backup comes soon after the start, and the next a day later, however often the bot restarts", async () => {
  const { pass, restart, disk } = await scheduled();
  await pass(MINUTE);
  expect(disk.attempts).toBe(1);
  await restart(20 * HOUR);
  await pass(3 * HOUR + 57 * MINUTE);
  expect(disk.attempts).toBe(1);
  await pass(2 * MINUTE);
  expect(disk.attempts).toBe(2);
  await restart(25 * HOUR);
  expect(disk.attempts).toBe(3);
});

test("a week of days and a month of weeks are kept, and none for 35 days", async () => {
  const { restart, ages } = await scheduled();
  for (let day = 0; day < 60; day++) {
    await restart(DAY);
    if (day < 35) continue;
    const kept = await ages();
    expect(kept.slice(0, 7)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(kept.slice(7)).toEqual([7, 14, 21, 28].map((age) => age + (kept[7]! % 7)));
  }
});

test("after a long break the old backups go as soon as a new one is made", async () => {
  const { pass, restart, ages } = await scheduled();
  await pass(3 * DAY);
  await restart(40 * DAY);
  expect(await ages()).toEqual([0]);
});

test("if the data has been lost during the break, the last full backup stays for another week", async () => {
  const { pass, restart, ages, disk } = await scheduled();
  await pass(3 * DAY);
  disk.bytes = 10;
  await restart(40 * DAY);
  await pass(6 * DAY);
  expect(await ages()).toEqual([0, 1, 2, 3, 4, 5, 6, 47]);
  await pass(DAY);
  expect(Math.max(...(await ages()))).toBeLessThan(8);
});

test("while backups fail, old ones still age out, but for the last two", async () => {
  const { pass, restart, ages, disk, status, logged, clock } = await scheduled();
  await pass(4 * DAY + MINUTE);
  disk.isFull = true;
  await restart(20 * DAY);
  expect(await ages()).toEqual([20, 21, 22, 23, 24]);
  await restart(12 * DAY);
  expect(await ages()).toEqual([32, 33, 34]);
  await restart(100 * DAY);
  expect([await ages(), status().isFailing]).toEqual([[132, 133], true]);
  expect(logged).toEqual(Array(3).fill("The daily backup failed. It will be tried again in an hour"));

  disk.isFull = false;
  await pass(HOUR);
  expect([await ages(), status()]).toEqual([[0], { isFailing: false, newestAt: expect.closeTo(clock.now(), -6) }]);
});

test("a club is sent word of hourly failures once a day, unless it has removed the bot", async () => {
  const { services, pass, settle, disk, notices } = await scheduled();
  for (const clubId of [CLUB_ID, "900000000000000002"]) await change(services, { clubId }, async () => {});
  await services.store.db.updateTable("clubs").set({ removed_at: 1 }).where("id", "!=", CLUB_ID).execute();
  disk.isFull = true;
  for (let hour = 0; hour < 26; hour++) await pass(HOUR).then(settle);
  expect(disk.attempts).toBe(26);
  expect(notices).toEqual(Array(2).fill({ kind: "backup-failed", subjectId: CLUB_ID, payload: {} }));
});

test("only Rookery's own files are deleted, and a half-written one is no backup", async () => {
  const { folder, clock, pass, disk } = await scheduled();
  const named = (prefix: string, days: number) => datedName(prefix, clock.now() - days * DAY);
  const staying = [
    "notes.txt",
    "daily-latest.jsonl.gz",
    named("rookery", 90),
    `${named("rookery", 90)}.abc.partial`,
    named("copy of daily", 90),
    `${named("daily", 90)}.saved`,
    named("daily", -400),
    named("before-upgrade", 20),
    `${named("before-upgrade", 0)}.abc.partial`,
  ];
  const going = [
    named("daily", 90),
    named("before-upgrade", 36),
    named("before-restore", 36),
    `${named("daily", 0)}.abc.partial`,
    `${named("before-restore", 2)}.abc.partial`,
  ];
  mkdirSync(join(folder, named("daily", 50)), { recursive: true });
  const expected = [...staying, named("daily", 50), datedName("daily", clock.now() + 5000)];
  for (const name of [...staying, ...going]) writeFileSync(join(folder, name), "");
  await pass(MINUTE);
  expect([disk.attempts, readdirSync(folder).sort()]).toEqual([1, expected.sort()]);
});
