import { expect, test } from "vitest";
import { eloChange, fideChange, fideK, GLICKO2_START, glicko2Update, replayRatings } from "./index.js";

const games = [{ opponent: 1600, score: 1 }];
const players = [
  { id: "1", rating: 1500 },
  { id: "2", rating: null },
];
const win = { white: "1", black: "2", score: 1 };
const replay = (change) => replayRatings({ system: "glicko2", players, events: [win], ...change });
const withSecond = (fields) => replay({ players: [players[0], { ...players[1], ...fields }] });

test.each([
  ["rating", 'not "1500"', () => eloChange("1500", [], 20)],
  ["k", "not undefined", () => eloChange(1500, games)],
  ["games", "a list, not an object", () => eloChange(1500, games[0], 20)],
  ["games", "{ opponent, score }, not 1600", () => eloChange(1500, [1600], 20)],
  ["opponent", "not null", () => fideChange(1500, [{ opponent: null, score: 1 }], 20)],
  ["score", 'not "1"', () => fideChange(1500, [{ opponent: 1600, score: "1" }], 20)],
  ["options", 'not "rapid"', () => fideChange(1500, games, 20, "rapid")],
  ["time", "Use timeControl", () => fideChange(1500, games, 20, { time: "rapid" })],
  ["timeControl", 'not "bullet"', () => fideChange(1500, games, 20, { timeControl: "bullet" })],
  ["player", "not 2450", () => fideK(2450)],
  ["player", "not undefined", () => glicko2Update(undefined, [])],
  ["options", "not 0.3", () => glicko2Update(GLICKO2_START, [], 0.3)],
  ["opponentDeviation", "not undefined", () => glicko2Update(GLICKO2_START, games)],
  ["request", "not undefined", () => replayRatings()],
  ["players", "a list", () => replay({ players: replay({}) })],
  ["events", "a list", () => replay({ events: undefined })],
  ["id", "In players[1]: Expected id to be a string, not 2", () => withSecond({ id: 2 })],
  ["id", 'Two players have the id "1"', () => withSecond({ id: "1" })],
  ["peak", "In players[1]", () => withSecond({ peak: Number.NaN })],
  ["lastPlayed", 'not "2026-05-01"', () => withSecond({ lastPlayed: "2026-05-01" })],
  ["white", "a string, not 1", () => replay({ events: [{ ...win, white: 1 }] })],
  ["score", "In events[1]", () => replay({ events: [win, { ...win, score: "1-0" }] })],
  ["at", "not a Date", () => replay({ events: [{ ...win, at: new Date(0) }] })],
  ["event", "In events[0]", () => replay({ events: [null] })],
  ["setRating", "not NaN", () => replay({ events: [{ player: "1", setRating: Number.NaN }] })],
])("a bad %s is named: %s", (field, words, action) => {
  const details = expect.objectContaining({ field });
  expect(action).toThrow(
    expect.objectContaining({ code: "bad-input", details, message: expect.stringContaining(words) }),
  );
});
