import { pairRound } from "@rookery/pairing";
import { addRound, createTournament, keizerScores, playerHistories, recordResult, SYSTEMS } from "@rookery/tournament";
import { expect, test } from "vitest";
import { english as say } from "../english.js";
import { describeFlag, describeImpasse, pairingFigures, tellPairing } from "./index.js";

const nameOf = (id) => `<${id}>`;

function eventOf(ids, system, extra = {}) {
  return createTournament({
    system,
    players: [...ids].map((id, index) => ({ id, rating: 2000 - 37 * index })),
    ...extra,
  });
}

function play(event, pairing, resultOf) {
  const round = event.rounds.length + 1;
  return pairing.boards.reduce(
    (t, _, index) => recordResult(t, round, index + 1, resultOf(index + round)),
    addRound(event, pairing),
  );
}

function drawn(event, ...rounds) {
  const boardsOf = (text) => text.split(" ").map(([white, black]) => ({ white, black }));
  return rounds.reduce((t, text) => play(t, { boards: boardsOf(text) }, () => "1/2"), event);
}

function linesFor(event, id) {
  const { explanations, system } = pairRound(event, { explain: true });
  return pairingFigures(
    say,
    explanations.find(({ player }) => player === id),
    { system, nameOf },
  );
}

function storyFor(event, id, options = {}) {
  const { explanations, system } = pairRound(event, { explain: [id], ...options });
  expect(explanations).toHaveLength(1);
  return tellPairing(say, explanations[0], { system, nameOf, isReader: true });
}

test.each(["min-cost", "dutch", "uscf"])("%s leads with whose turn it is, and who was left to play", (system) => {
  expect(storyFor(drawn(eventOf("abcd", system), "ca bd", "ad cb"), "a")).toEqual([
    "You have Black against <b> in round 3.",
    "You had White in round 2, so it is your turn for Black.",
    "You and <b> both have 1 point, and you have already played the other two on that score.",
  ]);
});

test("a bye, a board set by hand and a return game are told as plainly", () => {
  expect(
    storyFor(
      play(eventOf("abc", "dutch"), { boards: [{ white: "a", black: "b" }], bye: "c" }, () => "1-0"),
      "b",
    ),
  ).toEqual([
    "In round 2 you have the bye, which means no game.",
    expect.stringMatching(/^There is an odd number .* You have 0 points, and nobody in this round has fewer\.$/),
  ]);
  expect(storyFor(eventOf("abcd", "dutch"), "a", { fixedBoards: [{ white: "d", black: "a" }] })).toEqual([
    "You have Black against <d> in round 1.",
    "The director chose this game and its colors.",
  ]);
  expect(storyFor(drawn(eventOf("ab", "double-round-robin"), "ab"), "a")[1]).toBe(
    "You had White against <b> in round 1, so now the colors swap.",
  );
});

test("an explanation that was stored without facts is still told", () => {
  const [{ facts: _, ...stored }] = pairRound(drawn(eventOf("abcd", "dutch"), "ac db"), {
    explain: ["a"],
  }).explanations;
  expect(tellPairing(say, stored, { system: "dutch", nameOf })).toEqual([
    "<a> has Black against <b>.",
    "It is <a>'s turn for Black.",
    expect.stringMatching(/^<a> and <b> are both paired on ½ point\. .* <a> and <c> have already played each other\.$/),
  ]);
});

test("min-cost gives the board's cost and the nearest alternative", () => {
  expect(linesFor(eventOf("abcd", "min-cost"), "a")).toEqual([
    expect.stringContaining("This board costs 0.018 on rating gaps, out of 0.037 for the round."),
    "The nearest alternative, a game with <c>, would change 2 boards and cost the round 0.037 more: it adds 0.037 on rating gaps.",
  ]);
});

test("among unrated players in round 1, min-cost speaks of no costs", () => {
  const event = createTournament({ system: "min-cost", players: [..."abcd"].map((id) => ({ id })) });
  expect(linesFor(event, "a")).toEqual([
    expect.stringMatching(/Nothing in it is out of balance\.$/),
    expect.stringMatching(/^The nearest alternative, a game with <.>, would have been just as close\.$/),
  ]);
});

test.each([
  ["dutch", "FIDE C1"],
  ["uscf", "US Chess 27A1"],
])("%s names the opponent passed over, and the article", (system, article) => {
  const lines = linesFor(drawn(eventOf("abcd", system), "ac db"), "a");
  expect(lines).toContain(`The plain order gave <c>, but the two have already played (${article}).`);
});

