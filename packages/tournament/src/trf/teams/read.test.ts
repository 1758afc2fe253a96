import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as event from "../../index.js";

const FILE = readFileSync(new URL("../../../test/fixtures/team-bye.trf", import.meta.url), "utf8")
  .replaceAll("\r", "")
  .trimEnd();
const scores = (teams) => event.teamHistories(teams).map((each) => [each.matchPoints, each.gamePoints]);
const plus = (...lines: string[]) => [FILE, ...lines].join("\n");

test("a match is put together from its players' games, and the lists name teams", () => {
  const text = plus("240 Z   2    1", "260   2   3    1    3", "299    -1.0        001    1");
  const { tournament, warnings } = event.readTeamTrf(text);
  expect(warnings).toEqual([]);
  expect(scores(tournament)).toEqual([
    [1, 2],
    [0, 0],
    [1, 1],
  ]);
  expect(tournament).toMatchObject({
    system: "swiss",
    colorType: "none",
    requestedByes: [{ team: "1", round: 2, kind: "zero-bye" }],
    keepApart: [{ teams: ["1", "3"], firstRound: 2, lastRound: 3 }],
  });
  expect(event.matchSheet(tournament, 1, 1).white.lineup).toEqual(["1", "2"]);
});

test("a name that is padded by its bytes reads like any other", () => {
  const { tournament } = event.readTeamTrf(FILE.replace("Alpha   ", "Ålphå "));
  expect(tournament.teams[0]).toMatchObject({ name: "Ålphå", shortName: "ALP", players: ["1", "2"] });
});

test("a ruler that counts from 0 is not the event's name", () => {
  expect(event.readTeamTrf(plus("0123456789".repeat(9))).tournament.name).toBe("Harbour Team Cup");
});

test("totals may be blank or all zero, and may leave a deduction out", () => {
  const withTotals = (text: string) => FILE.replace(/(?<=^310.{50}).{14}/gm, text);
  for (const text of [withTotals(" ".repeat(14)), withTotals("    0.0    0.0")])
    expect(scores(event.readTeamTrf(text).tournament)).toEqual(scores(event.readTeamTrf(FILE).tournament));
  const deducted = plus("299    -1.0        001    1");
  for (const text of [deducted, deducted.replace("2.0    2.0", "1.0    2.0")])
    expect(scores(event.readTeamTrf(text).tournament)[0]).toEqual([1, 2]);
});

test("a bye that only record 802 has counts", () => {
  const text = FILE.replace(/\n240.*/, "\n802   3 GAM      1    1.0   HPB    1.0").replaceAll("- H", "- -");
  expect(event.readTeamTrf(text).tournament.rounds[0].byes).toEqual([{ team: "3", kind: "half-bye" }]);
});

test.each([
  ["inTwoTeams", 13, FILE.replace("   5    6\n", "   5    6    1\n")],
  ["unknownPlayer", 13, FILE.replace("   5    6\n", "   5    9\n")],
  ["teamNumberTaken", 13, FILE.replace("310   3", "310   2")],
  ["badSquadColumns", 11, FILE.replace("  1     1    2", "  1 1 2")],
  ["inNoTeam", 8, FILE.replace("     3    4\n", "     3\n")],
  ["teamMatesMeet", 5, FILE.replace("     1    2\n", "     1    3\n").replace("     3    4\n", "     2    4\n")],
  ["twoOpponents", 8, FILE.replace("     3    4\n", "     3\n").replace("   5    6\n", "   5    4\n")],
  ["boardsDisagree", 5, FILE.replace("     3    4\n", "     4    3\n")],
  ["tooManyBoards", 11, FILE.replace("352 WB", "352 W")],
  ["badBoardColors", 4, FILE.replace("352 WB", "352 WX")],
  ["otherTeamPoints", 11, FILE.replace("2.0    2.0", "2.0    1.5")],
  ["otherTeamPoints", 11, plus("299    -1.0        001    1").replace("2.0    2.0", "0.0    2.0")],
  ["notInSquad", 15, plus("300   1   1   2    1    5")],
  ["onTwoBoards", 15, plus("300   1   1   2    1    1")],
  ["notInLineup", 15, plus("300   1   1   2    1 0000")],
  ["unknownTeam", 15, plus("330 +-   2   1   7")],
  ["forfeitDisagrees", 15, plus("330 +-   1   1   2")],
  ["byeAndMatch", 15, plus("320  1.0  1.0   1")],
  ["badMatchPoints", 15, plus("362 TX 2.0")],
  ["noTeams", undefined, FILE.replace(/^310.*\n/gm, "").replace(/\n240.*/, "")],
])("records that contradict each other are refused: %s", (reason, line, text) => {
  const details = expect.objectContaining(line ? { reason, line } : { reason });
  expect(() => event.readTeamTrf(text)).toThrow(expect.objectContaining({ code: "bad-trf", details }));
});

