import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { bootPrivate, formatMove, loadGame, NETWORK_SHAPE } from "@rookery/core/internal";
import { Chess } from "chess.js";
import { beforeAll, expect, it } from "vitest";
import { encodeGame, FILE_HEADER, readGameFile, readSets, searchedPlies, UNSEARCHED } from "../src/data/games.js";
import { expectedPoints, targetsOf, visitSamples } from "../src/data/samples.js";
import { solvedPoints } from "../src/endings/solved.js";
import { seededRandom } from "../src/random.js";
import { loadCheckpoint, saveCheckpoint } from "../src/train/checkpoint.js";
import { Trainer } from "../src/train/trainer.js";
import { fitWeights, meanLoss, predict, type Trace, trace } from "../src/tune/tuner.js";
import { readWeights, writeWeights } from "../src/tune/weights-file.js";
import { temporaryLab } from "./lab.js";

const { run, path } = temporaryLab();
const games = () => [...readSets(["first"])];
const positions = () => games().reduce((sum, game) => sum + searchedPlies(game), 0);
const WEIGHTS = readFileSync(
  new URL("../../../packages/core/assembly/eval/classical/weights.ts", import.meta.url),
  "utf8",
);
const SCORES = { lambda: 0, swing: 1 };
const TRAIN = ["train", "net", "first", "--width", "64", "--epochs", "40", "--rate", "0.01"];

let training = "";
beforeAll(async () => {
  await run("selfplay", "first", "--nodes", "60", "--positions", "6k", "--seed", "1");
  training = (await run(...TRAIN)).output;
});

it("records legal games, whose checkmates have the right result", () => {
  expect(positions()).toBeGreaterThanOrEqual(6000);
  const instance = bootPrivate(0);
  let mates = 0;
  for (const game of games()) {
    visitSamples(instance, game, SCORES, () => {});
    if (instance.wasm.listMoves() > 0 || !instance.wasm.isInCheck()) continue;
    const referee = new Chess();
    for (const { move } of game.plies) referee.move(formatMove(move, false));
    expect([referee.isCheckmate(), game.result]).toEqual([true, referee.turn() === "b" ? 1 : 0]);
    mates++;
  }
  expect(mates).toBeGreaterThan(0);
});

it.each([
  ["8/8/8/8/8/2k5/8/K6Q w - - 0 1", 1],
  ["8/8/8/8/8/2k5/8/K6Q b - - 0 1", 0],
  ["8/8/8/8/8/8/6k1/K6Q b - - 0 1", 0.5],
  ["8/8/8/8/8/4k3/PP6/K6Q w - - 0 1", undefined],
])("knows the side to move's points in %s, making the table", (fen, points) => {
  const instance = bootPrivate(0);
  loadGame(instance, { fen });
  expect(solvedPoints(instance, path("tablebases"))).toBe(points);
});

it("resumes self-play after a kill, losing only the game that was cut", async () => {
  await run("selfplay", "cut", "--nodes", "20", "--positions", "300", "--seed", "2");
  const file = path("games", "cut", readdirSync(path("games", "cut"))[0]!);
  const whole = [...readGameFile(file)];
  truncateSync(file, readFileSync(file).length - 3);
  expect([...readGameFile(file)]).toEqual(whole.slice(0, -1));
  await run("selfplay", "cut", "--nodes", "20", "--positions", "600", "--seed", "2");
  const resumed = [...readSets(["cut"])].map((game) => JSON.stringify(game));
  expect(new Set(resumed).size).toBe(resumed.length);
  expect(resumed.length).toBeGreaterThan(whole.length);
});

it("refuses files that are not self-play, or are damaged", () => {
  writeFileSync(path("other"), "[Event]");
  expect(() => [...readGameFile(path("other"))]).toThrow(/not a self-play file/);
  writeFileSync(path("other"), FILE_HEADER);
  appendFileSync(path("other"), encodeGame({ plies: [], result: 7 }));
  expect(() => [...readGameFile(path("other"))]).toThrow(/damaged at byte 8/);
});

it("blends scores with what followed, but not across a random move", () => {
  const plies = [200, UNSEARCHED, 0, 0].map((score) => ({ move: 0, score }));
  expect(targetsOf({ plies, result: 1 }, { lambda: 0.5, swing: 1 })).toEqual([
    expectedPoints(200),
    Number.NaN,
    0.625,
    0.75,
  ]);
});

it.each([
  [1, 0.5625],
  [0, 0.4375],
])("counts a sudden result of %i as a small swing", (result, target) => {
  expect(targetsOf({ plies: [{ move: 0, score: 0 }], result }, { lambda: 0.5, swing: 0.125 })).toEqual([target]);
});

