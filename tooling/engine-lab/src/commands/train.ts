import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { fraction, positiveInteger, wholeNumber } from "../arguments.js";
import { LabError } from "../error.js";
import { labPath, replaceFile } from "../files.js";
import { seededRandom } from "../random.js";
import { checkpointPath, loadCheckpoint, saveCheckpoint } from "../train/checkpoint.js";
import { Trainer } from "../train/trainer.js";
import { type Recipe, Training } from "../train/training.js";

interface Options extends Recipe {
  readonly threads: number;
  readonly from?: string;
}

function readNet(nameOrFile: string): Buffer {
  return readFileSync(nameOrFile.endsWith(".nnue") ? nameOrFile : labPath("nets", `${nameOrFile}.nnue`));
}

async function train(name: string, sets: string[], { threads, ...options }: Options): Promise<void> {
  const recipe = JSON.stringify({ sets, ...options });
  const resumed = existsSync(checkpointPath(name)) ? loadCheckpoint(name) : undefined;
  if (resumed && resumed.recipe !== recipe) {
    throw new LabError(
      "bad-option",
      `${name} was begun with other options: ${resumed.recipe}. Repeat them, or choose a new name.`,
    );
  }
  const trainer = new Trainer({ width: options.width, traitWidth: options.traitWidth });
  if (resumed) trainer.setState(resumed.state);
  else trainer.initialize(seededRandom(1), options.from === undefined ? undefined : readNet(options.from));
  const training = new Training(trainer.state.slice(), sets, options, threads);

  for (let epoch = resumed?.epochsDone ?? 0; epoch < options.epochs; epoch++) {
    const started = performance.now();
    const { samples, loss } = await training.runEpoch(epoch);
    const speed = Math.round(samples / (performance.now() - started));
    const marks = await training.examine();
    const [validation, results] = [marks.loss, marks.lossAgainstResults].map((sum) => (sum / marks.samples).toFixed(6));
    saveCheckpoint(name, { recipe, epochsDone: epoch + 1, state: training.state });
    console.log(
      `epoch ${epoch + 1}: ${samples} positions, loss ${(loss / samples).toFixed(6)}, held out ${validation}, against results ${results}, ${speed}k a second`,
    );
  }
  await training.close();
  trainer.setState(training.state);
  const path = labPath("nets", `${name}.nnue`);
  replaceFile(path, trainer.toNetworkFile());
  console.log(`Wrote ${path}`);
}

export function register(program: Command): void {
  program
    .command("train")
    .description("train a net on sets of self-play games; the same command resumes it")
    .argument("<name>", "the net's name")
    .argument("<sets...>")
    .option("--width <count>", "hidden neurons for each side, a multiple of 64", positiveInteger, 128)
    .option("--trait-width <count>", "how many of them the traits feed, a multiple of 32", wholeNumber, 32)
    .option("--threads <count>", "cores to use", positiveInteger, availableParallelism())
    .option("--epochs <count>", "passes over the data", positiveInteger, 8)
    .option("--rate <number>", "the learning rate at the start", fraction, 0.002)
    .option("--decay <number>", "weight decay: toward the net that training began from, if any", fraction, 0.1)
    .option("--lambda <number>", "how far targets look ahead: 0 is the score, 1 the result", fraction, 0.85)
    .option("--swing <points>", "the most that a later change of fortune counts for; 1 is no limit", fraction, 0.035)
    .option(
      "--sidelines <count>",
      "learn the classical evaluation instead, from this many new positions an epoch",
      positiveInteger,
    )
    .option("--from <net>", "start from an earlier net's name or .nnue file; it may be narrower")
    .action(train);
}
