import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { spawnRookery } from "./process.js";

const folder = mkdtempSync(join(tmpdir(), "rookery-roster-"));
writeFileSync(join(folder, "list.csv"), "Name,Rating,Blitz,Email\nAnn,about 1850,1700,a@example.org\nBo,,,\n");
writeFileSync(join(folder, "empty.csv"), "");
afterAll(() => rmSync(folder, { recursive: true }));

test("roster --json gives a line per file, and a bad file stops no other", async () => {
  const { status, stdout, stderr } = await spawnRookery(["roster", "empty.csv", "list.csv", "--json"], folder).ended;
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { file: "empty.csv", error: { code: "no-players", message: expect.any(String) } },
    {
      file: "list.csv",
      players: [
        { name: "Ann", rating: 1850 },
        { name: "Bo", rating: null },
      ],
      warnings: [expect.stringContaining("several ratings"), expect.stringMatching(/^Row 2: .*about 1850/)],
    },
  ]);
  expect([status, stderr.includes("list.csv: warning: Row 2")]).toEqual([1, true]);
});

test("roster prints a table with the columns that it read", async () => {
  const { status, stdout } = await spawnRookery(["roster", "list.csv", "--rating-column", "Blitz"], folder).ended;
  expect(stdout).toMatch(/2 {2}Ann +1700\n +3 {2}Bo +unrated\n/);
  expect(stdout).toContain('Rating from "Blitz".\nNot kept: "Rating", "Email".');
  expect(status).toBe(0);
});

test("a list from Windows is read in the code page of the computer's language", async () => {
  writeFileSync(
    join(folder, "lista.csv"),
    Buffer.from("Nombre;Elo\nMuñoz, Iñaki;1850\nNúñez, Begoña;1700\n", "latin1"),
  );
  const { stdout } = await spawnRookery(["roster", "lista.csv"], folder, { LANG: "es_ES.UTF-8" }).ended;
  expect(stdout).toMatch(/Muñoz.*Núñez/s);
});
