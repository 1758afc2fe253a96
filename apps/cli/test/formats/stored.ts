import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openStore, type StoreLocation } from "@rookery/club";
import { pairRound, publishDraft, setResult } from "@rookery/club/events";
import { playMove } from "@rookery/club/games";
import { OutboxWorker } from "@rookery/club/outbox";
import { findClubPage, findPage, getLobby, guestOfLink, holderOfLink, seatOfLink } from "@rookery/club/pages";
import { solverOfToken } from "@rookery/club/puzzles";
import { ManualClock } from "@rookery/testing/clock";
import { expect } from "vitest";
import { createPool } from "../../dist/server/pool.js";
import { dump } from "../database.js";
import { DAY } from "../events.js";
import { temporaryFolder, warmThreads } from "../harness.js";
import { CACHES, factsOf } from "./facts.js";

const FOLDER = join(import.meta.dirname, "../fixtures/formats");

export const STORED_FORMATS = readdirSync(FOLDER).sort();

export const storedFile = (format: string, name: string) => join(FOLDER, format, name);

export const storedJson = (format: string, name: "facts" | "held") =>
  JSON.parse(readFileSync(storedFile(format, `${name}.json`), "utf8"));

export async function rowsAt(location: StoreLocation) {
  const store = await openStore(location);
  return dump(store, CACHES).finally(store.close);
}

/** The club with no bot, so that nothing runs by itself. */
export async function openClub(location: StoreLocation, at: number) {
  const machine = { cacheDirectory: temporaryFolder() };
  const [store, pool] = [await openStore(location), createPool(3, machine, warmThreads())];
  const clock = new ManualClock(new Date(at).toISOString());
  return { store, pool, clock, ...machine, close: () => Promise.all([store.close(), pool.close()]) };
}

/** The club is as it was stored, and its links, events, games and timers go on. */
export async function expectStoredClub(location: StoreLocation, format: string) {
  const held = storedJson(format, "held");
  const services = await openClub(location, held.at);
  const { store, clock } = services;
  try {
    const facts = await factsOf(services);
    expect(facts).toMatchObject(storedJson(format, "facts"));

    const { events, event_boards, event_pairings, event_reasons, games, players } = await dump(store);
    const eventId = (title: string) => String(events!.find(({ name }) => name === `Oakes ${title}`)!.id);
    const game = games!.find(({ kind, state }) => kind === "challenge" && state === "live")!;
    const accountId = String(players!.find(({ id }) => id === game.white_id)!.account_id);
    const ben = { clubId: facts.clubId, accountId, name: "Ben", roleIds: [], managesServer: true, managesEvents: true };
    expect(await findPage(services, held.pageAddress)).toMatchObject({ clubId: facts.clubId });
    // The first format has only boards' links and events' pages.
    if (format !== "001-initial") {
      const guest = (await guestOfLink(services, held.playerLink))!;
      expect(players!.find(({ id }) => id === guest.playerId)!.name).toBe("Dee Oakes");
      expect((await getLobby(services, guest)).name).toBe("Oakes Sprint");
      expect(await holderOfLink(services, held.directorLink)).toMatchObject({ eventId: eventId("League") });
      expect(await solverOfToken(services, held.puzzleLink)).toEqual({ clubId: facts.clubId, playerId: game.white_id });
      expect(await findClubPage(services, held.clubAddress)).toMatchObject({ title: "Our club" });
    }
    const seat = await seatOfLink(services, held.boardLink);
    expect(seat).toEqual({ clubId: facts.clubId, gameId: game.id, side: "white" });
    await playMove(services, seat!, { move: "Nf3" });
    await publishDraft(services, ben, { eventId: eventId("Summer") });
    for (const { id } of event_boards!.filter(({ event_id }) => event_id === eventId("League")))
      await setResult(services, ben, { boardId: String(id), score: "1-0" });
    await pairRound(services, ben, { eventId: eventId("League") });
    expect((await factsOf(services)).events).toMatchObject({
      "Oakes Summer": { stage: expect.stringContaining("running board 1/3") },
      "Oakes League": { stage: expect.stringContaining("running board 2/3") },
    });

    const failures: unknown[] = [];
    const record = (fields: object) => void failures.push(fields);
    const log = { info() {}, warn: record, error: record };
    const outbox = new OutboxWorker(services, { log, shards: () => ({ count: 1, ids: [0] }), post: async () => {} });
    await clock.pass(30 * DAY, () => outbox.settled()).finally(() => outbox.stop());
    const after = await dump(store);
    // A recurring event and the daily puzzle always have their next day waiting.
    const isNextDay = ({ kind, due_at }) =>
      ["recurrence-due", "daily-puzzle-due"].includes(kind) && Number(due_at) > clock.now();
    expect([failures, after.outbox!.filter((row) => !isNextDay(row))]).toEqual([[], []]);
    const explained = (rows) => rows.filter(({ event_id }) => event_id === event_pairings![0]?.event_id);
    expect(
      explained(after.event_reasons).map(({ awaits }) => awaits),
      "the stored pairing has given its reasons",
    ).toEqual(explained(event_reasons).map(() => null));
    expect(
      after.games!.filter(({ state }) => state === "offered"),
      "the stored challenge has expired",
    ).toEqual([]);
  } finally {
    await services.close();
  }
}
