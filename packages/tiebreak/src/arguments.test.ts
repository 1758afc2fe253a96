import { expect, test } from "vitest";
import { eventOf } from "../test/events.js";
import { defaultTiebreaks, explainOrder, parseTiebreaks, standings, TIEBREAK_LISTS, tiebreakInfo } from "./index.js";

const event = eventOf(["a 1-0 b, c U"]);

test.each([
  ["bad-option", 'not "SB"', () => standings(event, "SB")],
  ["bad-option", "not a list", () => standings(event, ["SB"])],
  ["bad-option", 'no option "tieBreaks"', () => standings(event, { tieBreaks: ["SB"] })],
  ["bad-option", "not an object", () => defaultTiebreaks(event)],
  ["unknown-tiebreak", "not an object", () => standings(event, { tiebreaks: [{ code: "SB" }] })],
  ["unknown-tiebreak", "not undefined", () => parseTiebreaks()],
  ["unknown-tiebreak", "not null", () => tiebreakInfo(null)],
  ["unknown-player", "is a string, not 1", () => explainOrder(event, 1, 2)],
  ["bad-tournament", "is not an event", () => standings({ tournament: event })],
  ["bad-tournament", "pointSystem.", () => standings({ ...event, pointSystem: { win: 3, draw: 1, loss: 0 } })],
])("a slip is refused with %s: %s", (code, words, action) => {
  expect(action).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test("one caller cannot change another's default list", () => {
  expect(() => defaultTiebreaks("dutch").push("ARO")).toThrow(TypeError);
  expect(() => Object.assign(TIEBREAK_LISTS, { club: [] })).toThrow(TypeError);
});
