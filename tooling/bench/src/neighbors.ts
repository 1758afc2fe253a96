// One club does all of load/loud.ts at once, while the others send ordinary interactions and ask for a picture a second.
// The target is that 99% of the others' answers take under a second.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Guild } from "@rookery/sandbox";
import { type Habit, LARGE_EVENTS, loudHabits } from "./load/loud.js";
import { onStage, type Stage, type StageOptions, stageProgram } from "./load/stage.js";
import { printSpread } from "./shared/figures.js";
import { whole } from "./shared/flags.js";

interface Options extends StageOptions {
  readonly rate: number;
  readonly seconds: number;
  readonly profile?: string;
}

/** Adds the milliseconds of each turn to `times`. */
async function keepAt(habit: Habit, endAt: number, times: number[]): Promise<void> {
  for (let turn = 0; performance.now() < endAt; turn++) {
    const begunAt = performance.now();
    await habit.act(turn);
    times.push(performance.now() - begunAt);
  }
}

/** One crosstable a second, from each club in turn. */
function pictures(guilds: readonly Guild[], seconds: number): Promise<PromiseSettledResult<number>[]> {
  const begunAt = performance.now();
  return Promise.allSettled(
    Array.from({ length: seconds }, async (_, second) => {
      await sleep(second * 1000);
      const reply = await guilds[second % guilds.length]?.member(1).command("event standings", { crosstable: true });
      if (!reply?.files.length) throw new Error(`No picture in: ${reply?.text}`);
      return performance.now() - begunAt - second * 1000;
    }),
  );
}

async function measure({ sandbox, rookery, crowd }: Stage, options: Options): Promise<string[]> {
  const { rate, seconds, profile } = options;
  console.log(`One club as loud as it can be, and ${rate} interactions a second from the others, for ${seconds} s`);
  const habits = loudHabits(sandbox.guild);
  const times = new Map(habits.map(({ name }): [string, number[]] => [name, []]));
  await rookery.probe({ profile });
  const endAt = performance.now() + seconds * 1000;
  const loud = Promise.allSettled(habits.map((habit) => keepAt(habit, endAt, times.get(habit.name) ?? [])));
  const [samples, asked] = await Promise.all([crowd.steady(options), pictures(sandbox.guilds.slice(1), seconds)]);
  const drawn = asked.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  const { peakMegabytes } = await rookery.probe({ profile });
  printSpread("The others acknowledged", samples.acknowledged);
  printSpread("The others answered, pictures included", [...samples.answered, ...drawn]);
  printSpread("The pictures alone", drawn);
  console.log(`Peak ${Math.round(peakMegabytes)} MB resident; load average ${loadavg()[0]?.toFixed(1)}`);
  const failures = [...asked, ...(await loud)].flatMap((each) =>
    each.status === "rejected" ? each.reason.message : [],
  );
  for (const [name, each] of times) printSpread(`The loud club: ${name}`, each);
  return [...samples.failures, ...failures];
}

await stageProgram("Times other clubs' answers while one club asks for all the heavy work that it can", {
  servers: 200,
  players: 2000,
})
  .option("--rate <count>", "interactions a second from the other clubs", whole, 20)
  .option("--seconds <count>", "how long they go on", whole, 120)
  .option("--profile <file>", "where to write a CPU profile of the bot's main thread")
  .action((options: Options) => onStage({ ...options, largeEvents: LARGE_EVENTS }, (stage) => measure(stage, options)))
  .parseAsync();
