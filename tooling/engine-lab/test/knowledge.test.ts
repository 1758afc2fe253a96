import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Board, START_FEN } from "@rookery/core/board";
import { openBook } from "@rookery/core/book";
import { bootPrivate, readPolicy, startGame, TreeSearcher } from "@rookery/core/internal";
import { expect, it } from "vitest";
import { prepareBook } from "../src/book/prepare.js";
import { readSets } from "../src/data/games.js";
import { randomPosition } from "../src/endings/positions.js";
import { ALL_ENDINGS } from "../src/endings/verify.js";
import { fitRatings } from "../src/ladder/ratings.js";
import { readLessons } from "../src/policy/lessons.js";
import { PolicyModel, randomWeights } from "../src/policy/model.js";
import { seededRandom } from "../src/random.js";
import { temporaryLab } from "./lab.js";

const { run, path } = temporaryLab();

it("builds a book from PGN, by results, and says which games it leaves out", async () => {
  const games = [
    "1. e4 e5 1-0",
    "1. e4 c5 1/2-1/2",
    "1. d4 d5 0-1",
    "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O *",
    "1. e5 *",
  ];
  writeFileSync(path("games.pgn"), `\ufeff${games.map((moves) => `[Event "?"]\r\n\r\n${moves}`).join("\r\n\r\n")}`);
  expect((await run("book", "pgn", path("games.bin"), path("games.pgn"))).output).toContain("game 5 is left out");
  const movesAfter = (line: string) =>
    openBook(path("games.bin")).moves(new Board().play(...(line.match(/\w+/g) ?? [])).fen);
  expect(movesAfter("")).toEqual([
    { move: "e2e4", weight: 3 },
    { move: "g1f3", weight: 1 },
  ]);
  expect(movesAfter("d2d4")).toEqual([{ move: "d7d5", weight: 2 }]);
  expect(movesAfter("g1f3 g8f6 g2g3 g7g6 f1g2 f8g7")).toEqual([{ move: "e1g1", weight: 1 }]);
  writeFileSync(path("empty.pgn"), "");
  expect((await run("book", "pgn", path("x.bin"), path("games.pgn"), path("empty.pgn"))).output).toMatch(
    /empty\.pgn: /,
  );
  expect((await run("book", "pgn", path("games.pgn"), path("games.bin"))).failed).toBe(true);
});

it("drops a main line that the analysis refutes, and adds a move that it prefers", () => {
  const analyze = (_: string, required: readonly string[]) => ({
    ...Object.fromEntries(required.map((move) => [move, move === "c2c4" ? -200 : 0])),
    b2b3: 10,
    h2h4: -5,
  });
  const moves = prepareBook(analyze, 1, () => {}).map(({ move }) => move);
  expect(moves).toEqual(["e2e4", "d2d4", "g1f3", "b2b3"]);
});

it("prepares an answer to a club line, without taking it up", () => {
  const analyze = (fen: string, required: readonly string[]) =>
    Object.fromEntries([new Board(fen).legalMoves()[0]!, ...required].map((move) => [move, 0]));
  const book = prepareBook(analyze, 400, () => {});
  const movesAfter = (...moves: string[]) => {
    const wanted = new Board().play(...moves).fen;
    return book.filter(({ fen }) => fen === wanted).map(({ move }) => move);
  };
  expect(movesAfter("e2e4", "e7e5")).not.toContain("d1h5");
  expect([movesAfter("e2e4", "e7e5", "d1h5").length, movesAfter("g2g4", "d7d5", "f1g2").length]).toEqual([1, 1]);
});