/** Checks what a story claims against the crosstable, and counts the claims. */
function checkClaims(text, event, pairing, { player, opponent, score }) {
  const histories = new Map(playerHistories(event).map((history) => [history.player.id, history]));
  const games = (id) => histories.get(id).rounds.filter(({ met }) => met);
  const withScore = (wanted) => pairing.explanations.filter((each) => each.score === wanted).map((each) => each.player);
  const played = (one, other) => games(one).some((game) => game.opponent === other);
  const count = (id, color) => games(id).filter((game) => game.color === color.toLowerCase()).length;
  const number = (words) => ({ once: 1, twice: 2 })[words] ?? Number.parseFloat(words.replace("½", ".5"));
  const claims = [
    [
      /<(.)> had (\w+) in round (\d+)/g,
      (id, color, round) => games(id).at(-1).round === +round && games(id).at(-1).color === color.toLowerCase(),
    ],
    [
      /<(.)> needs it more, after having (\w+) twice in a row/g,
      (id, color) =>
        games(id)
          .slice(-2)
          .every((game) => game.color === color.toLowerCase()),
    ],
    [
      /<(.)> (?:needs it more, after having|has had) (\w+) (\w+)(?: times)? and/g,
      (id, color, times) => count(id, color) === number(times),
    ],
    [/have not played each other yet/g, () => !played(player, opponent)],
    [/<(.)> and <(.)> (?:have )?already played each other/g, played],
    [/nobody else in this round does/g, () => withScore(score).length === 2],
    [/Nobody else in this round has (\S+)/g, (points) => withScore(number(points)).length === 1],
    [
      /already played the .* on that score/g,
      () => withScore(score).every((id) => id === player || id === opponent || played(player, id)),
    ],
    [
      /<(.)> has already played [a-z ]+ with (\S+)/g,
      (one, points) => withScore(number(points)).every((id) => id === one || played(one, id)),
    ],
    [/players with (\S+) points?\. That is an odd number/g, (points) => withScore(number(points)).length % 2 === 1],
    [/nobody in this round has fewer/g, () => pairing.explanations.every((each) => each.score >= score)],
    [
      /<(.)> is (\d+)(?:st|nd|rd|th)\b/g,
      (id, place) => keizerScores(event).findIndex((each) => each.player.id === id) + 1 === +place,
    ],
  ];
  return claims.flatMap(([pattern, holds]) =>
    [...text.matchAll(pattern)].map(([claim, ...parts]) => expect(holds(...parts), `${claim} in: ${text}`).toBe(true)),
  ).length;
}

test.each(SYSTEMS)("every story of a %s event is true, in whole sentences, and silent on groups", (system) => {
  const keepApart = [
    { players: [..."ABG"], strength: "hard" },
    { players: [..."CDEH"], strength: "soft" },
  ];
  let event = eventOf("ABCDEFGHIJKLM", system, { plannedRounds: 9, acceleration: { kind: "baku" }, keepApart });
  let claims = 0;
  while (event.rounds.length < 9) {
    const pairing = pairRound(event, { explain: true, relax: ["colors", "rematch", "second-bye"] });
    for (const explanation of pairing.explanations) {
      const story = tellPairing(say, explanation, { system, nameOf });
      const lines = [...story, ...pairingFigures(say, explanation, { system, nameOf })];
      expect(story.length).toBeGreaterThan(1);
      for (const line of lines) expect(line).toMatch(/^[A-Z<].*\.$/);
      expect(lines.join(" ")).not.toMatch(/undefined|null|NaN|\d{6}| {2}|\. [a-z]|[^<]\b[B-M]\b[^\d]/);
      expect(story.join(" ")).not.toMatch(/apart|cost|legal|FIDE|Berger|\d\.\d/);
      claims += checkClaims(story.join(" "), event, pairing, explanation);
    }
    event = play(event, pairing, (number) => ["1-0", "1/2", "0-1", "1-0", "+-", "0-1", "1/2"][number % 7]);
  }
  if (!system.endsWith("robin")) expect(claims).toBeGreaterThan(150);
});

test("an impasse says who is blocked by what, and gives the choices", () => {
  const event = drawn(eventOf("abcd", "dutch"), "ac bd", "ad bc");
  expect.assertions(2);
  try {
    pairRound(event);
  } catch (error) {
    expect(describeImpasse(say, error.details, nameOf)).toEqual([
      "Round 3 has no legal pairing. Nobody is left for <a>.",
      "<a> must have the same color as <b>, and has played <c> and <d>.",
      "To pair it, relax colors, or allow the fewest rematches.",
    ]);
  }
  expect(describeFlag(say, pairRound(event, { relax: ["rematch"] }).flags[0], nameOf)).toMatch(
    /^<a> and <[cd]> have already played/,
  );
});
