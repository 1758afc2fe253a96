import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyTournament } from "../test/arbitrary.js";
import {
  addPlayer,
  addRound,
  createTournament,
  drawLots,
  parseTournament,
  playerHistories,
  playersToPair,
  recordResult,
  reinstatePlayer,
  requestBye,
  virtualPoints,
  withdrawPlayer,
} from "./index.js";

const players = [
  { id: "cy", rating: 1500 },
  { id: "ada", rating: 1900 },
  { id: "ben", rating: 1700 },
];
const empty = createTournament({ players, plannedRounds: 2 });
const paired = addRound(empty, { boards: [{ white: "ada", black: "ben" }], bye: "cy" });
const ids = (list) => list.map((player) => player.id);
const coded = (code: string) => expect.objectContaining({ name: "TournamentError", code });

describe("entries", () => {
  test("are numbered by rating, title and name, with the unrated last", () => {
    const more = [{ id: "new" }, { id: "zed", rating: 1700, title: "FM" }, { id: "Al", rating: 1700 }];
    expect(ids(createTournament({ players: [...more, ...players] }).players)).toEqual([
      "ada",
      "zed",
      "Al",
      "ben",
      "cy",
      "new",
    ]);
    expect(ids(createTournament({ players, seeding: "given" }).players)).toEqual(["cy", "ada", "ben"]);
  });

  test("a latecomer moves start numbers and leaves boards alone", () => {
    const event = addPlayer(paired, { id: "di", rating: 1800 }, { missedRounds: "half-bye" });
    expect(event.players.map(({ id, startNumber }) => `${startNumber} ${id}`)).toEqual([
      "1 ada",
      "2 di",
      "3 ben",
      "4 cy",
    ]);
    expect(event.rounds[0].boards).toEqual(paired.rounds[0].boards);
    expect(playerHistories(event)[1].points).toBe(0.5);
    expect(playerHistories(addPlayer(paired, { id: "di" }))[3].rounds[0].outcome).toBe("absent");
  });

  test("withdrawals and requested byes leave players out, and can be undone", () => {
    const event = requestBye(withdrawPlayer(empty, "ada"), "ben", 1, "half-bye");
    expect(ids(playersToPair(event))).toEqual(["cy"]);
    expect(requestBye(reinstatePlayer(event, "ada"), "ben", 1, null)).toEqual(empty);
  });

  test("a requested bye moves into its round, unless its player has withdrawn", () => {
    const asked = requestBye(requestBye(empty, "ada", 1, "half-bye"), "ben", 1, "half-bye");
    const event = addRound(withdrawPlayer(asked, "ben"), { boards: [], bye: "cy" });
    expect(playerHistories(event).map(({ rounds }) => rounds[0].outcome)).toEqual([
      "half-bye",
      "absent",
      "pairing-bye",
    ]);
    expect(event.requestedByes).toEqual([]);
  });
});

describe("scores", () => {
  test.each([
    ["1-0", 3, 0, true],
    ["1/2", 1, 1, true],
    ["1/2-1/2", 1, 1, true],
    ["0-0", 0, 0, true],
    ["-+", 0, 3, false],
    ["==", 1, 1, false],
    [{ whiteResult: "unrated-draw", blackResult: "unrated-win" }, 1, 3, true],
  ])("%s gives %i and %i at 3-1-0", (result, white, black, met) => {
    const event = { ...paired, pointSystem: createTournament({ pointSystem: { win: 3, draw: 1 } }).pointSystem };
    const [ada, ben] = playerHistories(recordResult(event, 1, 1, result));
    expect([ada.points, ben.points, ada.rounds[0].met]).toEqual([white, black, met]);
  });

  test.each(["*", "postponed"])("a game at %s scores nothing and pairs as a draw", (result) => {
    expect(playerHistories(recordResult(paired, 1, 1, result))[0]).toMatchObject({ points: 0, pairingScore: 0.5 });
  });

  test("adjustments add up exactly, from their round on", () => {
    const adjustments = [0, 1, 1, 2].map((round) => ({ player: "cy", round, points: 0.1 }));
    const cy = playerHistories({ ...paired, adjustments })[2];
    expect([cy.rounds[0].pairingScoreBefore, cy.points]).toEqual([0.1, 1.3]);
  });

  test("the free round of a round robin is worth nothing", () => {
    const event = addRound(
      { ...empty, system: "round-robin" },
      { boards: [{ white: "ada", black: "ben" }], bye: "cy" },
    );
    expect(playerHistories(event)[2].points).toBe(0);
  });
});

