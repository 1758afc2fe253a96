import { requireDirector } from "../clubs/authority.js";
import { competitionChanged } from "../competitions/changed.js";
import { ClubError } from "../errors.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import { type Arena, type ArenaState, isLive, PACE } from "./model.js";
import { type Purpose, resolveArena, saveArena } from "./store.js";

/** The first moment for pairing that is not before `time`. */
export function waveAt(time: number): number {
  return Math.ceil(time / PACE.wave) * PACE.wave;
}

/** Has the arena look at itself. Each moment has a timer of its own, so that a later one never puts off an earlier. */
export function stepAt(tx: Change, arenaId: string, at: number): Promise<void> {
  return tx.schedule(arenaId, "arena-step", { arenaId }, { name: `step ${at}`, at });
}

/** Ends every change to an arena: saves it, and has its post, and whatever counts on its result, follow. */
export async function commitArena(tx: Change, arena: Arena): Promise<void> {
  await saveArena(tx, arena);
  await tx.refresh(arena.id, "arena-post", { arenaId: arena.id });
  if (!isLive(arena)) await competitionChanged(tx, arena.id);
}

/** The same, for a change after which other players may be waiting, or its start or end may have moved. */
export async function commitAndStep(tx: Change, arena: Arena): Promise<void> {
  await commitArena(tx, arena);
  if (arena.state === "running") await stepAt(tx, arena.id, waveAt(tx.now + 1));
  if (arena.state === "open" && arena.settings.start !== null) await stepAt(tx, arena.id, arena.settings.start);
}

export function requireState({ name, state }: Arena, allowed: readonly ArenaState[]): void {
  if (!allowed.includes(state)) throw new ClubError("wrong-arena-state", { name, state });
}

/** `which` is an arena's id or name, or nothing for the current one. */
export function asArenaDirector<Result>(
  services: Services,
  actor: Actor,
  which: string | undefined,
  work: (tx: Change, arena: Arena) => Promise<Result>,
  purpose?: Purpose,
): Promise<Result> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    return work(tx, await resolveArena(tx, which, purpose));
  });
}
