import { topCut } from "@rookery/pairing";
import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { playersById } from "../../members/players.js";
import type { Actor, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { admit, entryFor } from "../entry/admit.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { resolveNamedEvent } from "../queries/find.js";
import { getStandings } from "../queries/standings.js";
import { requireReachable } from "../venues/index.js";
import { addEvent, createEvent, type NewEvent } from "./create.js";
import { applySettings } from "./parse.js";

/** The best of a finished event. */
export interface Cut {
  readonly from: string;
  readonly size: number;
  /** Names the cup, unless it is given a name. */
  readonly nameFor: (event: string, size: number) => string;
}

export interface CreatedCup {
  readonly event: ClubEvent;
  /** Of a top cut, the best first. */
  readonly qualified: readonly Entry[];
}

/** A top cut is seeded by its event's table, and has that event's venue and clock unless it is given others. */
export async function createCup(
  services: Services,
  actor: Actor,
  { cut, ...typed }: NewEvent & { readonly cut?: Cut | undefined },
): Promise<CreatedCup> {
  const input = { ...typed, system: "knockout" };
  if (!cut) return { event: await createEvent(services, actor, input), qualified: [] };
  const source = await read(services, actor, (view) => {
    requireDirector(view, actor);
    return resolveNamedEvent(view, cut.from);
  });
  if (source.state !== "finished") throw new ClubError("cut-needs-finish", { name: source.name });
  const { standings, entries } = await getStandings(services, actor, source.id);
  const playerIds = topCut(standings.rows, cut.size).flatMap(
    (best) => entries.find(({ id }) => id === best)?.playerId ?? [],
  );
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const name = typed.name ?? cut.nameFor([...source.name].slice(0, 50).join(""), cut.size);
    const event = await addEvent(tx, actor, { ...input, name, venue: undefined, clock: undefined });
    const { venue, clock, rated } = source.settings;
    const chosen = { venue: typed.venue, clock: typed.clock };
    event.settings = applySettings({ ...event.settings, venue, clock, rated }, chosen, tx.now);
    requireReachable(tx, event.settings);
    const players = await playersById(tx, playerIds);
    const qualified: Entry[] = [];
    for (const player of playerIds.flatMap((id) => players.get(id) ?? [])) {
      if (!player.erased) qualified.push((await admit(tx, event, await entryFor(tx, event, player), "director")).entry);
    }
    event.qualifiers = qualified.map(({ id }) => id);
    await commitEvent(tx, event);
    return { event, qualified };
  });
}
