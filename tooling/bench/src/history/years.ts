import type { Actor, Services } from "@rookery/club";
import { finishEvent, importEntries, joinEvent } from "@rookery/club/events";
import { previewImport } from "@rookery/club/members";
import { OutboxWorker } from "@rookery/club/outbox";
import { createRecurrence, getRecurrence } from "@rookery/club/recurring";
import { createSeries } from "@rookery/club/series";
import type { Guild } from "@rookery/sandbox";
import { ManualClock } from "@rookery/testing/clock";
import { sql } from "kysely";
import { actorsOf, openClubs, playRound } from "../load/clubs.js";
import { seeded } from "../shared/random.js";

export interface SeasonSize {
  readonly members: number;
  readonly weeks: number;
  /** How many of the members play each week. */
  readonly field: number;
  readonly rounds: number;
}

const WEEK: number = 7 * 24 * 60 * 60_000;

/** Once a week, since a worker that listens would look for rows after every result. */
async function runOutbox(services: Services): Promise<void> {
  const log = { info: (): void => {}, warn: console.error, error: console.error };
  const outbox = new OutboxWorker(services, { log, shards: () => ({ count: 1, ids: [0] }), post: async () => {} });
  await outbox.settled();
  await outbox.stop();
}

async function enterFromList(services: Services, director: Actor, eventId: string, field: Actor[]): Promise<void> {
  const rows = field.map(({ name, accountId }) => `${name},${accountId}`);
  const list = await previewImport(services, director, Buffer.from(["Name,Discord ID", ...rows].join("\n")));
  await importEntries(services, director, eventId, list.id);
}

/** A weekly night that has fed one series for all those years, which is the most that a command can have to read. */
export async function storeYears(file: string, guild: Guild, { weeks, field, rounds }: SeasonSize): Promise<void> {
  const clock = new ManualClock(new Date(Date.now() - weeks * WEEK).toISOString());
  const services: Services = { ...(await openClubs(":memory:")), clock };
  const members = actorsOf(guild.id, guild.members);
  const [director] = members;
  const channelId = guild.channel().id;
  const rules = { points: "25, 18, 15, 12, 10, 8, 6, 4, 2, 1", best: "100", categories: "U1400, U1600, 1600+" };
  await createSeries(services, director, { name: "All time", channelId, ...rules });
  const night = { name: "Club night", when: "Friday 19:00", zone: "Europe/Oslo", series: "All time", channelId };
  await createRecurrence(services, director, { ...night, settings: { rounds: String(rounds) } });
  const random = seeded(1);
  const known = new Set<Actor>();
  for (let week = 0; week < weeks; week++) {
    const { id: eventId, start } = (await getRecurrence(services, director, undefined)).latest;
    const playing = Array.from({ length: field }, (_, seat) => members[(7 * week + seat) % members.length] as Actor);
    // A newcomer joins, and after that is on the director's list, which stores the same entries in far less time.
    const regulars = playing.filter((member) => known.has(member));
    if (regulars.length > 0) await enterFromList(services, director, eventId, regulars);
    for (const newcomer of playing.filter((member) => !known.has(member))) {
      await joinEvent(services, newcomer, { eventId });
      known.add(newcomer);
    }
    clock.advance((start ?? 0) - clock.now());
    for (let round = 0; round < rounds; round++) await playRound(services, director, eventId, random);
    await finishEvent(services, director, { eventId });
    await runOutbox(services);
  }
  await sql`vacuum into ${file}`.execute(services.store.db);
  await services.store.close();
}
