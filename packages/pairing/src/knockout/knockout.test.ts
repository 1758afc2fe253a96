import fc from "fast-check";
import { expect, test } from "vitest";
import {
  advanceKnockout,
  createKnockout,
  type Knockout,
  type KnockoutOptions,
  knockoutBracket,
  knockoutPlaces,
  pickTieWinner,
  recordTieGame,
  takeBackWalkovers,
  topCut,
} from "../index.js";

const ids = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));
const cupOf = (count: number, more: Partial<KnockoutOptions> = {}) => createKnockout({ players: ids(count), ...more });
const FIRST = { round: 1, number: 1 };
const play = (cup: Knockout, place, ...results) => results.reduce((now, each) => recordTieGame(now, place, each), cup);
const lines = (cup: Knockout, round: number) =>
  cup.ties.filter((tie) => tie.round === round).map(({ sides }) => sides.join("-"));
const ranks = (cup: Knockout) => knockoutPlaces(cup).map(({ player, rank }) => `${rank}:${player}`);
const refusal = (code: string, details = {}) =>
  expect.objectContaining({ code, details: expect.objectContaining(details) });

test("seeds meet as late as they can, and the top seeds have the byes", () => {
  expect(lines(cupOf(8), 1)).toEqual(["1-8", "4-5", "2-7", "3-6"]);
  const cup = cupOf(11);
  expect(lines(cup, 1)).toEqual(["1-", "8-9", "4-", "5-", "2-", "7-10", "3-", "6-11"]);
  expect(lines(cup, 2)).toEqual(["4-5"]);
  expect(knockoutBracket(cup)[8]).toMatchObject({ round: 2, number: 1, sides: ["1", null], state: "waiting" });
});

test("a draw is the same for one value, differs between values, and leaves the byes with the top seeds", () => {
  const draws = ids(20).map((draw) => cupOf(11, { draw }));
  expect(cupOf(11, { draw: "1" })).toEqual(draws[0]);
  expect(new Set(draws.map((cup) => lines(cup, 1).join())).size).toBeGreaterThan(15);
  for (const { ties } of draws)
    expect(ties.flatMap((tie) => (tie.decidedBy === "bye" ? tie.winner : [])).sort()).toEqual(ids(5));
});

test("a level match goes through its play-offs in order, colors alternating, and Black wins a drawn Armageddon", () => {
  const cup = play(cupOf(2, { games: 2 }), FIRST, "1-0", "1-0", "1/2", "0-1", "0-1", "1/2");
  const [tie] = knockoutBracket(cup);
  expect(tie.games.map(({ stage, white }) => `${stage} ${white}`)).toEqual([
    "match 1",
    "match 2",
    "replay 1",
    "faster 2",
    "faster 1",
    "armageddon 2",
  ]);
  expect(tie).toMatchObject({ winner: "1", decidedBy: "armageddon" });
  expect(tie.scores.map(({ points }) => points.join(":"))).toEqual(["1:1", "0.5:0.5", "1:1", "0.5:0.5"]);
});

test("a match ends once one side cannot be caught", () => {
  expect(play(cupOf(2, { games: 4 }), FIRST, "1-0", "0-1").ties[0].winner).toBeNull();
  const [tie] = play(cupOf(2, { games: 4 }), FIRST, "1-0", "0-1", "1/2").ties;
  expect([tie.winner, tie.games.length]).toEqual(["1", 3]);
});

test("a level tie without a play-off keeps its game, and goes on with a pick or a new rule", () => {
  const level = play(cupOf(2, { playOffs: ["replay"] }), FIRST, "1/2", "1/2");
  expect(knockoutBracket(level)[0]).toMatchObject({ state: "level", winner: null, games: [{}, {}] });
  expect(pickTieWinner(level, FIRST, "2").ties[0]).toMatchObject({
    winner: "2",
    decidedBy: "director",
    games: [{}, {}],
  });
  const again = advanceKnockout({ ...level, rules: { ...level.rules, playOffs: ["armageddon"] } });
  expect(again.ties[0].games[2]).toMatchObject({ stage: "armageddon", whiteResult: "pending" });
  expect(knockoutBracket(play(cupOf(2), FIRST, "--"))[0].state).toBe("director");
});

test("a correction asks before it takes back later ties, and leaves the other half alone", () => {
  let cup = cupOf(8, { thirdPlace: true });
  for (const [round, count] of [
    [1, 4],
    [2, 2],
    [3, 2],
  ])
    for (let number = 1; number <= count; number++) cup = play(cup, { round, number }, "1-0");
  expect(ranks(cup)).toEqual(["1:1", "2:2", "3:3", "4:4", "5:5", "5:6", "5:7", "5:8"]);
  expect(play(cup, FIRST, "+-").ties.slice(1)).toEqual(cup.ties.slice(1));
  const ties = [
    { round: 2, number: 1 },
    { round: 3, number: 1 },
    { round: 3, number: 2 },
  ];
  expect(() => play(cup, FIRST, "0-1")).toThrow(refusal("touches-later-ties", { ties }));
  expect(() => pickTieWinner(cup, FIRST, "8")).toThrow(refusal("touches-later-ties", { ties }));
  const corrected = recordTieGame(cup, FIRST, "0-1", { discardLater: true });
  expect([lines(corrected, 2), lines(corrected, 3)]).toEqual([["8-4", "2-3"], []]);
  expect(corrected.ties.at(-1)).toEqual(cup.ties[5]);
  const replayed = play(cupOf(2), FIRST, "1/2", "0-1");
  expect(() => play(replayed, { ...FIRST, game: 1 }, "1-0")).toThrow(refusal("touches-later-ties", { games: 1 }));
});

