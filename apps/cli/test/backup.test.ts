import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dump, rowsHolding } from "./database.js";
import { posted } from "./events.js";
import { STORED_FORMATS, storedFile } from "./formats/stored.js";
import { startClub, temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

test("a club is backed up while it runs, and goes on from the backup", { timeout: 400_000 }, async () => {
  const folder = temporaryFolder();
  const club = await startClub({ env: { ROOKERY_DATA: join(folder, "data") } });
  const rookery = (...args: string[]) => spawnRookery(args, folder).ended;
  const rows = () => dump(club.application.services.store, ["uptime"]);
  const [ada, ben, cy] = club.guild.members;
  await ada.command("director create", { name: "Spring" });
  for (const member of [ben, cy]) await member.command("event join");
  await club.settle();
  const before = await rows();

  const made = await rookery("backup", "nightly/");
  expect([made.status, made.stdout]).toEqual([
    0,
    expect.stringContaining("1 club, 2 players, 1 event, and 0 online games to "),
  ]);
  const file = join("nightly", readdirSync(join(folder, "nightly"))[0]!);
  expect((await rookery("backup", "data/rookery.sqlite")).stderr).toContain("is no whole backup, so it was left alone");
  expect(await rookery("restore", file, "--replace")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Stop it first"),
  });

  await ben.command("event leave");
  await club.settle();
  await club.restart(0, async () => {
    expect(await rookery("restore", file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("add --replace"),
    });
    expect((await rookery("restore", file, "--replace")).stdout).toMatch(
      /^Restored 1 club.*\n.*backups.before-restore-/,
    );
  });
  expect(await rows()).toEqual(before);
  await ada.command("director pair");
  expect((await posted(club, "Round 1")).text).toContain(ben.name);
});

test("a member who was erased after a backup stays erased when it replaces the data", async () => {
  const folder = temporaryFolder();
  const club = await startClub({ env: { ROOKERY_DATA: join(folder, "data") } });
  const [ada, ben, cy] = club.guild.members;
  await ada.command("director create");
  for (const member of [ben, cy]) await member.command("event join");
  await spawnRookery(["backup", "old.jsonl.gz"], folder).ended;
  await ben.click(await ben.command("privacy erase"), "Erase for good");
  await club.restart(0, async () => {
    expect((await spawnRookery(["restore", "old.jsonl.gz", "--replace"], folder).ended).status).toBe(0);
  });
  const rows = await dump(club.application.services.store);
  expect(rowsHolding(rows, [ben.name, ben.id])).toEqual([]);
  expect(rows.players.map(({ name }) => name)).toEqual(expect.arrayContaining(["Former member", cy.name]));
});

test("with no database, or a ruined one, the commands say what to do", async () => {
  const folder = temporaryFolder();
  const env = { ROOKERY_DATA: folder };
  const missing = await spawnRookery(["backup"], folder, env).ended;
  expect([missing.status, missing.stderr, readdirSync(folder)]).toEqual([
    1,
    expect.stringContaining("There is no database"),
    [],
  ]);

  const ruined = "not a database at all".repeat(99);
  writeFileSync(join(folder, "rookery.sqlite"), ruined);
  const backup = storedFile(STORED_FORMATS[0]!, "backup.jsonl.gz");
  expect((await spawnRookery(["restore", backup, "--replace"], folder, env).ended).stderr).toMatch(
    /^rookery: Nothing was restored.* move it .*\n$/,
  );
  expect(readFileSync(join(folder, "rookery.sqlite"), "utf8")).toBe(ruined);
});
