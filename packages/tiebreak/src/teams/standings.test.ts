import {
  addRound,
  addTeamRound,
  adjustTeamPoints,
  createTeamTournament,
  createTournament,
  matchSheet,
  recordBoardResult,
  recordResult,
  setLineup,
} from "@rookery/tournament";
import { expect, test } from "vitest";
import { bestOfTable, boardPrizes, explainTeamOrder, parseTeamTiebreaks, standings, teamStandings } from "../index.js";

function eventOf(ids: string, options = {}) {
  const teams = [...ids].map((id, team) => ({
    id,
    players: [1, 2, 3].map((place) => ({ id: id + place, rating: 2100 - 100 * place - 10 * team })),
  }));
  return createTeamTournament({ teams, boards: 2, ...options });
}

/** A round such as "ab1= c": the White team, the Black team, what the first got on each board, and c has the bye. */
function withRounds(start, ...rounds: string[]) {
  let event = start;
  for (const text of rounds) {
    const items = text.split(" ");
    const matches = items.filter((item) => item.length > 1);
    const bye = items.find((item) => item.length === 1) ?? null;
    event = addTeamRound(event, { matches: matches.map(([white, black]) => ({ white, black })), bye });
    const round = event.rounds.length;
    matches.forEach(([white, , ...results], index) => {
      for (const { board, whiteTeam } of matchSheet(event, round, index + 1).boards.slice(0, results.length)) {
        const result = results[board - 1];
        const score = result === "=" ? "1/2" : (result === "1") === (whiteTeam === white) ? "1-0" : "0-1";
        event = recordBoardResult(event, round, index + 1, board, score);
      }
    });
  }
  return event;
}

const order = (event, tiebreaks?) =>
  teamStandings(event, { tiebreaks })
    .rows.map(({ rank, team }) => rank + team.id)
    .join(" ");

const swiss = withRounds(eventOf("abcde"), "ab1= dc1= e", "ac11 be== d");

test("a Swiss's values, worked by hand", () => {
  const { rows } = teamStandings(swiss, { tiebreaks: "BH:MP,BH:GP/C1,EMGSB,EGMSB,BC,MPvGP,SSSC" });
  const valuesOf = (id: string) => Object.values(rows.find(({ team }) => team.id === id).tiebreaks);
  // Team a beat b (1 MP, 1.5 GP) by 1.5, and c (0 MP, 0.5 GP) by 2. SSSC divides by 4 MP / 2 GP.
  expect(valuesOf("a")).toEqual([1 + 0, 1.5, 1 * 1.5 + 0 * 2, 1.5 * 2 + 0.5 * 2, 2 + 2 * 1.5, 3.5, 3.5 + 1 / 2]);
  // Team d (3 MP, 2.5 GP) beat c. Its bye is a dummy capped at two draws, and a win on each board.
  expect(valuesOf("d")).toEqual([0 + 2, 2, 0 * 1.5 + 2 * 1, 0.5 * 2 + 2 * 1, 2 + 2 * 1.5, 2.5, 2.5 + 2 / 2]);
});

test("a drawn match stays drawn, unless the boards are to decide it", () => {
  const match = withRounds(eventOf("ab", { system: "match" }), "ab01");
  expect(order(match)).toBe("1a 1b");
  for (const code of ["BC", "TBR", "BBE", "EDEBT", "EDEBB", "EDET", "EDEB"]) expect(order(match, code)).toBe("1b 2a");
  expect(order(match, "EDE")).toBe("1a 1b");
  expect(explainTeamOrder(match, "a", "b", { tiebreaks: "EDE,BC" })).toMatchObject({
    teams: ["b", "a"],
    level: [{ code: "PTS:GP" }, { code: "EDE", comparisons: [{ score: "gamePoints" }, { score: "matchPoints" }] }],
    decider: { workings: [{ value: 1, boardPoints: [1, 0] }, { value: 2 }] },
  });
});

test("board count does not reward the team with fewer game points", () => {
  expect(order(withRounds(eventOf("abcd"), "ab11 cd1="), "BC")).toBe("1a 1c 3b 3d");
});

