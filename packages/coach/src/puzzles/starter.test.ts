import { replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { gradePuzzle } from "./grade.js";
import { explainPuzzle } from "./posed.js";
import { starterPuzzles } from "./starter.js";

test("starter puzzles are legal, end with the solver's move, and have a level and a reason", () => {
  const puzzles = starterPuzzles().filter((_puzzle, index, all) => index % Math.ceil(all.length / 100) === 0);
  expect(puzzles.length).toBeGreaterThan(0);
  for (const puzzle of puzzles) {
    const { level, startFen, error, solution } = puzzle;
    expect([level >= 1 && level <= 12, solution.length % 2], startFen).toEqual([true, 1]);
    const played = replay([error, ...solution], startFen).history.map(({ san }) => san);
    expect(played, startFen).toContain(explainPuzzle(puzzle).reason?.move);
  }
});

test("no starter puzzle of one move is served as a hard one", () => {
  expect(starterPuzzles().filter(({ level, solution }) => level > 4 && solution.length === 1)).toEqual([]);
});

test("a queen that hangs is graded lower than a queen's sacrifice", () => {
  const hanging = { startFen: "3qk3/8/8/8/8/4P3/8/4K3 b - - 0 1", error: "d8d4", solution: ["e3d4"], sequel: [] };
  const startFen = "2r3k1/5ppp/8/7q/8/8/q3QPPP/4R1K1 b - - 0 1";
  expect(gradePuzzle(hanging)).toBeLessThanOrEqual(2);
  const sacrifice = { startFen, error: "h5h4", solution: ["e2e8", "c8e8", "e1e8"], sequel: [] };
  expect(gradePuzzle(sacrifice)).toBeGreaterThan(2);
});
