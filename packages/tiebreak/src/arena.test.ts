import { expect, test } from "vitest";
import { arenaStandings } from "./arena.js";

const players = [
  { id: "ada", rating: 1800 },
  { id: "ben", rating: 1600 },
  { id: "cy", rating: null },
];
const againstBen = (...results) => results.map((result) => ({ white: "ada", black: "ben", result }));
const ada = (games, streaks?) => arenaStandings({ players, games, streaks }).find(({ player }) => player === "ada");
const sheet = (games, streaks?) => ada(games, streaks).scores.map(({ points }) => points);

test("two wins double the points, up to and including the first game that is not won", () => {
  expect(sheet(againstBen("1-0", "1-0", "1-0", "1/2", "1-0", "1/2"))).toEqual([2, 2, 4, 2, 2, 1]);
  expect(sheet(againstBen("1-0", "1-0", "0-1", "1-0", "1-0", "1-0"))).toEqual([2, 2, 0, 2, 2, 4]);
  expect(sheet(againstBen("1-0", "1-0", "1-0", "1/2"), false)).toEqual([2, 2, 2, 1]);
  expect([ada(againstBen("1-0", "1-0")).onStreak, ada(againstBen("1-0", "1-0", "1/2")).onStreak]).toEqual([
    true,
    false,
  ]);
});

test("a forfeit is never doubled, builds no streak, and ends only that of the absent player", () => {
  expect(sheet(againstBen("1-0", "+-", "1-0", "+-", "1-0", "-+", "1-0"))).toEqual([2, 2, 2, 2, 4, 0, 2]);
  expect(ada(againstBen("+-"))).toMatchObject({ points: 0, performance: null });
});

test("a draw in under ten moves earns nothing", () => {
  const draws = [19, 20].map((plies) => ({ white: "ada", black: "ben", result: "1/2", plies }));
  expect(sheet(draws)).toEqual([0, 1]);
});

test("performance breaks ties, and those who are still level share a place", () => {
  const games = [
    { white: "ada", black: "cy", result: "1-0" },
    { white: "ben", black: "ada", result: "1-0" },
  ] as const;
  const rows = arenaStandings({ players: [...players, { id: "di" }, { id: "eve", rating: 2000 }], games });
  // Ben: 1800 + 400. Ada: (1900 + 1200) / 2. Cy: 1800 - 400.
  expect(rows.map(({ rank, player, points, performance }) => `${rank} ${player} ${points} ${performance}`)).toEqual([
    "1 ben 2 2200",
    "2 ada 2 1550",
    "3 cy 0 1400",
    "4 eve 0 null",
    "4 di 0 null",
  ]);
});

test.each([
  [{ players, games: againstBen("½") }, "result must be one of"],
  [{ players, games: [{ white: "ada", black: "zed", result: "1-0" }] }, 'not "zed"'],
  [{ players: [...players, { id: "ada" }], games: [] }, "no other player has"],
  [{ players, games: [], streak: false }, 'no "streak"'],
])("bad input is named: %#", (arena, message) => {
  expect(() => arenaStandings(arena)).toThrow(message);
});
