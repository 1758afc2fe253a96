// Timed from `/director pair`, with no `PUBLIC_URL`. The targets are that every player has a board within 5 seconds, and
// that another game's board arrives within 2 seconds meanwhile.

import { setTimeout as sleep } from "node:timers/promises";
import { type Channel, type Member, type Message, type Sandbox, startSandbox } from "@rookery/sandbox";
import { program } from "commander";
import { isBoard } from "./games/members.js";
import { printFailures, printSpread } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { type Rookery, startRookery } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";

interface Options {
  readonly boards: number;
  readonly samples: number;
  readonly threads: boolean;
}

/** Longer than any of the sandbox's windows for messages and edits. */
const REST_MILLISECONDS = 6000;
const PATIENCE = { timeoutMs: 600_000 } as const;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** From the command to the board, for a new game in the round's own channel. */
function timeNewGame({ guild }: Sandbox, member: Member): Promise<number> {
  return timed(async () => {
    await member.command("play", { level: 1, color: "white" }, { until: "acknowledged" });
    await guild.waitFor((message) => isBoard(message) && message.pinged.includes(member.id), PATIENCE);
  });
}

/** From a move to the board that shows it, in a game that has its thread. */
function timeMove(member: Member, thread: Channel): Promise<number> {
  return timed(async () => {
    await member.in(thread).command("move", { move: "e4" }, { until: "acknowledged" });
    await thread.waitFor((message) => isBoard(message) && message.text.includes("e4"), PATIENCE);
  });
}

/** Taps **My game**, and then **Play now** unless the thread is there. Ends when a board can be played on. */
async function findBoard({ guild }: Sandbox, player: Member, round: Message): Promise<void> {
  const mine = await player.click(round, "My game");
  if (mine.labels.includes("Play now")) await (await player.click(mine, "Play now")).waitFor("to move");
  else await guild.channel(/<#(\d+)>/.exec(mine.text)?.[1]).waitFor(isBoard, PATIENCE);
}

async function measure(
  sandbox: Sandbox,
  rookery: Rookery,
  { boards, samples, threads: awaitsThreads }: Options,
): Promise<void> {
  const { guild } = sandbox;
  const [director, players] = [guild.member(0), guild.members.slice(0, 2 * boards)];
  const [movers, starters] = [guild.members.slice(2 * boards, -samples), guild.members.slice(-samples)];
  const [alone, threads]: [number[], Channel[]] = [[], []];
  for (const mover of movers) {
    alone.push(await timeNewGame(sandbox, mover));
    threads.push(await guild.waitForThread(mover.name));
    await sleep(1000);
  }
  await director.command("director create", { name: "Cup", venue: "discord" });
  for (const player of players) await player.command("event join");
  await sleep(REST_MILLISECONDS);

  const before = sandbox.counts.rateLimited;
  const cpuSeconds = (): Promise<number> => rookery.metric("process_cpu_seconds_total");
  const cpuBefore = await cpuSeconds();
  const pairedAt = performance.now();
  const since = (): number => performance.now() - pairedAt;
  const pairing = director.command("director pair");
  const round = await guild.waitFor("is paired", PATIENCE);
  const postedAfter = since();
  const [moves, starts]: [number[], number[]] = [[], []];
  const others = starters.map(async (starter, index) => {
    await sleep(index * REST_MILLISECONDS);
    const [mover, thread] = [movers[index], threads[index]];
    if (mover && thread) moves.push(await timeMove(mover, thread));
    starts.push(await timeNewGame(sandbox, starter));
  });
  const playable = await Promise.all(players.map((player) => findBoard(sandbox, player, round).then(since)));
  const cpu = (await cpuSeconds()) - cpuBefore;
  await Promise.all([pairing, ...others]);
  console.log(`The round's post: ${Math.round(postedAfter)} ms after the command`);
  printSpread("Players with their board, all tapping at once", playable);
  console.log(`Rookery's processor time until then: ${cpu.toFixed(1)} s`);
  printSpread("A new game's board before the round", alone);
  printSpread("A new game's board in the round's channel", starts);
  printSpread("A move in another game", moves);
  const opened = (): number => guild.threads.filter(({ name }) => name.startsWith("Round 1")).length;
  while (awaitsThreads && opened() < boards && since() < PATIENCE.timeoutMs) await sleep(500);
  const refused = sandbox.counts.rateLimited - before;
  console.log(`${opened()} threads after ${Math.round(since() / 1000)} s; ${refused} requests met a 429`);
}

async function run(options: Options): Promise<void> {
  console.log(describeMachine());
  console.log(`A round of ${options.boards} boards played in Discord, under its limits`);
  const sandbox = await startSandbox({ members: 2 * (options.boards + options.samples), rateLimit: true });
  const rookery = await startRookery(sandbox, scratchFolder());
  try {
    await sandbox.ready();
    await measure(sandbox, rookery, options);
    printFailures(sandbox.invalidRequests.map((request) => JSON.stringify(request)));
  } finally {
    await rookery.stop();
    await sandbox.close();
  }
}

await program
  .description("Times how soon a large round can be played under Discord's limits, and other games meanwhile")
  .option("--boards <count>", "boards in the round", whole, 50)
  .option("--samples <count>", "other games that move, and as many that start, during the round", whole, 5)
  .option("--threads", "go on until every board has its thread, which takes minutes", false)
  .action(run)
  .parseAsync();
