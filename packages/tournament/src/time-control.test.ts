import { expect, test } from "vitest";
import { formatTimeControl, minutesForSixtyMoves, parseTimeControl } from "./index.js";

test.each([
  ["3+2", "3+2", 5],
  ["5 | 0", "5+0", 5],
  ["½+0", "0.5+0", 0.5],
  ["10 mins", "10+0", 10],
  ["15m+10s", "15+10", 25],
  ["G/60;d5", "G/60;d5", 65],
  ["G/25 d/5", "G/25;d5", 30],
  ["G30d5", "G/30;d5", 35],
  ["Game in 45, 5 second delay", "G/45;d5", 50],
  ["G/5;d0", "5+0", 5],
  ["G/90 inc30", "90+30", 120],
  ["G/90;+30", "90+30", 120],
  ["1h30+30", "90+30", 120],
  ["1:30 + 10 from move 1", "90+10", 100],
  ["1:30 plus 15 per move", "90+15", 105],
  ["All moves in 90 minutes, plus 10 seconds per move", "90+10", 100],
  ["40/90, SD/30; +30", "40/90, SD/30; +30", 150],
  ["40/120 SD/30 d10", "40/120, SD/30; d10", 160],
  ["40/2, 20/1, SD/30", "40/120, 20/60, SD/30", 210],
  ["40/120, 60", "40/120, SD/60", 180],
  ["90/40+30+30", "40/90, SD/30; +30", 150],
  [`100'x40+15'+30"`, "40/100, SD/15; +30", 145],
  ["90 min/40 moves + 30 min + 30 sec/move", "40/90, SD/30; +30", 150],
  ["36 moves in 75 minutes, then 15 minutes to finish", "36/75, SD/15", 90],
  [
    "90 minutes for the first 40 moves followed by 30 minutes for the rest of the game with an increment of 30 seconds per move starting from move one",
    "40/90, SD/30; +30",
    150,
  ],
])("%s is %s", (typed, short, minutes) => {
  const control = parseTimeControl(typed);
  expect(control && formatTimeControl(control)).toBe(short);
  expect(minutesForSixtyMoves(control)).toBe(minutes);
  expect(parseTimeControl(short)).toEqual(control);
});

test("a clock is plain data", () => {
  const control = { minutes: 90, moves: 40, later: [{ minutes: 30 }], incrementSeconds: 30 };
  expect(parseTimeControl("40/90, SD/30; +30")).toStrictEqual(control);
});

test.each(["", "fast", "0+0", "3+", "3 2", "-3+2", "3+2+1", "1000+0", "G/60;d5;+30", "SD/30, 40/90", "1 day", "3d"])(
  "%j is no clock",
  (typed) => expect(parseTimeControl(typed)).toBeNull(),
);
