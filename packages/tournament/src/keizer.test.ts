import { expect, test } from "vitest";
import { addRound, createTournament, keizerScores, readTrf, recordResult, requestBye, writeTrf } from "./index.js";

const eventOf = (ids: string) =>
  createTournament({ system: "keizer", seeding: "given", players: [...ids].map((id) => ({ id, rating: null })) });

/** A round such as `["AB 0-1", "CD 1/2"]`. */
function play(event, games: string[], bye?: string) {
  const paired = addRound(event, { boards: games.map(([white, black]) => ({ white, black })), bye });
  return games.reduce((so, game, index) => recordResult(so, so.rounds.length, index + 1, game.slice(3)), paired);
}

const table = (event) => keizerScores(event).map(({ player, value, score }) => `${player.id} ${value} ${score}`);

test("rounds are scored again with the values of the order that they lead to", () => {
  // By the start order B has 4 + 5, A 5, C 3 + 1, D 2 + 1.5 and E 1 + 0.5. Then B's win is worth A's new value, 4.
  const event = play(eventOf("ABCDE"), ["AB 0-1", "CD 1/2"], "E");
  expect(table(event)).toEqual(["B 5 9", "A 4 4", "C 3 4", "D 2 3.5", "E 1 1.5"]);
  expect(table({ ...event, adjustments: [{ player: "E", round: 1, points: 0.5 }] }).at(-1)).toBe("E 1 2");
});

test("five absences earn 35% of one's own value each, and playing for the club elsewhere 70%", () => {
  let event = requestBye(eventOf("ABCD"), "C", 1, "full-bye");
  for (let round = 0; round < 7; round++) event = play(event, ["AB 1/2"]);
  const shares = (id: string) =>
    keizerScores(event)
      .find(({ player }) => player.id === id)
      .rounds.map(({ share }) => share);
  expect(shares("D")).toEqual([0.35, 0.35, 0.35, 0.35, 0.35, 0, 0]);
  expect(shares("C")).toEqual([0.7, 0.35, 0.35, 0.35, 0.35, 0.35, 0]);
});

test("two orders that lead to each other are averaged", () => {
  // Whoever is second earns more from four draws than whoever is first: 1 + 4 × 1 against 2 + 4 × 0.5.
  let event = eventOf("AB");
  for (let round = 0; round < 4; round++) event = play(event, ["AB 1/2"]);
  expect(table(event)).toEqual(["A 1.5 4.7", "B 1.5 4.7"]);
});

test("a TRF keeps the system, and so the table", () => {
  const event = play(play(eventOf("ABCDE"), ["AB 0-1", "CD 1/2"], "E"), ["BA 0-1"]);
  const { tournament } = readTrf(writeTrf(event));
  expect(tournament.system).toBe("keizer");
  expect(keizerScores(tournament).map(({ score }) => score)).toEqual(keizerScores(event).map(({ score }) => score));
});
