import { MINUTE } from "../clock.js";
import { requireDirector } from "../clubs/authority.js";
import { usualZone } from "../clubs/usual-zone.js";
import { requireFreeName } from "../competitions/named.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { cleanName } from "../members/names.js";
import { newAddress } from "../pages/addresses.js";
import type { Actor, Services } from "../services.js";
import { type Change, change, type View } from "../transaction.js";
import { asArenaDirector, commitAndStep } from "./commit.js";
import { type Arena, type ArenaSettings, type ArenaState, endOf, isLive } from "./model.js";
import { type ArenaChanges, applyChanges, DEFAULT_ARENA_SETTINGS } from "./settings.js";
import { arenaNames } from "./store.js";

export interface NewArena extends ArenaChanges {
  readonly name: string;
  readonly channelId: string;
}

async function requireOwnName(view: View, arena: Arena): Promise<void> {
  requireFreeName("arena", (await arenaNames(view)).filter(isLive), arena);
}

/** For a caller who has checked authority, or for a timer. `model` gives what `input` leaves out. */
export async function addArena(
  tx: Change,
  input: NewArena,
  model: Pick<Arena, "settings"> & Partial<Pick<Arena, "address">> = { settings: DEFAULT_ARENA_SETTINGS },
): Promise<Arena> {
  const arena: Arena = {
    id: newId(),
    sequence: tx.nextSequence(),
    name: cleanName(input.name),
    state: "open",
    address: model.address === null ? null : newAddress(),
    channelId: input.channelId,
    createdAt: tx.now,
    settings: applyChanges({ ...model.settings, start: null }, input, tx.now),
    startedAt: null,
    downtime: 0,
    resumesAt: 0,
    endedAt: null,
    canceledFor: null,
  };
  await tx.log("arena-created", arena.id);
  await commitAndStep(tx, arena);
  return arena;
}

export function requireWeb({ hasWeb }: Change): void {
  if (!hasWeb) throw new ClubError("arena-needs-web", {});
}

export function createArena(services: Services, actor: Actor, input: NewArena): Promise<Arena> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    requireWeb(tx);
    const arena = await addArena(tx, { ...input, zone: input.zone ?? (await usualZone(tx, actor)) });
    await requireOwnName(tx, arena);
    return arena;
  });
}

const RULES = ["base", "increment", "start", "rated", "streaks", "minimum"] as const;

/** Nobody's points or rating change under them. */
const LOCKED: Readonly<Record<ArenaState, readonly (keyof ArenaSettings)[]>> = {
  open: [],
  running: RULES,
  finished: [...RULES, "minutes"],
  canceled: [...RULES, "minutes"],
};

export async function reconfigure(tx: Change, arena: Arena, changes: ArenaChanges): Promise<void> {
  const before = arena.settings;
  arena.settings = applyChanges(before, changes, tx.now);
  const locked = LOCKED[arena.state].find((key) => arena.settings[key] !== before[key]);
  if (locked)
    throw new ClubError("arena-setting-locked", {
      setting: locked === "base" || locked === "increment" ? "clock" : locked,
    });
  const overdue = tx.now - endOf(arena);
  if (arena.state === "running" && arena.settings.minutes !== before.minutes && overdue >= 0)
    throw new ClubError("arena-too-short", { minutes: arena.settings.minutes + Math.floor(overdue / MINUTE) });
  await tx.log("arena-configured", arena.id);
  await commitAndStep(tx, arena);
}

export interface ArenaEdit extends ArenaChanges {
  readonly name?: string | undefined;
  /** An address that was turned off never works again. */
  readonly page?: boolean | undefined;
  readonly channelId?: string | undefined;
}

export function configureArena(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { name, page, channelId, ...changes }: ArenaEdit,
): Promise<Arena> {
  return asArenaDirector(services, actor, which, async (tx, arena) => {
    if (name !== undefined) {
      arena.name = cleanName(name);
      await requireOwnName(tx, arena);
    }
    if (page !== undefined) arena.address = page ? (arena.address ?? newAddress()) : null;
    arena.channelId = channelId ?? arena.channelId;
    await reconfigure(tx, arena, {
      ...changes,
      zone: changes.zone ?? arena.settings.zone ?? (await usualZone(tx, actor)),
    });
    return arena;
  });
}
