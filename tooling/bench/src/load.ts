// Many clubs at once, under the sandbox's global limit and its limits per route. Nothing has been posted at the start, so
// a round's first edit is a new post. The large event uses the default pairing system, and nobody plays the engine.
// The targets are 99% acknowledged in 300 ms, in under 700 MB.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Guild, Reply } from "@rookery/sandbox";
import { LARGE_ROUND } from "./load/clubs.js";
import type { Samples } from "./load/crowd.js";
import { drain, onStage, type Stage, type StageOptions, stageProgram } from "./load/stage.js";
import { printSpread } from "./shared/figures.js";
import { whole } from "./shared/flags.js";

interface Options extends StageOptions {
  readonly rate: number;
  readonly seconds: number;
  readonly warmUp: number;
  readonly rush: number;
  readonly profile?: string;
}

/** The large round is paired this many times, and the memory read twice as often. */
const PAIRINGS = 5;

async function atIntervals<Result>(
  count: number,
  seconds: number,
  offset: number,
  act: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const times = Array.from({ length: count }, (_, index) => ((index + offset) * seconds * 1000) / count);
  return Promise.all(times.map((time, index) => sleep(time).then(() => act(index))));
}

function samplesOf(replies: readonly Reply[], failures: string[]): Samples {
  return {
    acknowledged: replies.map(({ acknowledgedMs }) => acknowledgedMs),
    answered: replies.map(({ finalMs }) => finalMs),
    failures,
  };
}

/** As drafts, each in place of the last, and the last is published. */
function pairLargeRound(guild: Guild, seconds: number): Promise<Samples[]> {
  return atIntervals(PAIRINGS, seconds, 0.5, async (index) => {
    const replies = [await guild.member(0).command("director pair", { draft: true })];
    if (index === PAIRINGS - 1) replies.push(await guild.member(0).command("director publish"));
    return samplesOf(
      replies,
      replies.flatMap(({ text }) => (new RegExp(`round ${LARGE_ROUND}`, "i").test(text) ? [] : text)),
    );
  });
}

/** Everybody taps Join on a new event in the same instant. */
async function rush(guild: Guild, count: number): Promise<Samples> {
  const channel = guild.channel("events");
  await guild.member(0).in(channel).command("director create", { name: "Rush" });
  const post = await channel.waitFor("Rush");
  const members = Array.from({ length: count }, (_, index) => guild.addMember(`Newcomer ${index}`));
  const taps = await Promise.allSettled(members.map((member) => member.click(post, "Join")));
  const replies = taps.flatMap((tap) => (tap.status === "fulfilled" ? tap.value : []));
  return samplesOf(
    replies,
    taps.flatMap((tap) => (tap.status === "rejected" ? tap.reason.message : [])),
  );
}

async function measure({ sandbox, rookery, crowd }: Stage, options: Options): Promise<string[]> {
  const { rate, seconds, players, profile } = options;
  console.log(`${rate} interactions a second for ${seconds} s`);
  const warmUp = await crowd.steady({ rate, seconds: options.warmUp });
  const before = { ...(await rookery.probe({ profile })), own: process.cpuUsage(), counts: sandbox.counts };
  const [samples, pairings, memory] = await Promise.all([
    crowd.steady(options),
    players > 0 ? pairLargeRound(sandbox.guild, seconds) : [],
    atIntervals(2 * PAIRINGS, seconds, 1, () => rookery.probe()),
  ]);
  const { user, system } = process.cpuUsage(before.own);
  const [load = 0] = loadavg();
  // What the interactions left in the outbox is part of their cost.
  const drained = await drain(rookery);
  const after = await rookery.probe();
  await rookery.probe({ profile });
  const all = [samples, ...pairings];
  const acknowledged = all.flatMap((each) => each.acknowledged);
  const each = (total: number): string => (total / acknowledged.length).toFixed(2);
  printSpread("Acknowledged", acknowledged);
  printSpread(
    "Answered",
    all.flatMap(({ answered }) => answered),
  );
  printSpread(
    `Round ${LARGE_ROUND} of ${players} players paired`,
    pairings.flatMap(({ answered }) => answered[0] ?? []),
  );
  console.log(
    `Outbox drained in ${drained.toFixed(1)} s; ${sandbox.counts.rateLimited - before.counts.rateLimited} requests met a 429`,
  );
  const resident = memory.map(({ residentMegabytes }) => Math.round(residentMegabytes)).join(", ");
  console.log(`Resident MB, every ${seconds / memory.length} s: ${resident}; peak ${Math.round(after.peakMegabytes)}`);
  console.log(
    `An interaction: ${each(after.cpuMilliseconds - before.cpuMilliseconds)} ms of CPU, ` +
      `${each(after.queries - before.queries)} queries, ${each(sandbox.counts.requests - before.counts.requests)} requests`,
  );
  console.log(
    `The sandbox used ${((user + system) / 1e6 / seconds).toFixed(2)} cores; load average ${load.toFixed(1)}`,
  );
  const joins = await rush(sandbox.guild, options.rush);
  printSpread("Afterwards, joins in one instant acknowledged", joins.acknowledged);
  printSpread("The same answered", joins.answered);
  return [warmUp, ...all, joins].flatMap(({ failures }) => failures);
}

await stageProgram("Times answers in many clubs at once, with the real bot against the sandbox", {
  servers: 5000,
  players: 1000,
})
  .option("--rate <count>", "interactions a second", whole, 100)
  .option("--seconds <count>", "how long they go on", whole, 180)
  .option("--warm-up <seconds>", "how long they go on before anything is measured", whole, 0)
  .option("--rush <count>", "members who afterwards tap Join in one instant", whole, 500)
  .option("--profile <file>", "where to write a CPU profile of the bot's main thread")
  .action((options: Options) => onStage(options, (stage) => measure(stage, options)))
  .parseAsync();
