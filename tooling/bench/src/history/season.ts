import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import type { Actor, Services } from "@rookery/club";
import { finishEvent, joinEvent } from "@rookery/club/events";
import { OutboxWorker } from "@rookery/club/outbox";
import { createRecurrence, getRecurrence } from "@rookery/club/recurring";
import { createSeries } from "@rookery/club/series";
import { type Guild, startSandbox } from "@rookery/sandbox";
import { ManualClock } from "@rookery/testing/clock";
import { actorsOf, openClubs, playRound } from "../load/clubs.js";
import { median } from "../shared/figures.js";
import { seeded } from "../shared/random.js";
import { startRookery } from "../shared/rookery.js";
import { scratchFolder } from "../shared/scratch.js";
import { measureOpen } from "./open.js";

export interface SeasonSize {
  readonly members: number;
  readonly weeks: number;
  /** How many of the members play each week. */
  readonly field: number;
  readonly rounds: number;
}

const WEEK: number = 7 * 24 * 60 * 60_000;
const REPEATS = 7;

/** A weekly night that has fed one series for all those years, which is the most that a command can have to read. */
async function storeYears(file: string, guild: Guild, { weeks, field, rounds }: SeasonSize): Promise<void> {
  const clock = new ManualClock(new Date(Date.now() - weeks * WEEK).toISOString());
  const services: Services = { ...(await openClubs(file)), clock };
  const members = actorsOf(guild.id, guild.members);
  const [director] = members;
  const channelId = guild.channel().id;
  const log = { info: (): void => {}, warn: console.error, error: console.error };
  const outbox = new OutboxWorker(services, { log, shards: () => ({ count: 1, ids: [0] }), post: async () => {} });
  const rules = { points: "25, 18, 15, 12, 10, 8, 6, 4, 2, 1", best: "100", categories: "U1400, U1600, 1600+" };
  await createSeries(services, director, { name: "All time", channelId, ...rules });
  const night = { name: "Club night", when: "Friday 19:00", zone: "Europe/Oslo", series: "All time", channelId };
  await createRecurrence(services, director, { ...night, settings: { rounds: String(rounds) } });
  const random = seeded(1);
  for (let week = 0; week < weeks; week++) {
    const { id: eventId, start } = (await getRecurrence(services, director, undefined)).latest;
    for (let seat = 0; seat < field; seat++) {
      await joinEvent(services, members[(7 * week + seat) % members.length] as Actor, { eventId });
    }
    clock.advance((start ?? 0) - clock.now());
    for (let round = 0; round < rounds; round++) await playRound(services, director, eventId, random);
    await finishEvent(services, director, { eventId });
    await outbox.settled();
  }
  await outbox.stop();
  await services.store.close();
}

/** The bot shows links only to an address that it is told beforehand. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Prints what each command of a season costs the real bot, in all its threads. */
export async function measureSeason(size: SeasonSize): Promise<void> {
  const sandbox = await startSandbox({ members: size.members, routeLimits: "instant" });
  const folder = scratchFolder();
  await storeYears(join(folder, "rookery.sqlite"), sandbox.guild, size);
  const PORT = String(await freePort());
  const rookery = await startRookery(sandbox, folder, { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });
  const director = sandbox.guild.member(0);

  async function cpu(): Promise<number> {
    return (await rookery.probe()).cpuMilliseconds;
  }
  /** Until the posts that a change brings are done, so that they are not put down to the next command. */
  async function quiet(): Promise<number> {
    for (let before = await cpu(); ; ) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      const after = await cpu();
      if (after - before < 8) return after;
      before = after;
    }
  }
  async function time(name: string, act: (turn: number) => Promise<unknown>, times: number = REPEATS): Promise<void> {
    const [answers, wholes]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < times; turn++) {
      const before = await quiet();
      await act(turn);
      answers.push((await cpu()) - before);
      wholes.push((await quiet()) - before);
    }
    console.log(`| ${[name, ...[answers[0] ?? 0, median(answers), median(wholes)].map(Math.round)].join(" | ")} |`);
  }

  console.log("| CPU, ms | First answer | Median answer | With the posts that follow |\n| --- | --- | --- | --- |");
  await time("`/leaderboard`", () => director.command("leaderboard"));
  await time("`/rating`", () => director.command("rating"));
  await time("`/recurring list`", () => director.command("recurring list"));
  await time("`/series table`", () => director.command("series table"));
  await time("A category", () => director.command("series table", { category: "U1600" }));
  const table = await director.command("series table");
  await time("My results", () => director.click(table, "My results"));
  await time("CSV", () => director.click(table, "CSV"));
  await time("`/series settings`", (turn) => director.command("series settings", { best: String(50 + turn) }));
  await time("`/series remove`", (turn) => director.command("series remove", { event: `Club night #${turn + 1}` }));
  await time("`/series add`", (turn) => director.command("series add", { event: `Club night #${turn + 1}` }));
  await time("`/recurring settings`", (turn) => director.command("recurring settings", { minimum: turn }));
  const { value: date = "" } = (await director.complete("recurring skip", "date", "")).at(-1) ?? {};
  await time("`/recurring skip`", (turn) => director.command("recurring skip", { date, undo: turn % 2 === 1 }));
  await measureOpen(director, time);
  await rookery.stop();
  await sandbox.close();
}
