import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { collectOption, positiveInteger } from "../arguments.js";
import { labPath } from "../files.js";
import { holdToRecipe, Journal } from "../journal.js";
import { estimateElo } from "../match/statistics.js";
import { seededRandom } from "../random.js";
import type { Duelist } from "../search/duel.js";
import { duelistOf, playBouts } from "../search/ring.js";

// A factorial experiment. For each pair of games a coin gives every change to one side or the other, so the others
// cancel out of a change's results, and all are measured as closely as one duel of that length would measure one.

const PAIRS_BETWEEN_REPORTS = 500;
/** Keeps these openings apart from those of a duel, which will judge the changes that are chosen. */
const FIRST_SEED = 2_000_000_000;

interface Options {
  readonly try: string[];
  readonly both?: string[];
  readonly nodes: number;
  readonly games: number;
  readonly threads: number;
}

/** By change: the points of the side that had it, in each pair. */
type Points = Record<string, number[]>;

function report(points: Points): void {
  for (const [change, won] of Object.entries(points)) {
    const { elo, low, high } = estimateElo(won);
    console.log(
      `${change}, ${2 * won.length} games: Elo ${elo.toFixed(1)} (95%: ${low.toFixed(0)} to ${high.toFixed(0)})`,
    );
  }
}

async function screen(name: string, build: string, { games, threads, ...recipe }: Options): Promise<void> {
  const { try: changes, both = [], nodes } = recipe;
  const path = labPath("screens", `${name}.json`);
  holdToRecipe(name, path, { build, ...recipe });
  const journal = new Journal<Points>(path);
  const points = journal.get("points") ?? Object.fromEntries(changes.map((change) => [change, []]));
  const sideWith = (own: readonly string[]): Duelist => duelistOf(build, [...both, ...own], nodes);

  let played = Object.values(points)[0]?.length ?? 0;
  let begun = played;
  await playBouts(threads, () => {
    if (2 * begun >= games) return undefined;
    const seed = FIRST_SEED + begun++;
    const random = seededRandom(-seed);
    const firsts = changes.filter(() => random() < 0.5);
    function record(won: number): void {
      for (const change of changes) points[change]?.push(firsts.includes(change) ? won : 2 - won);
      journal.set("points", points);
      if (++played % PAIRS_BETWEEN_REPORTS === 0) report(points);
    }
    return { seed, record, duelists: [sideWith(firsts), sideWith(changes.filter((each) => !firsts.includes(each)))] };
  });
  report(points);
}

export function register(program: Command): void {
  program
    .command("screen")
    .description("measure many changes of tunables in the same games; the same command resumes it")
    .argument("<name>", "the run's name")
    .argument("<build>", "a tuning build's name")
    .requiredOption("--try <Name=value>", "a change to measure; may be repeated", collectOption)
    .option("--both <Name=value>", "a tunable or Net for both sides; may be repeated", collectOption)
    .option("--nodes <count>", "nodes a move", positiveInteger, 5000)
    .option("--games <count>", "how many to play", positiveInteger, 10_000)
    .option("--threads <count>", "cores to use", positiveInteger, availableParallelism())
    .action(screen);
}