it("lowers the held-out loss", () => {
  const losses = [...training.matchAll(/held out (0\.\d+)/g)].map(([, loss]) => Number(loss));
  expect(losses).toHaveLength(40);
  expect(losses.at(-1)).toBeLessThan(losses[0]! * 0.8);
});

it.each([
  [64, 32],
  [64, 0],
  [192, 64],
])("gives a file with which the engine's output equals the trainer's, at widths %i and %i", (width, traitWidth) => {
  const trainer = new Trainer({ width, traitWidth });
  trainer.initialize(seededRandom(1));
  let instance = bootPrivate(0);
  const visitAll = (visit: (turn: number, target: number) => void) => {
    for (const game of games()) visitSamples(instance, game, SCORES, visit);
  };
  visitAll((turn, target) => trainer.addSample(instance, turn ? 1 - target : target, 0));
  for (let step = 0; step < 20; step++) trainer.wasm.trainBatch(0, 2000, 0.003, 0);

  instance = bootPrivate(0, trainer.toNetworkFile());
  const outputs: number[] = [];
  visitAll(() => outputs.push(instance.wasm.networkOutput()));
  const errors = outputs.map((output, index) =>
    Math.abs(output - trainer.wasm.forward(index) * NETWORK_SHAPE.CENTIPAWNS_PER_UNIT),
  );
  expect(Math.max(...outputs) - Math.min(...outputs)).toBeGreaterThan(200);
  // The engine rounds down to whole centipawns.
  expect(Math.max(...errors)).toBeLessThan(1.05);
});

it("goes on from a net's file alone, which a wider net starts out playing like", async () => {
  const file = readFileSync(path("nets", "net.nnue"));
  const same = new Trainer({ width: 64, traitWidth: 32 });
  same.initialize(seededRandom(1), file);
  expect(Buffer.from(same.toNetworkFile()).equals(file)).toBe(true);

  await run("train", "wider", "first", "--from", path("nets", "net.nnue"), "--epochs", "1", "--rate", "0");
  const outputs = ["net", "wider"].map((name) => {
    const instance = bootPrivate(0, readFileSync(path("nets", `${name}.nnue`)));
    const seen: number[] = [];
    visitSamples(instance, games()[1]!, SCORES, () => seen.push(instance.wasm.networkOutput()));
    return seen;
  });
  expect(new Set(outputs[0]).size).toBeGreaterThan(5);
  expect(outputs[1]).toEqual(outputs[0]);
});

it("resumes training from its checkpoint, with the same options only", async () => {
  saveCheckpoint("half", { ...loadCheckpoint("net"), epochsDone: 38 });
  const { output } = await run(...TRAIN.with(1, "half"));
  expect(output.match(/epoch \d+/g)).toEqual(["epoch 39", "epoch 40"]);
  expect(await run("train", "half", "first")).toMatchObject({
    failed: true,
    output: expect.stringContaining("other options"),
  });
});

it("learns the classical evaluation from sidelines", async () => {
  const { output } = await run(
    "train",
    "pupil",
    "first",
    "--width",
    "64",
    "--epochs",
    "3",
    "--rate",
    "0.01",
    "--sidelines",
    "50k",
  );
  const losses = [...output.matchAll(/loss (0\.\d+)/g)].map(([, loss]) => Number(loss));
  expect(losses[2]).toBeLessThan(losses[0]! / 2);
});

it("traces the classical evaluation exactly, and fits a spoiled weight back", () => {
  const instance = bootPrivate(0);
  const weights = readWeights(WEIGHTS);
  const traces: Trace[] = [];
  for (const game of games()) {
    visitSamples(instance, game, SCORES, () => {
      const score = instance.wasm.classicalTerms(-1);
      traces.push(trace(instance, weights.length / 2, expectedPoints(score)));
      if (traces.length % 20 === 0)
        expect(Math.abs(predict(traces.at(-1)!, Float64Array.from(weights)) - score)).toBeLessThan(1.001);
    });
  }
  const spoiled = weights.with(0, weights[0]! + 60);
  const fitted = [...fitWeights(traces, spoiled, 30)].at(-1)!;
  expect(meanLoss(traces, fitted)).toBeLessThan(meanLoss(traces, Float64Array.from(spoiled)) / 3);
  expect(writeWeights(WEIGHTS, weights)).toBe(WEIGHTS);
  expect(readWeights(writeWeights(WEIGHTS, spoiled))).toEqual(spoiled);
});

it.each([
  [["train", "x", "nothing"], /no games in/],
  [["train", "x", "first", "--width", "100"], /multiple of 64/],
  [["train", "x", "first", "--from", "net", "--trait-width", "0"], /trait width of 32, or more/],
  [["selfplay", "x", "--nodes", "many"], /whole number/],
])("explains what is wrong with %j", async (args, reason) => {
  expect(await run(...args)).toMatchObject({ failed: true, output: expect.stringMatching(reason) });
});
