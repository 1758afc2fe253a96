import { expect, test } from "vitest";
import { pairArena } from "./arena.js";

/** Letters, in the order of the table. */
const waiting = (ids: string, more = {}) => [...ids].map((id, index) => ({ id, place: index + 1, ...more[id] }));
const played = (text = "") => (text.match(/\w\w/g) ?? []).map(([white, black]) => ({ white, black }));
const paired = (players, games?) =>
  pairArena(players, played(games))
    .map(({ white, black }) => white + black)
    .join(" ");

test("neighbors in the table meet, but never their last opponent", () => {
  expect(paired(waiting("abcdef"))).toBe("ba dc fe");
  expect(paired(waiting("abcd"), "ab dc")).toBe("ca bd");
  expect(paired(waiting("ab"), "ab")).toBe("");
  expect([paired([]), paired(waiting("a"))]).toEqual(["", ""]);
});

test("a bar is lifted between two overdue players, and only for want of another game", () => {
  const overdue = { overdue: true, waited: 60 };
  expect(paired(waiting("ab", { a: overdue, b: overdue }), "ab")).toBe("ba");
  expect(paired(waiting("ab", { a: overdue }), "ab")).toBe("");
  expect(paired(waiting("abc", { a: overdue, b: overdue }), "ab")).toBe("bc");
});

test("of an odd number, the one who came last waits", () => {
  expect(paired(waiting("abc", { a: { waited: 9 }, b: { waited: 1 }, c: { waited: 5 } }))).toBe("ca");
});

test("nobody gets one color a fourth time running", () => {
  expect(paired(waiting("ab"), "ax ay az bx by bz")).toBe("");
  // By the count alone, a would be due White.
  expect(paired(waiting("ab"), "xa ya za xa ya ax ay az bx")).toBe("ba");
});

test("over a long arena of seven, games and colors are shared evenly, and all meet", () => {
  const ids = [..."abcdefg"];
  const games = [];
  const lastWave = {};
  for (let wave = 1; wave <= 70; wave++) {
    const players = ids.map((id, index) => ({ id, place: index + 1, waited: wave - (lastWave[id] ?? 0) }));
    const boards = pairArena(players, games);
    expect(new Set(boards.flatMap(Object.values)).size).toBe(6);
    for (const id of boards.flatMap(Object.values)) lastWave[id] = wave;
    games.push(...boards);
  }
  for (const id of ids) {
    const [whites, blacks] = ["white", "black"].map((color) => games.filter((game) => game[color] === id).length);
    expect(whites + blacks).toBeGreaterThanOrEqual(50);
    expect(Math.abs(whites - blacks)).toBeLessThanOrEqual(3);
  }
  expect(new Set(games.map((game) => Object.values(game).sort().join())).size).toBe(21);
});

test("bad input is named", () => {
  expect(() => pairArena(waiting("aa"), [])).toThrow("no other player has");
  expect(() => pairArena([{ id: "a", rank: 1 }], [])).toThrow('no "rank"');
  expect(() => pairArena(waiting("ab"), [null])).toThrow("games must be");
});
