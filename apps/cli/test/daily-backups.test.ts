import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { restore } from "@rookery/club/backup";
import { expect, test } from "vitest";
import { startClub, temporaryFolder } from "./harness.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

async function backedUpClub() {
  const ROOKERY_DATA = temporaryFolder();
  // An empty setting is an unset one, so this is the default.
  const club = await startClub({ env: { ROOKERY_DATA, DAILY_BACKUPS: "" } });
  const folder = join(ROOKERY_DATA, "backups");
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  const metrics = async () => (await fetch(`${club.application.webUrl}/metrics`)).text();
  return { club, folder, files, metrics };
}

test("the bot backs itself up, for its owner alone, and an erased member ages out as they were told", async () => {
  const { club, folder, files } = await backedUpClub();
  const [ada, ben] = club.guild.members;
  await ada.command("director create");
  await ben.command("event join");
  await club.pass(MINUTE);
  const [first] = files();
  expect(files()).toEqual([join(folder, "daily-2027-03-01T18-00-05-000Z.jsonl.gz")]);
  expect([folder, first!].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  const elsewhere = temporaryFolder();
  const options = { replace: false, copyFolder: elsewhere };
  const { rows } = await restore({ file: join(elsewhere, "rookery.sqlite") }, first!, options);
  expect(rows).toMatchObject({ clubs: 1, players: 1, events: 1 });

  const question = await ben.command("privacy erase");
  expect(question.text).toContain("backups keep the old record for up to 35 days");
  await ben.click(question, "Erase for good");
  const holdingBen = () => files().filter((file) => gunzipSync(readFileSync(file)).includes(ben.name));
  expect(holdingBen()).toEqual([first]);
  await club.restart(35 * DAY);
  await club.pass(MINUTE);
  expect([files().length, holdingBen()]).toEqual([1, []]);
});

test("a failure shows in the log and the metrics, and once a week in the staff channel", async () => {
  const { club, folder, files, metrics } = await backedUpClub();
  const staff = club.guild.channel("staff");
  await club.guild.members[0].command("club settings", { staff });
  const warnings = () => staff.messages.filter(({ text }) => text.includes("backup of the club's data failed"));
  writeFileSync(folder, "A file is in the folder's place.");
  await club.pass(2 * HOUR);
  expect(club.errors).toContainEqual(expect.objectContaining({ code: "ENOTDIR" }));
  expect(await metrics()).toContain("rookery_backup_failing 1\n");
  expect(warnings()).toHaveLength(1);
  for (const [downtime, count] of [
    [6 * DAY, 1],
    [DAY, 2],
  ] as const) {
    await club.restart(downtime);
    await club.pass(MINUTE);
    expect(warnings()).toHaveLength(count);
  }

  club.errors.length = 0;
  rmSync(folder);
  await club.pass(HOUR);
  expect(files()).toHaveLength(1);
  expect(await metrics()).toMatch(/rookery_backup_timestamp_seconds 18\d{8}\n.*rookery_backup_failing 0\n/s);
});

test("a stop in the middle of a backup is no failure, and the next start makes it", async () => {
  const { club, folder, files } = await backedUpClub();
  club.clock.advance(MINUTE);
  await expect.poll(() => statSync(folder, { throwIfNoEntry: false }), { interval: 1 }).toBeDefined();
  await club.restart();
  expect(files()).toEqual([]);
  await club.pass(MINUTE);
  expect(files()).toHaveLength(1);
});