test("a league counts matches as they finish, and deductions at once", () => {
  let league = withRounds(eventOf("abcd", { system: "round-robin" }), "ad bc11", "dc1= ab1", "bd ca");
  league = adjustTeamPoints(league, "b", { matchPoints: -1 });
  const { rows, round, unfinishedMatches, dropped } = teamStandings(league, { tiebreaks: "MPvGP,BH" });
  expect(rows.map((row) => [row.team.id, row.won, row.lost, row.matchPoints, row.gamePoints])).toEqual([
    ["d", 1, 0, 2, 1.5],
    ["b", 1, 0, 1, 2],
    ["a", 0, 0, 0, 1],
    ["c", 0, 2, 0, 0.5],
  ]);
  expect([round, unfinishedMatches, dropped]).toEqual([2, 2, [{ code: "BH", reason: "round-robin" }]]);
});

test("codes are read as people type them, and wrong ones are refused", () => {
  expect(parseTeamTiebreaks("emgsb-c1; mpvgp bh:gp/m1, SSSC/K3")).toEqual(["EMGSB/C1", "MPvGP", "BH:GP/M1", "SSSC/K3"]);
  for (const code of ["ARO", "BC:MP", "BH:XP"]) expect(() => parseTeamTiebreaks(code)).toThrow("not a team tie-break");
  expect(() => parseTeamTiebreaks("TBR/C1")).toThrow(expect.objectContaining({ code: "bad-modifier" }));
  const wide = withRounds(eventOf("ab", { boards: 3 }), "ab111");
  expect(teamStandings(wide, { tiebreaks: "SSSC" }).dropped).toEqual([{ code: "SSSC", reason: "no-divisor" }]);
});

test("board prizes go by games at the board, and a player competes where they played most", () => {
  let event = setLineup(withRounds(eventOf("abcd"), "ab1= cd1=", "ac0= bd=0", "ad bc"), 3, "a", ["a2", "a3"]);
  event = recordBoardResult(recordBoardResult(event, 3, 1, 1, "1-0"), 3, 2, 1, "+-");
  const listed = (prizes) =>
    prizes.map(({ rows }) => rows.map(({ player, points }) => `${player.id}:${points}`).join(" "));
  expect(listed(boardPrizes(event))).toEqual(["c1:2 a1:1 b1:0.5 d1:0.5", "a2:2 d2:1.5 c2:1 b2:0.5"]);
  // d2 has 75% (+193) against 1880 and 1890. a2 has 67% (+125) against 1890, 1880 and 1970.
  const [first, second] = boardPrizes(event, { by: "performance" })[1].rows;
  expect([first.player.id, first.performance, second.player.id, second.performance]).toEqual(["d2", 2078, "a2", 2038]);
  expect(listed(boardPrizes(event, { leastGames: 3 }))).toEqual(["d1:0.5", "a2:2"]);
});

test("a team table over an individual event adds up each group's best, and breaks ties by their places", () => {
  let event = createTournament({ players: [..."abcdef"].map((id) => ({ id })), tiebreaks: ["TPN"] });
  event = addRound(event, { boards: ["ab", "cd", "ef"].map(([white, black]) => ({ white, black })) });
  event = recordResult(recordResult(recordResult(event, 1, 1, "1-0"), 1, 2, "1/2"), 1, 3, "0-1");
  const groups = ["f", "abe", "cd"].map((name) => ({ name, players: [...name] }));
  const table = bestOfTable(standings(event), groups, 2).map((row) => [
    row.rank,
    row.group.name,
    row.points,
    row.places,
  ]);
  // The places are a, f, c, d, b, e.
  expect(table).toEqual([
    [1, "abe", 1, 1 + 5],
    [2, "cd", 1, 3 + 4],
    [3, "f", 1, 2 + 7],
  ]);
  expect(() => bestOfTable(standings(event), [{ name: "x", players: ["z"] }], 2)).toThrow('"z"');
});