test("Baku's group keeps its last member when someone enters late", () => {
  const field = Array.from({ length: 10 }, (_, index) => ({ id: `p${index}`, rating: 2000 - index }));
  const event = addRound(createTournament({ players: field, plannedRounds: 9, acceleration: { kind: "baku" } }), {
    boards: [],
  });
  expect([1, 2, 3, 4, 5, 6].map((round) => virtualPoints(event, round).get("p5"))).toEqual([
    1,
    1,
    1,
    0.5,
    0.5,
    undefined,
  ]);
  expect([...virtualPoints(addPlayer(event, { id: "gm", rating: 2600 }), 2).keys()]).toEqual([
    "gm",
    ...ids(field.slice(0, 6)),
  ]);
});

test("lots depend on the seed alone, and every order can come up", () => {
  const larger = drawLots(addPlayer(empty, { id: "di" }), "x").lots;
  expect(larger.filter((id) => id !== "di")).toEqual(drawLots(empty, "x").lots);
  expect(new Set(Array.from({ length: 60 }, (_, seed) => drawLots(empty, seed).lots.join())).size).toBe(6);
});

test.each([
  ["duplicate-player", () => addPlayer(empty, { id: "ada" })],
  ["entry-closed", () => addPlayer({ ...paired, system: "round-robin" }, { id: "di" })],
  [
    "too-many-players",
    () => createTournament({ players: Array.from({ length: 10_000 }, (_, id) => ({ id: `${id}` })) }),
  ],
  ["unknown-player", () => withdrawPlayer(empty, "zed")],
  ["unknown-player", () => addRound(empty, { boards: [{ white: "ada", black: "zed" }] })],
  ["bad-tournament", () => addRound(empty, { boards: [{ white: "ada", black: "ada" }] })],
  ["bad-tournament", () => addPlayer(empty, { id: "di", rating: Number.NaN })],
  ["bad-tournament", () => createTournament({ pointSystem: { draw: 0.25 } })],
  ["bad-tournament", () => createTournament({ acceleration: { kind: "baku" } })],
  ["no-rounds-left", () => addRound({ ...paired, plannedRounds: 1 }, { boards: [] })],
  ["round-already-paired", () => requestBye(paired, "ada", 1, "half-bye")],
  ["unknown-round", () => requestBye(paired, "ada", 3, "half-bye")],
  ["unknown-round", () => recordResult(paired, 2, 1, "1-0")],
  ["unknown-board", () => recordResult(paired, 1, 0, "1-0")],
  ["bad-result", () => recordResult(paired, 1, 1, "2-0")],
  ["bad-result", () => recordResult(paired, 1, 1, { whiteResult: "win", blackResult: "pending" })],
  ["bad-tournament", () => createTournament({ rounds: 3 })],
])("refusal %#: %s", (code, action) => expect(action).toThrow(coded(code)));

describe("a stored event", () => {
  test("survives JSON", () => {
    fc.assert(
      fc.property(
        anyTournament,
        (event) => void expect(parseTournament(JSON.parse(JSON.stringify(event)))).toEqual(event),
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  test("of version 1 still opens", async () => {
    const { default: stored } = await import("../test/fixtures/version-1.json", { with: { type: "json" } });
    expect(playerHistories(parseTournament(stored)).map((history) => history.points)).toEqual([1, 0, 0.5]);
  });

  test("of version 1 still opens as a Keizer", async () => {
    const { default: stored } = await import("../test/fixtures/version-1-keizer.json", { with: { type: "json" } });
    const event = parseTournament(stored);
    expect([event.system, playerHistories(event).map((history) => history.points)]).toEqual(["keizer", [0, 1, 1]]);
  });

  test("that is damaged names the field", () => {
    const damaged = JSON.parse(JSON.stringify(paired).replace('"pending"', '"won"'));
    expect(() => parseTournament(damaged)).toThrow(/at rounds\.0\.boards\.0\.whiteResult/);
    expect(() => parseTournament(null)).toThrow(coded("bad-tournament"));
  });

  test("from a later release says so", () => {
    expect(() => parseTournament({ version: 2 })).toThrow(coded("unsupported-version"));
  });
});
