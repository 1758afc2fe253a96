import { pairRound } from "@rookery/pairing";
import { parseTournament } from "@rookery/tournament";
import { expect, test } from "vitest";
import { playRound, randomEvent } from "../src/pairing/events.js";
import { seeded } from "../src/shared/random.js";
import { inventEvent } from "../src/standings/events.js";

// No suite runs the benchmarks, so a stricter library could otherwise break them unnoticed.

test.each(["dutch", "round-robin"])("the standings benchmarks invent a valid %s event", (system) => {
  const event = parseTournament(inventEvent(seeded(1), { system, players: 8, rounds: 7, mishaps: 0.1 }));
  expect([event.players.length, event.rounds.length]).toEqual([8, 7]);
});

test("the pairing benchmarks play a valid event", () => {
  const random = seeded(1);
  const empty = randomEvent(random, 9, { system: "dutch", plannedRounds: 3 });
  const event = parseTournament(playRound(random, empty, pairRound(empty)));
  expect(event.rounds.map(({ boards, byes }) => [boards.length, byes.length])).toEqual([[4, 1]]);
});
