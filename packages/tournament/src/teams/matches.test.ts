import { expect, test } from "vitest";
import * as event from "../index.js";

const squad = (id: string, size: number) => ({
  id,
  players: Array.from({ length: size }, (_, index) => ({ id: `${id}${index + 1}` })),
});
const empty = event.createTeamTournament({ boards: 3, teams: [squad("a", 4), squad("b", 3), squad("c", 2)] });
const paired = event.addTeamRound(empty, { matches: [{ white: "a", black: "b" }], bye: "c" });
const begun = event.recordBoardResult(paired, 1, 1, 2, "1-0");
const scores = (teams) => event.teamHistories(teams).map((each) => [each.matchPoints, each.gamePoints]);

test("colors alternate down the boards, and a result belongs to the pieces", () => {
  const { boards, white, black, isFinished } = event.matchSheet(begun, 1, 1);
  expect(boards.map((board) => `${board.white}-${board.black}`)).toEqual(["a1-b1", "b2-a2", "a3-b3"]);
  expect([white.gamePoints, black.gamePoints, black.matchPoints, isFinished]).toEqual([0, 1, 0, false]);
  // With the two open games drawn, b would win 2-1.
  expect(event.teamHistories(begun)[1].pairingScore).toEqual({ matchPoints: 2, gamePoints: 2 });
});

test("a team event that was stored as version 1 still opens", async () => {
  const { default: stored } = await import("../../test/fixtures/teams-version-1.json", { with: { type: "json" } });
  const opened = event.parseTeamTournament(stored);
  expect(event.matchSheet(opened, 1, 1).white.lineup).toEqual(["a1", "a3"]);
  // The first won by 1½ to ½ and is docked ½. The third had the bye.
  expect(scores(opened)).toEqual([
    [2, 1],
    [0, 0.5],
    [1, 1],
  ]);
});

test("the default line-up follows the squad until the match has a result", () => {
  const reordered = (teams) => event.setSquad(teams, "a", squad("a", 4).players.reverse());
  expect(event.matchSheet(reordered(paired), 1, 1).white.lineup).toEqual(["a4", "a3", "a2"]);
  expect(event.matchSheet(reordered(begun), 1, 1).white.lineup).toEqual(["a1", "a2", "a3"]);
});

test("an empty board is forfeited, and can still be filled", () => {
  const short = event.recordBoardResult(event.setLineup(begun, 1, "b", ["b1", "b2"]), 1, 1, 1, "1/2");
  expect(scores(short)).toEqual([
    [1, 1.5],
    [1, 1.5],
    [1, 1.5],
  ]);
  expect(event.individualEvent(short).rounds[0].byes).toEqual([{ player: "a3", kind: "full-bye" }]);
  expect(event.matchSheet(event.setLineup(short, 1, "b", ["b1", "b2", "b3"]), 1, 1).isFinished).toBe(false);
});

test("a later match is forfeited and points are deducted while an earlier one waits", () => {
  let league = event.addTeamRound(paired, { matches: [{ white: "c", black: "a" }] });
  league = event.adjustTeamPoints(event.forfeitMatch(league, 2, 1, "+-"), "a", { matchPoints: -1 });
  expect(scores(event.parseTeamTournament(JSON.parse(JSON.stringify(league))))).toEqual([
    [-1, 0],
    [0, 0],
    [3, 4.5],
  ]);
  expect(event.teamHistories(league)[2].rounds[1]).toMatchObject({ outcome: "forfeit-win", met: false });
  expect(scores(event.forfeitMatch(league, 2, 1, "--"))[2]).toEqual([1, 1.5]);
  expect(event.matchSheet(event.forfeitMatch(league, 2, 1, "*"), 2, 1).isFinished).toBe(false);
});

test.each([
  ["player-in-two-teams", "both a and d", () => event.addTeam(empty, { id: "d", players: [{ id: "a2" }] })],
  ["duplicate-team", '"a"', () => event.addTeam(empty, { id: "a" })],
  ["duplicate-player", "twice", () => event.setSquad(empty, "a", [{ id: "x" }, { id: "x" }])],
  ["not-in-squad", "b1", () => event.setLineup(paired, 1, "a", ["b1"])],
  ["not-in-squad", "a2", () => event.setSquad(begun, "a", [{ id: "a1" }, { id: "a3" }])],
  ["bad-lineup", "two boards", () => event.setLineup(paired, 1, "a", ["a1", "a1"])],
  ["bad-lineup", "4 boards", () => event.setLineup(paired, 1, "a", ["a1", "a2", "a3", "a4"])],
  ["board-played", "Board 2", () => event.setLineup(begun, 1, "a", ["a1", "a4", "a3"])],
  ["board-played", "Board 2", () => event.setLineup(begun, 1, "a", ["a1"])],
  ["board-played", "Board 2", () => event.forfeitMatch(begun, 1, 1, "+-")],
  ["bad-result", "empty", () => event.recordBoardResult(event.setLineup(paired, 1, "a", []), 1, 1, 1, "1-0")],
  ["unknown-match", "c has no", () => event.setLineup(paired, 1, "c", [])],
  ["unknown-team", '"z"', () => event.addTeamRound(empty, { matches: [{ white: "a", black: "z" }] })],
  ["bad-tournament", "twice", () => event.addTeamRound(empty, { matches: [{ white: "a", black: "b" }], bye: "a" })],
  ["round-already-paired", "1", () => event.addTeamRound(paired, { round: 1, matches: [] })],
  ["bad-tournament", '"bords"', () => event.createTeamTournament({ bords: 4 })],
  ["bad-tournament", "not a team event", () => event.teamHistories(event.createTournament())],
])("a slip is refused with %s: %s", (code, culprit, action) => {
  expect(action).toThrow(expect.objectContaining({ code, message: expect.stringContaining(culprit) }));
});
