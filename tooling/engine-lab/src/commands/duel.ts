import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { collectOption, parseBounds, positiveInteger } from "../arguments.js";
import { labPath } from "../files.js";
import { holdToRecipe, Journal } from "../journal.js";
import { estimateElo, logLikelihoodRatio, sprtVerdict } from "../match/statistics.js";
import { duelistOf, playBouts } from "../search/ring.js";

const PAIRS_BETWEEN_REPORTS = 25;

interface Options {
  readonly first?: string[];
  readonly second?: string[];
  readonly nodes: number;
  readonly games: number;
  readonly threads: number;
  readonly sprt?: readonly [number, number];
}

async function duel(name: string, firstBuild: string, secondBuild: string, options: Options): Promise<void> {
  const { first = [], second = [], nodes, games, threads, sprt } = options;
  const duelists = [duelistOf(firstBuild, first, nodes), duelistOf(secondBuild, second, nodes)] as const;
  const path = labPath("duels", `${name}.json`);
  holdToRecipe(name, path, duelists);
  const journal = new Journal<number[]>(path);
  const points = journal.get("points") ?? [];
  const verdict = (): number | undefined => sprt && sprtVerdict(points, ...sprt);
  function report(): void {
    const { elo, low, high } = estimateElo(points);
    const ratio = sprt ? `; LLR ${logLikelihoodRatio(points, ...sprt).toFixed(2)}` : "";
    console.log(
      `${2 * points.length} games: Elo ${elo.toFixed(1)} (95%: ${low.toFixed(0)} to ${high.toFixed(0)})${ratio}`,
    );
  }

  let begun = points.length;
  await playBouts(threads, () => {
    if (2 * begun >= games || verdict() !== undefined) return undefined;
    function record(won: number): void {
      points.push(won);
      journal.set("points", points);
      if (points.length % PAIRS_BETWEEN_REPORTS === 0) report();
    }
    return { duelists, seed: begun++, record };
  });
  report();
  if (sprt) console.log(`SPRT: ${verdict() === undefined ? "no verdict yet" : `${verdict()} Elo is accepted`}`);
}

export function register(program: Command): void {
  program
    .command("duel")
    .description("play two tuning builds against each other at fixed nodes; the same command resumes it")
    .argument("<name>", "the duel's name")
    .argument("<first>", "a build's name; results are from its side")
    .argument("<second>", "the other build's name, which may be the same")
    .option("--first <Name=value>", "a tunable, Net or Nodes, for the first; may be repeated", collectOption)
    .option("--second <Name=value>", "the same for the second", collectOption)
    .option("--nodes <count>", "nodes a move", positiveInteger, 5000)
    .option("--games <count>", "at most this many", positiveInteger, 1000)
    .option("--threads <count>", "cores to use", positiveInteger, availableParallelism())
    .option("--sprt <elo0,elo1>", "stop once one of these differences is accepted", parseBounds)
    .action(duel);
}
