import { randomInt } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bootPrivate, encodePolicy, readPolicy, TreeSearcher } from "@rookery/core/internal";
import type { Command } from "commander";
import { fraction, positiveInteger } from "../arguments.js";
import { encodeGame, FILE_EXTENSION, FILE_HEADER, setFolder } from "../data/games.js";
import { LabError } from "../error.js";
import { replaceFile } from "../files.js";
import { type Lesson, readLessons, VISITS_EXTENSION } from "../policy/lessons.js";
import { PolicyModel, randomWeights } from "../policy/model.js";
import { playTreeGame } from "../policy/selfplay.js";
import { type Accuracy, measurePolicy, trainPolicy } from "../policy/training.js";
import { seededRandom } from "../random.js";

/** One game in this many is kept out of training, and measured on. */
const HELD_OUT_EVERY = 40;
const ROUNDS = 5;
const REPORT_EVERY_GAMES = 20;
const TREE_MEGABYTES = 16;

function heldOut(sets: readonly Lesson[][][], isHeldOut: boolean): Lesson[][] {
  return sets.flatMap((set) => set.filter((_, index) => (index % HELD_OUT_EVERY === 0) === isHeldOut));
}

function describe({ positions, first, topThree, chance, loss }: Accuracy): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rates = `first choice ${percent(first)} (by chance ${percent(chance)}), top three ${percent(topThree)}`;
  return `${rates}, loss ${loss.toFixed(3)}, on ${positions} positions of unseen games`;
}

interface TrainOptions {
  readonly positions: number;
  readonly rate: number;
  readonly from?: string;
}

function train(output: string, sets: readonly string[], { positions, rate, from }: TrainOptions): void {
  const games = sets.map(readLessons);
  const seen = heldOut(games, false);
  if (!seen.some((game) => game.some(({ visits }) => visits.length > 0))) {
    throw new LabError("no-data", "There are too few games to train on. Run selfplay first.");
  }
  const instance = bootPrivate(0);
  const random = seededRandom(1);
  const model = new PolicyModel(from ? readPolicy(from) : randomWeights(random));
  console.log(`${seen.length} games, ${seen.reduce((sum, game) => sum + game.length, 0)} positions`);
  for (let round = 0; round < ROUNDS; round++) {
    trainPolicy(model, instance, seen, { positions: positions / ROUNDS, rate: rate * (1 - round / ROUNDS), random });
    replaceFile(output, encodePolicy(model.weights));
    const saved = new PolicyModel(readPolicy(output));
    console.log(`${round + 1} of ${ROUNDS}: ${describe(measurePolicy(saved, instance, heldOut(games, true)))}`);
  }
}

function measure(sets: readonly string[], { policy }: { readonly policy?: string }): void {
  const unseen = heldOut(sets.map(readLessons), true);
  if (unseen.length === 0) throw new LabError("no-data", "There are no games to measure on. Run selfplay first.");
  console.log(describe(measurePolicy(new PolicyModel(readPolicy(policy)), bootPrivate(0), unseen)));
}

interface SelfplayOptions {
  readonly games: number;
  readonly playouts: number;
  readonly policy?: string;
  readonly seed?: number;
}

function selfplay(set: string, { games, playouts, policy, seed = randomInt(2 ** 31) }: SelfplayOptions): void {
  const instance = bootPrivate(TREE_MEGABYTES);
  const tree = new TreeSearcher(instance);
  readPolicy(policy);
  mkdirSync(setFolder(set), { recursive: true });
  let played = readLessons(set).length;
  const file = join(setFolder(set), `${Date.now()}-${seed}`);
  const random = seededRandom(seed + played);
  if (played < games) writeFileSync(file + FILE_EXTENSION, FILE_HEADER, { flag: "wx" });
  while (played < games) {
    const { lessons, game } = playTreeGame(instance, tree, { nodes: playouts, eval: "nnue", policy }, random);
    appendFileSync(file + VISITS_EXTENSION, `${JSON.stringify(lessons)}\n`);
    appendFileSync(file + FILE_EXTENSION, encodeGame(game));
    if (++played % REPORT_EVERY_GAMES === 0) console.log(`${set}: ${played} of ${games} games`);
  }
  console.log(`${set}: ${played} games, done`);
}

export function register(program: Command): void {
  const policy = program.command("policy").description("make the policy net of the Monte Carlo tree search");
  policy
    .command("selfplay")
    .description("play games with the tree search, adding them and their visit counts to a set")
    .argument("<set>", "the set's name")
    .option("--games <count>", "stop when the set has this many", positiveInteger, 1000)
    .option("--playouts <count>", "for each move", positiveInteger, 800)
    .option("--policy <file>", "play with this policy, or `uniform` (default: the built-in one)")
    .option("--seed <number>", "for the choice of moves (default: a random one)", positiveInteger)
    .action(selfplay);
  policy
    .command("train")
    .description("learn visit counts, or the best moves of ordinary self-play; the file is saved five times on the way")
    .argument("<output>", "the policy file to write")
    .argument("<sets...>", "sets of games")
    .option("--positions <count>", "how many to learn from, repeats included", positiveInteger, 5_000_000)
    .option("--rate <fraction>", "the first learning rate", fraction, 0.1)
    .option("--from <file>", "go on from this policy")
    .action(train);
  policy
    .command("measure")
    .description("how often a policy predicts the move, on the games that training leaves out")
    .argument("<sets...>", "sets of games")
    .option("--policy <file>", "(default: the built-in one)")
    .action(measure);
}
