import { expect, it } from "vitest";
import {
  addPlayer,
  addRound,
  addTeamRound,
  createTeamTournament,
  createTournament,
  eventAfterRound,
  recordResult,
  requestBye,
  requestTeamBye,
  takeBackRound,
  takeBackTeamRound,
  teamEventAfterRound,
  withdrawPlayer,
} from "./index.js";

const players = ["ada", "ben", "cy", "di"].map((id, index) => ({ id, rating: 2000 - 100 * index }));
const adaBen = { boards: [{ white: "ada", black: "ben" }], bye: "cy" };
const unknownRound = expect.objectContaining({ code: "unknown-round" });

it.each([
  ["a Swiss with a bye asked for", requestBye(createTournament({ players }), "di", 1, "half-bye")],
  ["an accelerated Swiss", createTournament({ players, plannedRounds: 3, acceleration: { kind: "baku" } })],
  [
    "a chosen accelerated group",
    createTournament({ players, plannedRounds: 3, acceleration: { kind: "baku", lastPlayer: "cy" } }),
  ],
  ["a round robin with a free round", createTournament({ system: "round-robin", players: players.slice(0, 3) })],
])("taking a round back restores %s", (_, before) => {
  expect(takeBackRound(recordResult(addRound(before, adaBen), 1, 1, "1-0"))).toEqual(before);
});

it("gives the event after each round, in which a later leaver has not left", () => {
  const first = withdrawPlayer(recordResult(addRound(createTournament({ players }), adaBen), 1, 1, "1-0"), "ben");
  const boards = [
    { white: "cy", black: "ada" },
    { white: "di", black: "ben" },
  ];
  const second = recordResult(recordResult(addRound(first, { boards }), 2, 1, "0-1"), 2, 2, "+-");
  const last = withdrawPlayer(second, "cy");
  expect(eventAfterRound(last, 2)).toEqual(last);
  expect(eventAfterRound(last, 1)).toEqual(first);
  expect(eventAfterRound(last, 0)).toEqual(createTournament({ players }));
  expect(takeBackRound(last)).toEqual(withdrawPlayer(first, "cy"));
});

it("does both for teams", () => {
  const teams = players.map(({ id }) => ({ id, players: [{ id: `${id}1` }] }));
  const start = requestTeamBye(createTeamTournament({ boards: 1, teams }), "di", 1, "half-bye");
  const first = addTeamRound(start, { matches: adaBen.boards, bye: "cy" });
  const second = addTeamRound(first, { matches: [{ white: "cy", black: "di" }] });
  expect(takeBackTeamRound(second)).toEqual(first);
  expect(teamEventAfterRound(second, 0)).toEqual(start);
  expect(() => takeBackTeamRound(start)).toThrow(unknownRound);
  expect(() => teamEventAfterRound(second, 3)).toThrow(unknownRound);
});

it("refuses a round that is not there", () => {
  const event = createTournament({ players });
  expect(() => takeBackRound(event)).toThrow(unknownRound);
  for (const round of [1, -1, 0.5, "0", undefined]) expect(() => eventAfterRound(event, round)).toThrow(unknownRound);
});

it.each(["½-½", "½", "½–½", "0.5-0.5", "1/2 - 1/2"])("takes %s for a draw", (text) => {
  const event = addRound(createTournament({ players }), adaBen);
  expect(recordResult(event, 1, 1, text)).toEqual(recordResult(event, 1, 1, "1/2"));
});

it("rounds a rating with decimals wherever a player enters", () => {
  const entry = { id: "eve", rating: 1662.51 };
  expect(createTournament({ players: [entry] }).players[0].rating).toBe(1663);
  expect(addPlayer(createTournament(), entry).players[0].rating).toBe(1663);
  expect(createTeamTournament({ boards: 1, teams: [{ id: "ash", players: [entry] }] }).players[0].rating).toBe(1663);
});
