import { expect, test } from "vitest";
import { comingOccurrences, parseOccurrence, parseSchedule } from "./schedule.js";

/** A Monday. Clocks go forward on 14 March in New York, and on 28 March in Oslo. */
const NOW = Date.parse("2027-03-01T12:00:00Z");

function starts(typed: string, count: number, zone = "Europe/Oslo") {
  const found: string[] = [];
  for (const { start } of comingOccurrences(parseSchedule(typed, zone, NOW)!, NOW)) {
    if (found.push(new Date(start).toISOString().slice(5, 16)) === count) break;
  }
  return found.join(" ");
}

function refusal(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return { code: error.code, ...error.details };
  }
}

test.each([
  ["Every Friday at 20:00", "03-05T19:00 03-12T19:00 03-19T19:00 03-26T19:00 04-02T18:00"],
  ["Fridays 8pm America/New_York", "03-06T01:00 03-13T01:00 03-20T00:00"],
  ["20:00 on Tuesdays UTC+2", "03-02T18:00 03-09T18:00"],
  ["Monday 12:30", "03-08T11:30"],
  ["weekly on Mon 19:30", "03-01T18:30 03-08T18:30"],
  ["every other Wednesday 19:00", "03-03T18:00 03-17T18:00 03-31T17:00"],
  ["every 3 weeks on Thursday 19:00", "03-04T18:00 03-25T18:00"],
  ["every Saturday from 20 March 10:00", "03-20T09:00 03-27T09:00"],
  ["first Sunday of the month at 14:00", "03-07T13:00 04-04T12:00 05-02T12:00"],
  ["the last Friday of each month 20:00", "03-26T19:00 04-30T18:00 05-28T18:00"],
  ["Sunday 02:30 UTC", "03-07T02:30"],
])("%s", (typed, expected) => {
  expect(starts(typed, expected.split(" ").length)).toBe(expected);
});

test("an hour that the clocks skip or repeat is refused with its day", () => {
  const code = "hour-not-every-week";
  expect(refusal(() => starts("Sunday 02:30", 1))).toMatchObject({ code, day: "2027-03-28", isSkipped: true });
  const repeated = refusal(() => starts("Sunday 01:30", 1, "America/New_York"));
  expect(repeated).toMatchObject({ code, day: "2027-11-07", isSkipped: false });
  expect(starts("first Sunday of the month 02:30", 1)).toBe("03-07T01:30");
});

test.each([
  ["every day at 20:00", "bad-schedule"],
  ["Monday and Friday 20:00", "bad-schedule"],
  ["every second Friday 20:00", "bad-schedule"],
  ["monthly on Friday 20:00", "bad-schedule"],
  ["Friday 25:00", "bad-schedule"],
  ["Friday 20:00 or so", "bad-schedule"],
  ["Friday", "bad-time"],
  ["Friday at 8", "bad-time"],
  ["Friday midnight", "unclear-time"],
  ["Friday 6 March 20:00", "unclear-time"],
])("%s is refused", (typed, code) => {
  expect(refusal(() => parseSchedule(typed, undefined, NOW))).toMatchObject({ code, typed });
});

test("a day to skip is one of the schedule's that is still to come", () => {
  const schedule = parseSchedule("every other Friday 20:00", "Europe/Oslo", NOW)!;
  for (const typed of ["19 March", "2027-03-19", "Mar 19, 2027"]) {
    expect(parseOccurrence(typed, schedule, NOW).day).toBe("2027-03-19");
  }
  for (const typed of ["12 March", "2027-02-19", "3/5", "Easter", "", "5 March and 19 March"]) {
    expect(
      refusal(() => parseOccurrence(typed, schedule, NOW)),
      typed,
    ).toMatchObject({ code: "not-a-scheduled-day" });
  }
});
