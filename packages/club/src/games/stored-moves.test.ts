import { replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { readMoves, writeMoves } from "./stored-moves.js";

const timed = (moves: string, playedAt = 0) => replay(moves.split(" ")).history.map((move) => ({ ...move, playedAt }));
/** As another process would write it, with nothing remembered. */
const rowOf = (history: ReturnType<typeof timed>) => ({ id: "game", state: "live", ...writeMoves("other", history) });

test("a move that is added is stored as the whole list would be", () => {
  const whole = timed("e2e4 e7e5 g1f3");
  const known = readMoves(rowOf(whole.slice(0, 2)));
  expect(rowOf(whole)).toMatchObject(writeMoves("game", [...known, whole[2]]));
  expect(writeMoves("game", known).moves).toBe("e2e4 e7e5");
});

test("what is remembered gives way to the row, after a failed commit or another process's change", () => {
  const before = timed("e2e4 e7e5");
  writeMoves("game", [...readMoves(rowOf(before)), timed("e2e4 e7e5 g1f3")[2]]);
  expect(readMoves(rowOf(before))).toEqual(before);
  const playedAgain = timed("e2e4 e7e5", 1000);
  expect(readMoves(rowOf(playedAgain))).toEqual(playedAgain);
});