function league() {
  const teams = ["a", "b", "c", "d", "e"].map((id, index) => ({
    id,
    name: `${id} of the Ångström Chess and Draughts Society`,
    players: [1, 2, 3].slice(0, index === 3 ? 1 : 3).map((board) => ({ id: id + board })),
  }));
  let teamEvent = event.createTeamTournament({ teams, boards: 2, primary: "gamePoints", tiebreaks: ["EDE", "BC"] });
  const matches = (...pairs: string[]) => pairs.map(([white, black]) => ({ white, black }));
  teamEvent = event.addTeamRound(teamEvent, { matches: matches("dc", "ba"), bye: "e" });
  teamEvent = event.addTeamRound(teamEvent, { matches: matches("eb", "ca"), bye: "d" });
  teamEvent = event.setLineup(teamEvent, 1, "a", ["a3", "a1"]);
  teamEvent = event.recordBoardResult(teamEvent, 1, 1, 1, "1-0");
  teamEvent = event.recordBoardResult(teamEvent, 1, 2, 2, "==");
  teamEvent = event.forfeitMatch(teamEvent, 2, 1, "-+");
  teamEvent = event.adjustTeamPoints(teamEvent, "e", { matchPoints: -1, gamePoints: -10, reason: "No show" });
  return event.withdrawTeam(event.requestTeamBye(teamEvent, "a", 4, "half-bye"), "e");
}

test("an event under way reads back as it was written, and keeps its scores without the notes", () => {
  const text = event.writeTeamTrf(league());
  const { tournament, warnings } = event.readTeamTrf(text);
  expect([tournament, warnings]).toEqual([league(), []]);
  expect(text.split("\r\n")).toEqual(
    expect.arrayContaining([
      "192 FIDE_TEAM_TYPEA_GP_MP",
      "202 EDE,BC",
      "300   1   1   2    3    1",
      "300   1   4   3   10 0000",
      "320  1.0  1.0   5   4",
      "330 -+   2   5   2",
      "240 Z   3    5",
    ]),
  );
  const bare = event.readTeamTrf(text.replace(/^### Rookery-teams.*/gm, "")).tournament;
  expect(scores(bare)).toEqual(scores(league()));
});

test("a player who faced an empty board has + or -, and reads back so", () => {
  const absent = event.recordBoardResult(league(), 1, 1, 2, "--");
  for (const [teams, cell] of [
    [league(), "0000 - +"],
    [absent, "0000 - -"],
  ] as const) {
    const text = event.writeTeamTrf(teams);
    expect(text).toMatch(new RegExp(`^001    8 .{82}${cell.replace("+", "[+]")}`, "m"));
    expect(scores(event.readTeamTrf(text).tournament)).toEqual(scores(teams));
  }
});

test("an edited record holds against its note", () => {
  const { tournament, warnings } = event.readTeamTrf(
    event.writeTeamTrf(league()).replace("310   1 a of", "310   1 Z of"),
  );
  expect(tournament.teams[0].name).toMatch(/^Z of/);
  expect(warnings.map(({ details }) => details.reason)).toEqual(["outdatedNote"]);
});

test("a slip of one character anywhere in the team records is read, or refused with its line", () => {
  const text = event.writeTeamTrf(league()).replace(/^### Rookery .*\r\n/gm, "");
  const [first, last] = [text.indexOf("310 "), text.indexOf("### Rookery-teams")];
  const reasons = new Set();
  for (let at = first; at < last; at += 3) {
    if (text.startsWith("   ", at)) continue;
    try {
      event.readTeamTrf(text.slice(0, at) + "0 2x9"[at % 5] + text.slice(at + 1, last));
    } catch (error) {
      expect(error).toMatchObject({ code: "bad-trf", details: { line: expect.any(Number) } });
      reasons.add(error.details.reason);
    }
  }
  expect(reasons.size).toBeGreaterThan(4);
});
