import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addRound, createTournament, recordResult, writeTrf } from "@rookery/tournament";
import { afterAll, describe, expect, test } from "vitest";
import { spawnRookery } from "./process.js";

const players = [
  { id: "ada", name: "Ada", rating: 2000 },
  { id: "ben", name: "=Ben", rating: 1800, birthDate: "2012/00/00" },
  { id: "cy", name: "Cy", rating: 1600 },
  { id: "di", name: "Di" },
];
let event = createTournament({ players, plannedRounds: 2, info: { startDate: "2026/05/01" } });
for (const games of [
  ["ada 0-1 ben", "cy 1-0 di"],
  ["ada +- cy", "di 1/2 ben"],
]) {
  const boards = games.map((game) => game.split(" "));
  event = addRound(event, { boards: boards.map(([white, , black]) => ({ white, black })) });
  for (const [index, [, result]] of boards.entries())
    event = recordResult(event, event.rounds.length, index + 1, result);
}

const folder = mkdtempSync(join(tmpdir(), "rookery-standings-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "a.trf"), writeTrf(event));
writeFileSync(join(folder, "bad.trf"), writeTrf(event).replace("2 w 0", "2 w 9"));
const postponed = recordResult(event, 2, 2, "postponed");
writeFileSync(join(folder, "live.trf"), writeTrf(postponed));
writeFileSync(join(folder, "odd.trf"), `${writeTrf(event)}202 BH,MPVGP`);

const rookery = (command: string) => spawnRookery(command.split(" "), folder).ended;
const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("rookery standings", () => {
  test("gives out prizes, by the file's birth dates too, and shows the arithmetic", async () => {
    // Ben has 1½, Ada and Cy have 1, and Di has ½.
    const prizesOf = async (more: string) =>
      jsonLines((await rookery(`standings a.trf --json --tiebreaks TPN --prizes ${more}`)).stdout)[0];
    const amounts = async (more: string) => (await prizesOf(more)).standings.map(({ prize }) => prize);
    expect(await amounts("100,50,25")).toEqual([100, 37.5, 37.5, 0]);
    expect(await amounts("100,50,25 --share hort")).toEqual([100, 43.75, 31.25, 0]);
    expect(await amounts("20;junior:30;U1700:5;unrated:1 --share none")).toEqual([30, 20, 5, 1]);
    expect((await prizesOf("1,000")).error.code).toBe("bad-prizes");
    const { stdout, stderr } = await rookery("standings a.trf --prizes 100,50,25;jnuior:5");
    expect(stdout).toContain("2nd (50) + 3rd (25) = 75, shared by 2: 37.50 each");
    expect(stderr).toContain("No player has the label jnuior");
  });

  test("gives a line of JSON per file, and goes on after a bad one", async () => {
    const { status, stdout, stderr } = await rookery(
      "standings bad.trf a.trf --json --tiebreaks bh,DE,ARO --edition 2024",
    );
    const [bad, good] = jsonLines(stdout);
    expect(status).toBe(1);
    expect(bad).toEqual({
      file: "bad.trf",
      error: { code: "bad-trf", message: expect.stringMatching(/^Line 8: Round 1/) },
    });
    expect(good.standings.slice(0, 2)).toEqual([
      { player: 2, name: "=Ben", rank: 1, points: 1.5, tiebreaks: { BH: 1.5, ARO: null } },
      { player: 1, name: "Ada", rank: 2, points: 1, tiebreaks: { BH: 2.5, ARO: null } },
    ]);
    expect(stderr).toBe("a.trf: warning: ARO is not used, because some players are unrated.\n");
  });

  test("gives a crosstable as CSV and as a picture", async () => {
    const { stdout } = await rookery("standings a.trf --crosstable --csv --tiebreaks SB --picture a.png");
    expect(stdout.split("\r\n")).toEqual([
      "\ufeff#,Name,Rating,R1,R2,Pts,SB",
      "1,'=Ben,1800,2b1,4b=,1.5,1.25",
      "2,Ada,2000,1w0,3w+,1,1",
      "3,Cy,1600,4w1,2b-,1,0.5",
      "4,Di,,3b0,1w=,0.5,0.75",
      "",
    ]);
    expect(readFileSync(join(folder, "a.png")).toString("latin1", 1, 4)).toBe("PNG");
  });

  test("explains an order", async () => {
    expect((await rookery("standings a.trf --why 3,1")).stdout).toMatch(
      /^Ada is above Cy on Buchholz Cut 1, 1.5 to 0.5\./,
    );
  });

  test("warns a script of unfinished games, and says when a bad tie-break is the file's", async () => {
    const { stdout, stderr } = await rookery("standings live.trf odd.trf --json");
    expect(stderr).toBe("live.trf: warning: Games with no result yet count for nothing: 1.\n");
    expect(jsonLines(stdout)[1].error).toEqual({
      code: "unknown-tiebreak",
      message: expect.stringMatching(/record 202.*"MPVGP".*--tiebreaks/),
    });
  });

  test("says that a picture's path is unwritable", async () => {
    const { stdout } = await rookery("standings a.trf --json --picture missing/a.svg");
    expect(jsonLines(stdout)[0].error.code).toBe("file-unwritable");
  });

  test("names a tie-break that it does not know", async () => {
    expect(await rookery("standings a.trf --tiebreaks BHH")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('"BHH" is not a tie-break'),
    });
  });
});

describe("rookery rate", () => {
  async function changes(flags: string) {
    const [{ players }] = jsonLines((await rookery(`rate a.trf --json${flags}`)).stdout);
    expect(players.map(({ player, before }) => [player, before])).toEqual([
      [1, 2000],
      [2, 1800],
      [3, 1600],
      [4, null],
    ]);
    return players.map(({ change }) => change);
  }

  test("by FIDE's rules skips forfeits and unrated opponents, and gives a junior K = 40", async () => {
    expect(await changes("")).toEqual([-15.2, 30.4, 0, null]);
  });

  test("by Elo takes a K", async () => {
    expect(await changes(" --system elo --k 10")).toEqual([
      expect.closeTo(-7.597, 3),
      expect.closeTo(7.597, 3),
      0,
      null,
    ]);
  });

  test("by Glicko-2 counts a game against a newcomer", async () => {
    expect((await changes(" --system glicko2")).map((change) => change && Math.sign(change))).toEqual([-1, 1, 1, null]);
  });

  test("warns of an option that does nothing, and of unfinished games", async () => {
    expect((await rookery("rate live.trf --json --system glicko2 --k 10 --deviation 60")).stderr).toBe(
      "warning: --k has no effect on glicko2.\nlive.trf: warning: Games with no result yet are not rated: 1.\n",
    );
  });

  test("warns that a junior cannot be told without the year of the event", async () => {
    writeFileSync(join(folder, "undated.trf"), writeTrf({ ...event, info: {} }));
    const { stdout, stderr } = await rookery("rate undated.trf --json");
    expect([jsonLines(stdout)[0].players[1].change, stderr]).toEqual([15.2, expect.stringContaining("Record 042")]);
  });

  test("prints a table", async () => {
    expect((await rookery("rate a.trf")).stdout).toMatch(/2 {2}=Ben +1 +1800 +\+30.4 +1830\n/);
  });
});
