import { ClubError } from "../errors.js";
import { callOffGame } from "../games/lifecycle.js";
import { ensureOwnPlayer, findOwnPlayer, resolvePlayer } from "../members/players.js";
import { currentRatings } from "../ratings/current.js";
import { mainRating, type PlayerRatings } from "../ratings/model.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import { ratingListOf } from "./clock.js";
import { asArenaDirector, commitAndStep, requireState } from "./commit.js";
import { ARENA_LIMITS, type Arena, LIVE_STATES } from "./model.js";
import { deleteEntry, entriesOf, findEntry, gamesOf, resolveArena, saveEntry } from "./store.js";

/** The club's rating on the arena's list, or else whichever the player has. */
export function entryRating({ settings }: Arena, ratings: PlayerRatings | undefined): number | null {
  const { fide, national } = ratings?.official ?? {};
  const rating = ratings?.[ratingListOf(settings)] ?? mainRating(ratings) ?? fide ?? national;
  return rating === undefined ? null : Math.max(0, rating);
}

/** Enters the member, or ends their pause, at any time before the end. */
export async function joinArena(services: Services, actor: Actor, which: string | undefined): Promise<Arena> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    const arena = await resolveArena(tx, which);
    requireState(arena, LIVE_STATES);
    const { id: playerId } = await ensureOwnPlayer(tx, actor);
    const entry = await findEntry(tx, arena.id, playerId);
    if (entry?.status === "active") return arena;
    if (entry?.status === "removed") throw new ClubError("removed-from-arena", { name: arena.name });
    if (!entry && (await entriesOf(tx, arena.id)).length >= ARENA_LIMITS.players)
      throw new ClubError("arena-full", { most: ARENA_LIMITS.players });
    const rating = entry?.rating ?? entryRating(arena, ratings.get(playerId));
    await saveEntry(tx, arena.id, { playerId, rating, status: "active", readyAt: tx.now });
    await tx.log("arena-joined", arena.id, { playerId });
    await commitAndStep(tx, arena);
    return arena;
  });
}

/** A game that is on goes on, and points and streak are kept. Before the start it takes the player off the list. */
export async function pausePlayer(tx: Change, arena: Arena, playerId: string): Promise<void> {
  const entry = await findEntry(tx, arena.id, playerId);
  if (entry?.status !== "active") return;
  if (arena.state === "open") await deleteEntry(tx, arena.id, playerId);
  else await saveEntry(tx, arena.id, { ...entry, status: "paused" });
  await tx.log("arena-paused", arena.id, { playerId });
  await commitAndStep(tx, arena);
}

export function pauseInArena(services: Services, actor: Actor, which: string | undefined): Promise<Arena> {
  return change(services, actor, async (tx) => {
    const arena = await resolveArena(tx, which);
    requireState(arena, LIVE_STATES);
    const player = await findOwnPlayer(tx, actor.accountId);
    if (player) await pausePlayer(tx, arena, player.id);
    return arena;
  });
}

/** Takes a player out of the table, and calls off their game. Put back, they have their points, and are paused. */
export function removeFromArena(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { player: typed, isRemoved }: { readonly player: string; readonly isRemoved: boolean },
): Promise<{ readonly arena: Arena; readonly name: string }> {
  return asArenaDirector(services, actor, which, async (tx, arena) => {
    const { id: playerId, name } = await resolvePlayer(tx, typed);
    const entry = await findEntry(tx, arena.id, playerId);
    if (!entry) throw new ClubError("not-in-arena", { name });
    if ((entry.status === "removed") === isRemoved) return { arena, name };
    await saveEntry(tx, arena.id, { ...entry, status: isRemoved ? "removed" : "paused" });
    for (const { white, black, result, gameId } of await gamesOf(tx, arena.id))
      if (result === null && [white, black].includes(playerId)) await callOffGame(tx, gameId);
    await tx.log("arena-player-removed", arena.id, { playerId, isRemoved });
    await commitAndStep(tx, arena);
    return { arena, name };
  });
}
