import { Engine } from "@rookery/core/search";
import { expect, test } from "vitest";
import { tryMove } from "./attempt.js";
import { minePuzzles, verifyPuzzle } from "./mine.js";

const engine = new Engine();
/** Black is a queen and more ahead, so only the mate will do. */
const SACRIFICE = "2r3k1/5ppp/8/8/7q/8/q3QPPP/4R1K1 w - - 0 1";

test("a puzzle runs to its mate, and says whether the player missed it", () => {
  expect(verifyPuzzle(engine, { startFen: SACRIFICE, moves: ["e2e8", "c8e8", "e1e2"] }, 0)).toMatchObject({
    solution: ["e2e8", "c8e8", "e1e8"],
    themes: ["mateIn2", "backRankMate"],
    missed: true,
  });
  expect(verifyPuzzle(engine, { startFen: SACRIFICE, moves: ["e2e8", "c8e8"] }, 0)).toMatchObject({ missed: false });
});

test("a position with two ways to win is no puzzle", () => {
  expect(verifyPuzzle(engine, { startFen: "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", moves: [] }, 0)).toBeNull();
});

test("a mate that is missed in a game long won is a puzzle, and one that is found is none", () => {
  const startFen = "6k1/5ppp/8/8/8/8/2Q2PPP/R5K1 b - - 0 1";
  const mined = (...moves: string[]) => minePuzzles(engine, { startFen, moves: ["g8h8", ...moves] });
  expect(mined("h2h3", "h7h6")).toMatchObject([
    { plies: 1, themes: expect.arrayContaining(["mateIn1"]), missed: true },
  ]);
  expect(mined("c2c8")).toEqual([]);
});

test("an answer is the solution's move, or any mate", () => {
  const puzzle = { fen: SACRIFICE, solution: ["e2e8", "c8e8", "e1e8"] };
  expect(tryMove(puzzle, 0, "e2e8")).toEqual({ outcome: "right", reply: "c8e8" });
  expect(tryMove(puzzle, 2, "e1e2")).toEqual({ outcome: "wrong" });
  expect(tryMove({ fen: "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", solution: ["a1a8"] }, 0, "b1b8")).toEqual({
    outcome: "solved",
  });
});
