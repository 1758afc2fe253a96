// An engine move is timed until the sandbox holds the new board with its picture; 95% should take under 10 seconds. The
// sandbox enforces the global limit, and its limits per route end at once.

import { setTimeout as sleep } from "node:timers/promises";
import { writePgn } from "@rookery/notation";
import { type Channel, type Sandbox, startSandbox } from "@rookery/sandbox";
import { program } from "commander";
import { keepPlaying, keepReviewing, type Samples } from "./games/members.js";
import { engineMemory, MIDDLE_LEVELS, middlegames, storeGames } from "./games/set-up.js";
import { printFailures, printSpread } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { startRookery } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";

interface Options {
  readonly games: number;
  readonly seconds: number;
  readonly reviewers: number;
}

/** Each player's thread, in the order of the members, once all have their board. */
async function postedThreads({ guild }: Sandbox, games: number): Promise<(Channel | undefined)[]> {
  const giveUpAt = performance.now() + games * 1000 + 30_000;
  while (guild.threads.filter(({ memberIds }) => memberIds.length > 1).length < games) {
    if (performance.now() > giveUpAt) throw new Error("The bot did not post every game.");
    await sleep(500);
  }
  return guild.members.map(({ id }) => guild.threads.find(({ memberIds }) => memberIds.includes(id)));
}

async function measure(sandbox: Sandbox, { games, seconds }: Options, pgn: string): Promise<Samples> {
  const threads = await postedThreads(sandbox, games);
  const samples: Samples = { acknowledged: [], engineMoves: [], reviews: [], failures: [] };
  const endAt = performance.now() + seconds * 1000;
  await Promise.all(
    sandbox.guild.members.map((member, index) => {
      const thread = threads[index];
      const acting = thread
        ? keepPlaying(member, thread, { delay: Math.random() * 60_000, endAt }, samples)
        : keepReviewing(member, pgn, endAt, samples);
      return acting.catch((error: Error) => samples.failures.push(error.message));
    }),
  );
  return samples;
}

async function run(options: Options): Promise<void> {
  const { games, seconds, reviewers } = options;
  console.log(describeMachine());
  console.log(`${games} games at levels ${MIDDLE_LEVELS.join(", ")} and ${reviewers} reviewers, for ${seconds} s`);
  const lines = middlegames();
  const memory = engineMemory(games, lines);
  const folder = scratchFolder();
  const members = Array.from({ length: games + reviewers }, (_, index) => `Member ${index + 1}`);
  // In one server, Discord would take 20 minutes to allow 200 threads.
  const sandbox = await startSandbox({ members, rateLimit: true, routeLimits: "instant" });
  await storeGames(folder, sandbox.guild, games, lines);
  const rookery = await startRookery(sandbox, folder);
  try {
    await sandbox.ready();
    const longest = lines.toSorted((a, b) => b.length - a.length)[0] ?? [];
    const samples = await measure(sandbox, options, writePgn({ moves: longest }));
    printSpread("Interactions acknowledged", samples.acknowledged);
    printSpread("Engine moves on the board", samples.engineMoves);
    printSpread(`Reviews of ${longest.length / 2} moves`, samples.reviews);
    console.log(
      `Engine memory: ${memory.first.toFixed(1)} MB after one game's move, ${memory.all.toFixed(1)} MB after all`,
    );
    const resident = await rookery.metric("process_resident_memory_bytes");
    console.log(`Whole process at the end: ${Math.round(resident / 2 ** 20)} MB resident`);
    const failures = [...samples.failures, ...sandbox.invalidRequests.map((request) => JSON.stringify(request))];
    printFailures(failures);
  } finally {
    await rookery.stop();
    await sandbox.close();
  }
}

await program
  .description("Times answers and engine moves in many games at once, with the real bot against the sandbox")
  .option("--games <count>", "games against the engine", whole, 200)
  .option("--seconds <count>", "how long the members play", whole, 90)
  .option("--reviewers <count>", "members who ask for reviews without a pause", whole, 2)
  .action(run)
  .parseAsync();
