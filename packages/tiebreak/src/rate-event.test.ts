import { addRound, createTournament, recordResult } from "@rookery/tournament";
import { expect, it } from "vitest";
import { rateEvent } from "./index.js";

const players = [
  { id: "ada", rating: 1800 },
  { id: "ben", rating: 1800, birthDate: "2012/01/01" },
  { id: "cy", rating: 1600 },
  { id: "di", rating: 1500 },
  { id: "eve" },
];
const boards = [
  { white: "ada", black: "ben" },
  { white: "cy", black: "di" },
];
const paired = addRound(createTournament({ players, info: { startDate: "2026/05/01" } }), { boards, bye: "eve" });
const event = recordResult(recordResult(paired, 1, 1, "1-0"), 1, 2, "+-");
const ratingsAfter = (options) => rateEvent(event, options).map(({ after }) => after);

it("rates the games that were played, with a junior's K for a junior", () => {
  expect(rateEvent(event).map(({ player, games, change, after }) => [player.id, games, change, after])).toEqual([
    ["ada", 1, 10, 1810],
    ["ben", 1, -20, 1780],
    ["cy", 0, 0, 1600],
    ["di", 0, 0, 1500],
    ["eve", 0, null, null],
  ]);
});

it("takes one K for all, or each player's own", () => {
  expect(ratingsAfter({ system: "elo", k: 32 })).toEqual([1816, 1784, 1600, 1500, null]);
  expect(ratingsAfter({ k: ({ id }) => (id === "ada" ? 40 : 10) })).toEqual([1820, 1795, 1600, 1500, null]);
});

it.each([{ system: "uscf" }, { K: 20 }, { k: -1 }, { k: () => "20" }, { deviation: -1 }, { timeControl: "bullet" }])(
  "refuses %j",
  (options) => {
    expect(() => rateEvent(event, options)).toThrow(expect.objectContaining({ code: "bad-option" }));
  },
);
