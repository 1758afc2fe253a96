import { callOffGame } from "../games/lifecycle.js";
import { REAL_TIME } from "../games/limits.js";
import { downtimeSince } from "../outbox/uptime.js";
import { currentRatings } from "../ratings/current.js";
import type { Ratings } from "../ratings/model.js";
import type { Actor, Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { asArenaDirector, commitArena, requireState, stepAt } from "./commit.js";
import { entryRating } from "./entry.js";
import { type Arena, type CancelReason, endOf, LIVE_STATES, PACE } from "./model.js";
import { entriesOf, findArena, gamesOf, saveArena, saveEntry } from "./store.js";
import { pairWave } from "./waves.js";

// How an arena starts, goes on and ends: by its timer, or by a director's word.

export async function signedUp(view: View, arenaId: string): Promise<number> {
  return (await entriesOf(view, arenaId)).filter(({ status }) => status === "active").length;
}

async function callOffGames(tx: Change, arena: Arena): Promise<void> {
  for (const { gameId, result } of await gamesOf(tx, arena.id)) if (result === null) await callOffGame(tx, gameId);
}

async function close(tx: Change, arena: Arena, state: "finished" | "canceled", at: number): Promise<void> {
  Object.assign(arena, { state, endedAt: at });
  await tx.cancel(arena.id);
  await commitArena(tx, arena);
}

/** Games that are still on are played out and rated, but do not count in the table. */
async function finish(tx: Change, arena: Arena, at: number): Promise<void> {
  await tx.log("arena-finished", arena.id);
  await close(tx, arena, "finished", at);
}

/** Games that have ended stay rated. */
export async function cancel(tx: Change, arena: Arena, reason: CancelReason): Promise<void> {
  arena.canceledFor = reason;
  await tx.log("arena-canceled", arena.id, { reason });
  await close(tx, arena, "canceled", tx.now);
  await callOffGames(tx, arena);
  await tx.notify(arena.id, "arena-call", { arenaId: arena.id });
}

/** Makes up for downtime, and then ends the arena or sets its timer. */
async function goOn(tx: Change, arena: Arena): Promise<void> {
  const downtime = await downtimeSince(tx, arena.startedAt ?? tx.now);
  const outage = downtime - arena.downtime;
  if (outage > PACE.longestOutage) {
    await finish(tx, arena, tx.now);
    // Their players have gone, and would lose on time.
    return callOffGames(tx, arena);
  }
  if (outage > 0) Object.assign(arena, { downtime, resumesAt: tx.now + REAL_TIME.timeToReturn });
  const end = endOf(arena);
  if (tx.now >= end) return finish(tx, arena, end);
  const resumption = tx.now < arena.resumesAt ? arena.resumesAt : end;
  const heartbeat = (Math.floor(tx.now / PACE.heartbeat) + 1) * PACE.heartbeat;
  await stepAt(tx, arena.id, Math.min(end, heartbeat, resumption));
  await commitArena(tx, arena);
}

/** It lasts its full length from now, even if that is later than was planned. */
async function begin(tx: Change, arena: Arena, ratings: Ratings): Promise<void> {
  Object.assign(arena, { state: "running", startedAt: tx.now });
  await saveArena(tx, arena);
  for (const entry of await entriesOf(tx, arena.id)) {
    const rating = entryRating(arena, ratings.get(entry.playerId)) ?? entry.rating;
    await saveEntry(tx, arena.id, { ...entry, rating, readyAt: tx.now });
  }
  await tx.log("arena-started", arena.id);
  await tx.cancel(arena.id);
  await goOn(tx, arena);
  await tx.notify(arena.id, "arena-call", { arenaId: arena.id });
}

async function beginIfDue(tx: Change, arena: Arena, ratings: Ratings): Promise<void> {
  const { start, minimum } = arena.settings;
  if (start === null || start > tx.now) return;
  if (tx.now - start > PACE.longestOutage || !tx.hasWeb) return cancel(tx, arena, "missed");
  if ((await signedUp(tx, arena.id)) < minimum) return cancel(tx, arena, "too-few");
  await begin(tx, arena, ratings);
}

/** The arena's timer. It does only what is due, so it may run at any time, and twice. */
export async function stepArena(services: Services, scope: Scope, { arenaId }: { arenaId: string }): Promise<void> {
  const before = await read(services, scope, (view) => findArena(view, arenaId));
  const ratings = before?.state === "open" ? await currentRatings(services, scope) : new Map();
  const mayPair = await change(services, scope, async (tx) => {
    const arena = await findArena(tx, arenaId);
    if (arena?.state === "open") await beginIfDue(tx, arena, ratings);
    else if (arena?.state === "running") await goOn(tx, arena);
    return arena?.state === "running" && tx.now >= arena.resumesAt;
  });
  const again = mayPair ? await pairWave(services, scope, arenaId) : Number.POSITIVE_INFINITY;
  if (Number.isFinite(again)) await change(services, scope, (tx) => stepAt(tx, arenaId, again));
}

// Asked twice, each of these does nothing the second time.

export async function startArena(services: Services, actor: Actor, which: string | undefined): Promise<Arena> {
  const ratings = await currentRatings(services, actor);
  async function start(tx: Change, arena: Arena): Promise<Arena> {
    requireState(arena, LIVE_STATES);
    if (arena.state !== "open") return arena;
    await begin(tx, arena, ratings);
    await stepAt(tx, arena.id, tx.now);
    return arena;
  }
  return asArenaDirector(services, actor, which, start, "starting");
}

export function finishArena(services: Services, actor: Actor, which: string): Promise<Arena> {
  return asArenaDirector(services, actor, which, async (tx, arena) => {
    requireState(arena, ["running", "finished"]);
    if (arena.state === "running") await finish(tx, arena, tx.now);
    return arena;
  });
}

export function cancelArena(services: Services, actor: Actor, which: string): Promise<Arena> {
  return asArenaDirector(services, actor, which, async (tx, arena) => {
    if (arena.state !== "canceled") await cancel(tx, arena, "director");
    return arena;
  });
}
