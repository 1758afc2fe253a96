import { readFileSync } from "node:fs";
import { corpusPath } from "@rookery/testing/corpus";
import { expect, test } from "vitest";
import {
  eloChange,
  eloExpectedScore,
  fideChange,
  fideFirstRating,
  glicko2Update,
  perfectPerformance,
  tournamentPerformance,
} from "./index.js";

const SYSTEMS = {
  "fide-change": ({ rating, games, k, timeControl }) => fideChange(rating, games, k, { timeControl }),
  "fide-k-cap": ({ k, gamesInPeriod }) => fideChange(1800, Array(gamesInPeriod).fill({ opponent: 1800, score: 1 }), k),
  "fide-initial": ({ games }) => ({ rating: fideFirstRating(games) }),
  "fide-performance": ({ games }) => ({
    // At an even score the performance is the mean opponent.
    ARO: tournamentPerformance(games.map((game) => ({ ...game, score: 0.5 }))),
    TPR: tournamentPerformance(games),
    PTP: perfectPerformance(games),
  }),
  "elo-logistic": ({ rating, games, k }) => ({
    expectedScore: eloExpectedScore(rating, games[0].opponent),
    change: eloChange(rating, games, k),
  }),
  glicko2: ({ games, tau, elapsedPeriods, ...player }) => glicko2Update(player, games, { tau, elapsedPeriods }),
};

// The package has no US Chess rating system.
const cases = JSON.parse(readFileSync(corpusPath("rating-cases.json"), "utf8")).cases.filter(
  (each) => each.system !== "uschess",
);

test("the cases include the 20 published FIDE changes", () => {
  expect(cases).toHaveLength(64);
  expect(cases.filter((each) => each.system === "fide-change" && each.basis === "published")).toHaveLength(20);
});

test.each(cases)("$id", ({ system, input, expected, tolerance }) => {
  const actual = SYSTEMS[system](input);
  for (const [field, value] of Object.entries(expected)) {
    if (tolerance === undefined) expect(actual[field], field).toBe(value);
    else expect(Math.abs(actual[field] - value), field).toBeLessThanOrEqual(tolerance[field] ?? tolerance);
  }
});