test("a player who has withdrawn gives a walkover when their next game is due", () => {
  const cup = play(advanceKnockout({ ...cupOf(3), withdrawn: ["1"] }), { round: 1, number: 2 }, "0-1");
  expect(cup.ties.at(-1)).toMatchObject({ winner: "3", decidedBy: "walkover", games: [] });
  expect(ranks(cup)).toEqual(["1:3", "2:1", "3:2"]);
});

test("a walkover is taken back when its loser returns, until its winner has another game", () => {
  const left = advanceKnockout({ ...cupOf(5), withdrawn: ["1"] });
  const walkedOver = play(left, { round: 1, number: 2 }, "1-0");
  const tieOf = (cup: Knockout) => cup.ties.find(({ round, sides }) => round === 2 && sides.includes("1"));
  expect(takeBackWalkovers(walkedOver)).toEqual(walkedOver);
  expect(tieOf(takeBackWalkovers({ ...walkedOver, withdrawn: [] }))).toMatchObject({ winner: null, games: [{}] });
  const finalIsOn = play(walkedOver, { round: 2, number: 2 }, "1-0");
  expect(tieOf(takeBackWalkovers({ ...finalIsOn, withdrawn: [] }))).toMatchObject({ winner: "4" });
});

test("a top cut passes over the withdrawn, and takes all who share its last place", () => {
  const rows = [1, 2, 3, 4, 4, 6].map((rank, index) => ({ rank, player: { id: `p${index}`, withdrawn: index === 1 } }));
  expect([topCut(rows, 2), topCut(rows, 3)]).toEqual([
    ["p0", "p2"],
    ["p0", "p2", "p3", "p4"],
  ]);
});

test("bad input is named", () => {
  expect(() => cupOf(1)).toThrow(refusal("too-few-players"));
  expect(() => createKnockout({ players: ["a", "a"] })).toThrow(refusal("bad-option", { option: "players" }));
  expect(() => cupOf(4, { games: 0 })).toThrow(refusal("bad-option", { option: "games" }));
  expect(() => cupOf(4, { playOffs: ["director", "replay"] })).toThrow(refusal("bad-option", { option: "playOffs" }));
  expect(() => play(cupOf(4), { round: 2, number: 1 }, "1-0")).toThrow(refusal("unknown-tie"));
  expect(() => play(cupOf(4), FIRST, "2-0")).toThrow(refusal("bad-result"));
  expect(() => pickTieWinner(cupOf(4), FIRST, "2")).toThrow(refusal("bad-option", { option: "winner" }));
});

test("whatever the results and their order, nobody has two games at once, and all but one lose one tie", () => {
  const property = fc.property(fc.integer({ min: 2, max: 24 }), fc.infiniteStream(fc.nat()), (count, numbers) => {
    const next = (below: number) => numbers.next().value % below;
    let cup = cupOf(count, { games: 1 + next(3), draw: next(99) });
    for (;;) {
      const open = knockoutBracket(cup).filter(({ state }) => state === "playing");
      if (open.length === 0) break;
      expect(new Set(open.flatMap(({ sides }) => sides)).size).toBe(2 * open.length);
      cup = play(JSON.parse(JSON.stringify(cup)), open[next(open.length)], ["1-0", "0-1", "1/2", "+-"][next(4)]);
    }
    expect(cup.ties.filter(({ sides, winner }) => sides[1] && winner)).toHaveLength(count - 1);
    expect(knockoutPlaces(cup).filter(({ outIn }) => outIn === null)).toMatchObject([
      { player: cup.ties.at(-1).winner },
    ]);
  });
  fc.assert(property, { seed: 20, numRuns: 25 });
});

test("a draw keeps groups apart in round 1 as far as it can, the hard ones first, and leaves the byes", () => {
  const group = (strength: "hard" | "soft", players: string) => ({ strength, players: [...players] });
  const tiesOf = (cup: Knockout) => lines(cup, 1).map((line) => line.split("-").sort().join(""));
  for (let draw = 0; draw < 20; draw++) {
    // Of 3 to 6, only 3-6 and 4-5 is left.
    const apart = [group("hard", "34"), group("soft", "35")];
    expect(tiesOf(cupOf(6, { draw, keepApart: apart })).sort()).toEqual(["1", "2", "36", "45"]);
    // Breaking two wishes is better than breaking one rule.
    const tight = [group("hard", "12"), group("hard", "13"), group("soft", "14"), group("soft", "23")];
    expect(tiesOf(cupOf(4, { draw, keepApart: tight })).sort()).toEqual(["14", "23"]);
    expect(cupOf(8, { draw, keepApart: [group("hard", "19")] })).toEqual(cupOf(8, { draw }));
  }
  expect(() => cupOf(4, { keepApart: [group("hard", "12")] })).toThrow("keepApart");
});
