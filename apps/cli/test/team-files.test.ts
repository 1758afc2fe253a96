import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { spawnRookery } from "./process.js";

const folder = mkdtempSync(join(tmpdir(), "rookery-teams-"));
afterAll(() => rmSync(folder, { recursive: true }));

// Alpha beat Beta 2-0 with White, and Gamma had a half-point bye.
copyFileSync(
  new URL("../../../packages/tournament/test/fixtures/team-bye.trf", import.meta.url),
  join(folder, "cup.trf"),
);
writeFileSync(join(folder, "bad.trf"), `${readFileSync(join(folder, "cup.trf"), "utf8")}\n300   1   1   2    1    5`);

const rookery = (line: string) => spawnRookery(line.split(" "), folder).ended;
const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a team file is paired by team number, and one that contradicts itself is refused", async () => {
  const { status, stdout } = await rookery("pair cup.trf bad.trf --json");
  expect([status, ...jsonLines(stdout)]).toEqual([
    1,
    { file: "cup.trf", round: 2, matches: [{ white: 3, black: 1 }], bye: 2 },
    { file: "bad.trf", error: { code: "bad-trf", message: expect.stringContaining("not in the squad of team 1") } },
  ]);
});

test("a match and the bye are explained in plain words", async () => {
  const { stdout } = await rookery("pair cup.trf --why");
  expect(stdout).toMatch(/1 +3 +Gamma +1 +1 +Alpha +2/);
  expect(stdout).toContain("Alpha has 2 match points and Gamma has 1.");
  expect(stdout).toContain("Gamma gets White, because its matches so far lean more to Black than those of Alpha.");
  expect(stdout).toContain("Beta has the bye");
});

test("teams are ranked, with the arithmetic of a place", async () => {
  const { stdout } = await rookery("standings cup.trf --teams --tiebreaks BH:MP,EDE,EMGSB --why 3 --json");
  const [{ teams, why }] = jsonLines(stdout);
  expect(teams).toEqual([
    { team: 1, name: "Alpha", rank: 1, matchPoints: 2, gamePoints: 2, tiebreaks: { "BH:MP": 0, EMGSB: 0 } },
    { team: 3, name: "Gamma", rank: 2, matchPoints: 1, gamePoints: 1, tiebreaks: { "BH:MP": 1, EMGSB: 1 } },
    { team: 2, name: "Beta", rank: 3, matchPoints: 0, gamePoints: 0, tiebreaks: { "BH:MP": 2, EMGSB: 0 } },
  ]);
  expect(why).toContain("Alpha is above Gamma on match points, 2 to 1.");
});

test("board prizes, and teams by their best player", async () => {
  const [prizes, best] = await Promise.all([
    rookery("standings cup.trf --teams --boards"),
    rookery("standings cup.trf --teams --best 1 --json"),
  ]);
  expect(prizes.stdout).toMatch(/2 +1 +Pellam, Idris +Alpha +1 +1 +2650/);
  expect(jsonLines(best.stdout)[0].teams.map(({ name, points }) => `${name} ${points}`)).toEqual([
    "Alpha 1",
    "Gamma 0.5",
    "Beta 0",
  ]);
});
