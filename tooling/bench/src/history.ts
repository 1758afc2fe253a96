import { join } from "node:path";
import type { Actor, Services } from "@rookery/club";
import * as events from "@rookery/club/events";
import { leaderboard, ratingProfile, recordSingleGame } from "@rookery/club/ratings";
import { program } from "commander";
import { measureSeason, type SeasonOptions } from "./history/season.js";
import { actorsOf, openClubs, openEvent, playRound } from "./load/clubs.js";
import { median } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { seeded } from "./shared/random.js";
import { scratchFolder } from "./shared/scratch.js";

const ROUNDS = 5;
const EVENINGS = 4;
const CHANNEL = "1";
const MEMBERS: [Actor, ...Actor[]] = actorsOf(
  "1",
  Array.from({ length: 32 }, (_, index) => ({ id: String(index), name: `Member ${index}` })),
);
const DIRECTOR: Actor = MEMBERS[0];

/** Milliseconds, by action. */
type Costs = Map<string, number[]>;

async function withHistory(file: string, count: number): Promise<Services> {
  const services = await openClubs(file);
  const random = seeded(1);
  for (let past = 0; past < count; past++) {
    const eventId = await openEvent(services, MEMBERS, CHANNEL, ROUNDS);
    for (let round = 0; round < ROUNDS; round++) await playRound(services, DIRECTOR, eventId, random);
    await events.finishEvent(services, DIRECTOR, { eventId });
    await services.store.db.deleteFrom("outbox").execute();
  }
  return services;
}

/** Pauses after each action, so that two clubs can take turns and meet the same machine. */
async function* oneEvening(services: Services, costs: Costs): AsyncGenerator<void> {
  async function time(name: string, action: () => Promise<unknown>): Promise<void> {
    const begunAt = performance.now();
    await action();
    costs.set(name, [...(costs.get(name) ?? []), performance.now() - begunAt]);
  }
  const { id: eventId } = await events.createEvent(services, DIRECTOR, { channelId: CHANNEL, rounds: String(ROUNDS) });
  const place = { channelId: CHANNEL, homeChannelId: CHANNEL, threadId: null };
  for (const member of MEMBERS) yield time("Join", () => events.joinEvent(services, member, { eventId }));
  for (let round = 1; round <= ROUNDS; round++) {
    yield time("Pair a round", () => events.pairRound(services, DIRECTOR, { eventId }));
    const { boards, entries } = await events.getRoundSheet(services, DIRECTOR, eventId);
    for (const { black } of boards) {
      const loser = MEMBERS[Number(entries.find(({ id }) => id === black)?.accountId)] ?? DIRECTOR;
      yield time("Find the channel's event", () =>
        events.findEvent(services, loser, { typed: undefined, place, directing: false }),
      );
      yield time("See my game", () => events.openOwnGames(services, loser, eventId));
      yield time("Report a result", () => events.reportResult(services, loser, { eventId, report: "lost" }));
      yield time("Standings", () => events.getStandings(services, loser, eventId));
      yield time("Leaderboard after a result", () => leaderboard(services, loser));
    }
    const game = { white: "Member 1", black: "Member 2", score: 1, clock: "3+2" } as const;
    yield time("Record a single game", () => recordSingleGame(services, DIRECTOR, game));
    yield time("A member's rating", () => ratingProfile(services, DIRECTOR, DIRECTOR));
    if (round < ROUNDS) {
      const register = { eventId, players: ["Member 1"] };
      yield time("Mark a player absent", () =>
        events.takeAttendance(services, DIRECTOR, { ...register, present: false }),
      );
      await events.takeAttendance(services, DIRECTOR, { ...register, present: true });
    }
    await events.setResult(services, DIRECTOR, { boardId: boards[0]?.id ?? "", score: "1/2" });
    yield time("Leaderboard after a correction", () => leaderboard(services, DIRECTOR));
  }
  await events.finishEvent(services, DIRECTOR, { eventId });
}

async function run({ events: count }: { events: number }): Promise<void> {
  console.log(describeMachine());
  const folder = scratchFolder();
  const young = { services: await withHistory(join(folder, "young"), count), costs: new Map() };
  const old = { services: await withHistory(join(folder, "old"), 10 * count), costs: new Map() };
  for (let played = 0; played < EVENINGS; played++) {
    const [one, other] = [oneEvening(young.services, young.costs), oneEvening(old.services, old.costs)];
    for (let done = false; !done; ) done = [await one.next(), await other.next()].every((turn) => turn.done);
  }
  console.log(`| Median, ms | After ${count} events | After ${10 * count} | Ratio |\n| --- | --- | --- | --- |`);
  for (const name of young.costs.keys()) {
    const [short, long] = [median(young.costs.get(name) ?? []), median(old.costs.get(name) ?? [])];
    console.log(`| ${[name, ...[short, long, long / short].map((figure) => figure.toFixed(2))].join(" | ")} |`);
  }
  await Promise.all([young.services.store.close(), old.services.store.close()]);
}

program
  .description("Times each action in a club with some history, and in one with ten times as much")
  .option("--events <count>", "finished events of 32 players in the younger club", whole, 10)
  .action(run);

program
  .command("season")
  .description("Times series, recurring events, an open in sections and the pages, after years of a weekly night")
  .option("--members <count>", "members of the club", whole, 120)
  .option("--weeks <count>", "weekly events, all in one series", whole, 520)
  .option("--field <count>", "members who play each week", whole, 120)
  .option("--rounds <count>", "rounds of each event", whole, 1)
  .option("--keep <file>", "where to keep the generated database, which later runs then start from")
  .option("--profile <folder>", "where to write a CPU profile of each command's first answer")
  .action(async (options: SeasonOptions) => {
    console.log(describeMachine());
    await measureSeason(options);
  });

await program.parseAsync();
