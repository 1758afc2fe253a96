import { nameMatcher } from "../members/name-search.js";
import { publicNaming } from "../pages/short-names.js";
import type { Scope, Services } from "../services.js";
import { read } from "../transaction.js";
import { compute } from "../work/compute.js";
import { type Arena, dateOf, isLive, LIVE_STATES } from "./model.js";
import { type ArenaFacts, type ArenaTable, factsOf } from "./standings.js";
import { type ArenaName, arenaNames, loadArena, type Purpose, resolveArena, toArena } from "./store.js";

/** As many as Discord suggests. */
const MOST_FOUND = 25;

/** By id or name. Without either, the current one. */
export async function getArenaTable(
  services: Services,
  scope: Scope,
  which: string | undefined,
  purpose?: Purpose,
): Promise<ArenaTable> {
  const facts = await read(services, scope, async (view) => factsOf(view, await resolveArena(view, which, purpose)));
  return { ...facts, ...(await compute(services.pool, scope, "rankArena", facts)) };
}

/** Those that are not over come first, and then the newest. */
export async function searchArenas(services: Services, scope: Scope, typed: string): Promise<ArenaName[]> {
  const matches = nameMatcher(typed);
  const found = (await read(services, scope, arenaNames)).filter(({ name }) => matches(name));
  return found.sort((one, other) => Number(isLive(other)) - Number(isLive(one))).slice(0, MOST_FOUND);
}

/** What a page's address stands for. The one query that starts with no club. */
export async function findArenaPage(
  services: Services,
  address: string,
): Promise<(Scope & { id: string }) | undefined> {
  if (!/^[0-9a-z]{1,64}$/.test(address)) return undefined;
  const arenas = services.store.db.selectFrom("arenas").select(["club_id as clubId", "id"]);
  return arenas.where("address", "=", address).executeTakeFirst();
}

/** With the names as the club's public pages give them. */
export function getPublicArena(services: Services, scope: Scope, id: string): Promise<ArenaFacts> {
  return read(services, scope, async (view) => factsOf(view, await loadArena(view, id), await publicNaming(view)));
}

/** Those that are coming or under way, the soonest first, and then this many of the latest that were played. */
export function listArenas(services: Services, scope: Scope, mostFinished: number): Promise<Arena[]> {
  return read(services, scope, async ({ db, clubId }) => {
    const arenas = db.selectFrom("arenas").selectAll().where("club_id", "=", clubId).orderBy("sequence", "desc");
    const live = (await arenas.where("state", "in", LIVE_STATES).execute()).map(toArena);
    const finished = await arenas.where("state", "=", "finished").limit(mostFinished).execute();
    return [...live.sort((one, other) => dateOf(one) - dateOf(other)), ...finished.map(toArena)];
  });
}
