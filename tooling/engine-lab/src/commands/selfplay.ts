import { randomInt } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bootPrivate } from "@rookery/core/internal";
import type { Command } from "commander";
import { positiveInteger } from "../arguments.js";
import { encodeGame, FILE_EXTENSION, FILE_HEADER, readSets, searchedPlies, setFolder } from "../data/games.js";
import { playGame } from "../data/selfplay.js";
import { labPath } from "../files.js";
import { seededRandom } from "../random.js";

const REPORT_EVERY_MS = 10_000;

interface Options {
  readonly nodes: number;
  readonly positions?: number;
  readonly network?: string;
  readonly tables?: boolean;
  readonly seed?: number;
}

function selfplay(
  set: string,
  { nodes, positions: goal = Number.POSITIVE_INFINITY, network, tables, seed = randomInt(2 ** 31) }: Options,
): void {
  const instance = bootPrivate(1, network === undefined ? undefined : readFileSync(network));
  instance.wasm.useNetwork(network !== undefined);

  mkdirSync(setFolder(set), { recursive: true });
  let positions = 0;
  for (const game of readSets([set])) positions += searchedPlies(game);
  // Each run has a file of its own, so runs can work side by side, and none appends to a game cut short.
  const file = join(setFolder(set), `${Date.now()}-${seed}${FILE_EXTENSION}`);
  if (positions < goal) writeFileSync(file, FILE_HEADER, { flag: "wx" });

  // Resuming with the same seed must not play the same games again.
  const random = seededRandom(seed + positions);
  const settings = { nodes, tablebaseFolder: tables ? labPath("tablebases", "") : undefined };
  let reported = { positions, time: performance.now() };
  while (positions < goal) {
    const game = playGame(instance, settings, random);
    if (!game) continue;
    appendFileSync(file, encodeGame(game));
    positions += searchedPlies(game);
    const time = performance.now();
    if (time - reported.time < REPORT_EVERY_MS) continue;
    const rate = ((positions - reported.positions) * 1000) / (time - reported.time);
    console.log(`${set}: ${positions} positions, ${Math.round(rate)} a second`);
    reported = { positions, time };
  }
  console.log(`${set}: ${positions} positions, done`);
}

export function register(program: Command): void {
  program
    .command("selfplay")
    .description("play games against itself, adding to a set; run one for each core")
    .argument("<set>", "the set's name")
    .option("--nodes <count>", "start no deeper iteration after this many nodes", positiveInteger, 500)
    .option("--positions <count>", "stop when the set has this many (default: never)", positiveInteger)
    .option("--network <file>", "evaluate with this net (default: the classical evaluation)")
    .option("--tables", "end games of up to four men by the tablebases, which are made as needed")
    .option("--seed <number>", "for the openings (default: a random one)", positiveInteger)
    .action(selfplay);
}