it("builds the same book from its own analysis when resumed", async () => {
  const analyze = (name: string, positions: string) =>
    run("book", "analyze", path(name), "--nodes", "2k", "--positions", positions);
  await analyze("first.bin", "12");
  const [journal] = readdirSync(path("books"));
  const saved = Object.entries(JSON.parse(readFileSync(path("books", journal!), "utf8")));
  writeFileSync(path("books", journal!), JSON.stringify(Object.fromEntries(saved.slice(0, 5))));
  await analyze("second.bin", "12");
  expect(readFileSync(path("second.bin"))).toEqual(readFileSync(path("first.bin")));
  expect(openBook(path("first.bin")).moves(START_FEN).length).toBeGreaterThan(2);
});

it("fits ratings through a chain to an anchor", () => {
  const meetings = [
    { player: "b", opponent: "a", games: 9999, points: 7597 },
    { player: "b", opponent: "anchor", games: 9999, points: 4999.5 },
  ];
  const ratings = fitRatings(meetings, new Map([["anchor", 1320]]));
  expect(["a", "b", "anchor"].map((name) => Math.round(ratings.get(name)!))).toEqual([1120, 1320, 1320]);
});

it("measures a step of the ladder", async () => {
  const { output } = await run("ladder", "short", "--levels", "3", "--games", "12");
  const [wins, draws, losses] = output
    .match(/^level 3 against level 2: \+(\d+) =(\d+) -(\d+)/)!
    .slice(1)
    .map(Number);
  expect([wins! + draws! + losses!, wins! > losses!]).toEqual([12, true]);
});

it("knows all 35 endings, and sets up en passant among the positions", () => {
  const random = seededRandom(1);
  expect(ALL_ENDINGS).toHaveLength(35);
  expect(Array.from({ length: 30 }, () => randomPosition("KPvKP", random)).join()).toMatch(/ - [a-h][36] /);
});

it("refuses to verify against a folder without Syzygy files, before it makes any table", async () => {
  const { failed, output } = await run("endings", "verify", path("nowhere"));
  expect([failed, output]).toEqual([true, expect.stringMatching(/^engine-lab: Syzygy cannot.*nowhere cannot be read/)]);
});

it("learns a policy from the visits of its own games, and the engine then computes the trainer's priors", async () => {
  await run("policy", "selfplay", "tree", "--games", "12", "--playouts", "60", "--seed", "1");
  const lessons = readLessons("tree");
  expect(lessons.map((game) => game.length)).toEqual([...readSets(["tree"])].map(({ plies }) => plies.length));
  expect(lessons[0]![0]!.visits.reduce((sum, [, count]) => sum + count, 0)).toBe(61);

  const { output } = await run("policy", "train", path("tree.policy"), "tree", "--positions", "5k");
  const [first, chance] = output
    .match(/5 of 5: first choice ([\d.]+)% \(by chance ([\d.]+)%/)!
    .slice(1)
    .map(Number);
  expect(first).toBeGreaterThan(2 * chance!);

  const instance = bootPrivate(1);
  const tree = new TreeSearcher(instance);
  tree.search({ moves: ["e2e4", "d7d5", "f1b5", "c7c6", "d1h5"], nodes: 1, policy: path("tree.policy") }, {});
  const { children } = tree.root;
  const predicted = new PolicyModel(readPolicy(path("tree.policy"))).predict(
    instance,
    children.map(({ move }) => move),
  );
  for (const [index, { prior }] of children.entries()) expect(prior).toBeCloseTo(predicted[index]!, 4);
});

it("refuses to measure a policy on a set without games", async () => {
  mkdirSync(path("games", "empty"), { recursive: true });
  const { failed, output } = await run("policy", "measure", "empty");
  expect([failed, output]).toEqual([true, expect.stringContaining("no games to measure on")]);
});

it("lets the policy learn from an error however small", () => {
  const instance = bootPrivate(0);
  startGame(instance);
  const moves = instance.legalMoves().slice(0, 2);
  const model = new PolicyModel(randomWeights(seededRandom(1)));
  const [before] = model.predict(instance, moves);
  model.learn([0.001, -0.001], 0.1);
  expect(model.predict(instance, moves)[0]).toBeLessThan(before!);
});
