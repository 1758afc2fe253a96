import { playerHistories, requestBye } from "@rookery/tournament";
import { expect, test } from "vitest";
import { eventOf, failure, play, seeded, withRounds } from "../../test/events.js";
import { pairRound } from "../index.js";

const keizer = (size: number, options = {}) => eventOf(size, { system: "keizer", ...options });
const pairsOf = (event) =>
  pairRound(event)
    .boards.map(({ white, black }) => [white, black].sort().join("-"))
    .join(" ");

test("those present are paired down the table, and the last has the bye", () => {
  const event = requestBye(keizer(8), "2", 1, "zero-bye");
  expect([pairsOf(event), pairRound(event).bye]).toEqual(["1-3 4-5 6-7", "8"]);
});

test("the table is Keizer's, and a recent opponent is passed over", () => {
  // The order settles at 2 (6 + 4), 4 (5 + 3), 1 (4), 3 (3), 5 (2 + 0.5), 6 (1 + 1). Nobody's neighbor is new to 5.
  expect(pairsOf(withRounds(keizer(6), "1<2 3<4 5=6"))).toBe("2-4 1-5 3-6");
});

test("over a season of drop-in nights nobody meets again within three rounds, and byes go round", () => {
  const random = seeded(3);
  let event = keizer(16);
  for (let round = 1; round <= 30; round++) {
    for (const id of new Set([random(16), random(16), random(16)]))
      event = requestBye(event, `${id + 1}`, round, "zero-bye");
    const pairing = pairRound(event);
    expect(pairing.flags).toEqual([]);
    event = play(random, event, pairing);
  }
  const histories = playerHistories(event);
  for (const { rounds } of histories) {
    for (const [index, { opponent }] of rounds.entries())
      if (opponent) expect(rounds.slice(index + 1, index + 4).map((later) => later.opponent)).not.toContain(opponent);
  }
  const byes = histories.map(({ rounds }) => rounds.filter(({ outcome }) => outcome === "pairing-bye").length);
  expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
});

test("where a rematch cannot be helped it is the oldest, and only a hard group stops a round", () => {
  expect(
    pairsOf(withRounds(keizer(4), "1=3 2=4", "1=2 3=4", "1=4 2=3"))
      .split(" ")
      .sort(),
  ).toEqual(["1-3", "2-4"]);
  const apart = (size, players) => keizer(size, { keepApart: [{ players, strength: "hard" }] });
  expect(pairRound(apart(3, ["1", "2"])).bye).toBe("2");
  expect(failure(() => pairRound(apart(4, ["1", "2", "3"]))).code).toBe("no-legal-pairing");
  expect(failure(() => pairRound(apart(3, ["1", "2", "3"]))).code).toBe("no-legal-pairing");
});
