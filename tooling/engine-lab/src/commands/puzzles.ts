import { fileURLToPath } from "node:url";
import { type GradedPuzzle, STARTER_FILE, starterLine } from "@rookery/coach";
import { LEVELS } from "@rookery/core/levels";
import { Engine } from "@rookery/core/search";
import type { Command } from "commander";
import { positiveInteger } from "../arguments.js";
import { labPath, replaceFile } from "../files.js";
import { Journal } from "../journal.js";
import { prospectGame } from "../puzzles/prospect.js";

/** Most errors just leave a piece hanging. No level's puzzles of one move may be more than this share of the set. */
const ONE_MOVERS_OF_A_LEVEL = 1 / 7;
/** A puzzle of one move that is graded higher is nearly always a hanging piece that the levels happened to overlook. */
const HARDEST_ONE_MOVER = 4;
const HASH_MEGABYTES = 4;

interface Run {
  readonly games: number;
  /** Of the processor. */
  readonly seconds: number;
  readonly puzzles: readonly GradedPuzzle[];
}

function countOfLevel({ puzzles }: Run, level: number): number {
  return puzzles.filter((puzzle) => puzzle.level === level).length;
}

function isWanted({ puzzles }: Run, { level, solution }: GradedPuzzle): boolean {
  if (solution.length > 1) return true;
  const alike = puzzles.filter((puzzle) => puzzle.level === level && puzzle.solution.length === 1);
  return level <= HARDEST_ONE_MOVER && alike.length <= ONE_MOVERS_OF_A_LEVEL * puzzles.length;
}

function afterNextGame(engine: Engine, run: Run): Run {
  const { games, seconds, puzzles } = run;
  const before = process.cpuUsage();
  const found = prospectGame(engine, games, (draft) => isWanted(run, draft));
  const fresh = found.filter(({ startFen }) => !puzzles.some((known) => known.startFen === startFen));
  const { user, system } = process.cpuUsage(before);
  return { games: games + 1, seconds: seconds + (user + system) / 1e6, puzzles: [...puzzles, ...fresh] };
}

function makePuzzles(name: string, { count, out }: { readonly count: number; readonly out: string }): void {
  const journal = new Journal<Run>(labPath("puzzles", `${name}.json`));
  const engine = new Engine({ hash: HASH_MEGABYTES });
  let run = journal.get("run") ?? { games: 0, seconds: 0, puzzles: [] };
  while (run.puzzles.length < count) {
    const known = run.puzzles.length;
    run = afterNextGame(engine, run);
    if (run.puzzles.length > known) journal.set("run", run);
    if (process.stderr.isTTY) process.stderr.write(`${run.puzzles.length} of ${count} puzzles\r`);
  }
  replaceFile(out, run.puzzles.slice(0, count).map(starterLine).join(""));
  const each = (run.seconds / run.puzzles.length).toFixed(2);
  console.log(`${run.puzzles.length} puzzles from ${run.games} games, at ${each} s of processor time each`);
  console.log(`By level: ${LEVELS.map(({ level }) => `${level}: ${countOfLevel(run, level)}`).join(", ")}`);
}

export function register(program: Command): void {
  program
    .command("puzzles")
    .description("mine the starter puzzles from games between levels; the same command resumes it")
    .argument("<name>", "the run's name; use a new one for a new engine")
    .option("--count <puzzles>", "how many", positiveInteger, 2000)
    .option("--out <file>", "where they go once there are that many", fileURLToPath(STARTER_FILE))
    .action(makePuzzles);
}
