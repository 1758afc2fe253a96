import { expect, test } from "vitest";
import * as event from "../index.js";

const { formatTimeControl, parseTimeControl, readSchedule, readTrf, reportGaps, withSchedule, writeTrf } = event;

const players = [{ id: "a", fideId: "1503014", federation: "NOR" }, { id: "b", fideId: "0" }, { id: "absent" }];
const paired = event.addRound(event.requestBye(event.createTournament({ players }), "absent", 1, "zero-bye"), {
  boards: [{ white: "a", black: "b" }],
});

test.each([
  ["40/100, SD/15; +30", "222 40/6000+30:900+30"],
  ["180+2", "222 10800+2"],
  ["G/60;d5", undefined],
])("dates and the clock %s are written in FIDE's forms, and read back", (clock, coded) => {
  const days = { start: "2026-05-02", end: "2026-05-03", rounds: ["2026-05-02"] };
  const schedule = { ...days, timeControl: parseTimeControl(clock) };
  const text = writeTrf({ ...paired, info: withSchedule({}, schedule) });
  const lines = text.split("\r\n");
  expect(lines).toEqual(expect.arrayContaining(["042 2026/05/02", "052 2026/05/03", `${"132".padEnd(91)}26/05/02`]));
  expect(lines.find((line) => line.startsWith("222"))).toBe(coded);
  expect(readSchedule(readTrf(text).tournament.info)).toEqual(schedule);
});

test.each([
  ["180+2", "3+2"],
  ["5400+30", "90+30"],
  ["120", "120+0"],
  ["40/120, 60", "40/120, SD/60"],
  ["moves/time, increment", null],
])("record 122 with %s is %s", (written, meant) => {
  const { timeControl } = readSchedule({ timeControl: written });
  expect(timeControl && formatTimeControl(timeControl)).toBe(meant);
});

test("a day that does not exist is unknown", () => {
  expect(readSchedule({ startDate: "2026/02/30" }).start).toBeNull();
});

test("a report's gaps are named, and nothing is asked of somebody who never played", () => {
  expect(reportGaps(paired).results).toEqual([1]);
  const played = { ...event.recordResult(paired, 1, 1, "1-0"), info: { city: "Oslo", startDate: "2026/05/02" } };
  expect(reportGaps(played)).toEqual({
    info: ["federation", "endDate", "chiefArbiter", "timeControl"],
    roundDates: [1],
    results: [],
    fideIds: ["b"],
    federations: ["b"],
  });
});
