// All clients share one process, and the sandbox's limits per route end at once. Finished games are mined for puzzles as
// in any club: a game a minute at first, and from round 3 without a break. "CPU a move" is all that the bot used in a round,
// over its moves; `--spectators 0 --quiet --rounds 1` measures the moves alone.
// The targets are 99% of moves in 100 ms, 99% of acknowledgments in 300 ms, and level memory under 700 MB.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Guild, startSandbox } from "@rookery/sandbox";
import { freePort } from "@rookery/testing/loopback";
import { program } from "commander";
import { askMeanwhile, createEvent, pairRound } from "./live/event.js";
import { countMined } from "./live/mining.js";
import { Page } from "./live/pages.js";
import { play, randomGame, sitDown, type Table } from "./live/players.js";
import { Spectators } from "./live/spectators.js";
import { percentile, printFailures, printSpread } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { type Rookery, startRookery } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";

interface Options extends Readonly<Record<"games" | "spectators" | "rounds" | "plies" | "pace", number>> {
  readonly quiet?: boolean;
  readonly collect?: boolean;
  readonly profile?: string;
}

/** Milliseconds. */
interface Samples {
  readonly moves: number[];
  readonly acknowledged: number[];
}

interface Round extends Samples {
  /** The games of earlier rounds that were searched for puzzles meanwhile. */
  readonly mined: number;
}

const COLUMNS = [
  ...["Round", "Move: median", "99%", "Acknowledged: 99%", "CPU a move", "Clients' CPU a move"],
  ...["Fewest messages to a spectator", "Games mined", "Heap MB", "Resident MB"],
];

const failures: string[] = [];

async function playRound(
  guild: Guild,
  tables: readonly Table[],
  lines: string[][],
  options: Options,
): Promise<Samples> {
  const moves: number[] = [];
  const games = Promise.all(tables.map((table, index) => play(table, lines[index] ?? [], options.pace, moves)));
  const [acknowledged] = await Promise.all([options.quiet ? [] : askMeanwhile(guild, games, failures), games]);
  return { moves, acknowledged };
}

function ownCpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Prints a line of the table for each round. */
async function playEvent(guild: Guild, rookery: Rookery, database: string, options: Options): Promise<Round[]> {
  const { page, links } = await createEvent(guild, options.rounds);
  const players: Page[] = [];
  for (const link of links) players.push(await Page.open(link, link, failures));
  const [played, rounds] = [new Set<string>(), [] as Round[]];
  let spectators: Spectators | undefined;
  try {
    for (let round = 1; round <= options.rounds; round++) {
      const lines = Array.from({ length: options.games }, () => randomGame(options.plies));
      await pairRound(guild);
      spectators ??= await Spectators.open(page, options.spectators, failures);
      const tables = await sitDown(players, played);
      if (tables.length !== options.games) throw new Error(`${tables.length} games began.`);
      for (const { gameId } of tables) played.add(gameId);
      const profile = round === options.rounds ? options.profile : undefined;
      const minedBefore = countMined(database);
      const [before, ownBefore] = [await rookery.probe({ profile }), ownCpuMilliseconds()];
      const [samples] = await Promise.all([
        playRound(guild, tables, lines, options),
        spectators.watch(tables.map(({ gameId }) => gameId)),
      ]);
      const [after, ownAfter] = [await rookery.probe({ profile }), ownCpuMilliseconds()];
      const mined = countMined(database) - minedBefore;
      // A collection stops the process, so it waits until the last results are in.
      await sleep(2000);
      const { heapMegabytes } = await rookery.probe({ collectGarbage: options.collect === true });
      const { moves, acknowledged } = samples;
      const times = [percentile(moves, 0.5), percentile(moves, 0.99), percentile(acknowledged, 0.99)];
      const cpu = [after.cpuMilliseconds - before.cpuMilliseconds, ownAfter - ownBefore];
      const cells = [
        ...[round, ...times].map(Math.round),
        ...cpu.map((time) => (time / moves.length).toFixed(2)),
        ...[spectators.fewestNews(), mined, heapMegabytes, after.residentMegabytes].map(Math.round),
      ];
      console.log(`| ${cells.join(" | ")} |`);
      rounds.push({ ...samples, mined });
    }
    return rounds;
  } finally {
    for (const each of [...players, spectators]) each?.close();
  }
}

async function run(options: Options): Promise<void> {
  const { games, spectators, plies, pace } = options;
  const members = ["Director", ...Array.from({ length: 2 * games }, (_, index) => `Player ${index + 1}`)];
  const sandbox = await startSandbox({ members, routeLimits: "instant" });
  const PORT = String(await freePort());
  const folder = scratchFolder();
  const rookery = await startRookery(sandbox, folder, { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });
  try {
    await sandbox.ready();
    console.log(describeMachine());
    console.log(
      `${games} games of ${plies} plies, one every ${pace} ms, and ${spectators} spectators. Milliseconds.\n`,
    );
    console.log(`| ${COLUMNS.join(" | ")} |\n|${" --- |".repeat(COLUMNS.length)}`);
    const rounds = await playEvent(sandbox.guild, rookery, join(folder, "rookery.sqlite"), options);
    const all = (kind: keyof Samples): number[] => rounds.flatMap((round) => round[kind]);
    printSpread("\nMoves, until the opponent has them", all("moves"));
    const whileMining = rounds.flatMap(({ moves, mined }) => (mined > 1 ? moves : []));
    printSpread("Of those, in rounds in which several games were mined", whileMining);
    printSpread("Interactions acknowledged", all("acknowledged"));
    console.log(`Most memory: ${Math.round((await rookery.probe()).peakMegabytes)} MB resident`);
    printFailures([...failures, ...sandbox.invalidRequests.map((request) => JSON.stringify(request))]);
  } finally {
    await rookery.stop();
    await sandbox.close();
  }
}

await program
  .description("Times moves and Discord's answers in a live Swiss with many spectators, with the real bot on SQLite")
  .option("--games <count>", "at once", whole, 200)
  .option("--spectators <count>", "on the event's page", whole, 1000)
  .option("--rounds <count>", "after each of which memory is read", whole, 5)
  .option("--plies <count>", "in each game", whole, 100)
  .option("--pace <milliseconds>", "from one move of a game to the next", whole, 1000)
  .option("--quiet", "ask nothing in Discord")
  .option("--collect", "collect the heap before each reading, which drops compiled code and slows the next round")
  .option("--profile <file>", "where to write a CPU profile of the last round")
  .action(run)
  .parseAsync();
