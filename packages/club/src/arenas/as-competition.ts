import { requireDirector } from "../clubs/authority.js";
import { type Competition, type CompetitionKind, type Placing, typedTiming } from "../competitions/competition.js";
import { isRefusal } from "../errors.js";
import { read } from "../transaction.js";
import { cancel, signedUp } from "./course.js";
import { type Arena, dateOf } from "./model.js";
import { getArenaTable, searchArenas } from "./queries.js";
import { applyChanges, toChanges } from "./settings.js";
import { addArena, reconfigure, requireWeb } from "./setup.js";
import { hasPlayed } from "./standings.js";
import { loadArena, resolveArena } from "./store.js";

function toCompetition(arena: Arena): Competition {
  const { id, name, state, channelId, settings } = arena;
  return { kind: "arena", id, name, state, date: dateOf(arena), start: settings.start, channelId };
}

/** Arenas, as series and recurrences see them. */
export const ARENAS: CompetitionKind = {
  async find(view, typed): Promise<Competition | undefined> {
    try {
      return toCompetition(await resolveArena(view, typed));
    } catch (error) {
      if (isRefusal(error, "unknown-name") || isRefusal(error, "none-created")) return undefined;
      throw error;
    }
  },
  async search(services, actor, typed): Promise<Competition[]> {
    const found = await searchArenas(services, actor, typed);
    return read(services, actor, (view) => {
      requireDirector(view, actor);
      return Promise.all(found.map(async ({ id }) => toCompetition(await loadArena(view, id))));
    });
  },
  describe: async (view, id) => toCompetition(await loadArena(view, id)),
  async placings(services, scope, id): Promise<Placing[]> {
    const { rows } = await getArenaTable(services, scope, id);
    return rows
      .filter(hasPlayed)
      .map(({ playerId, points, rank, rating }) => ({ playerId, points, rank, section: 0, rating }));
  },
  async open(tx, { name, channelId, timing, modelId, settings }): Promise<string> {
    if (!modelId) requireWeb(tx);
    const model = modelId ? await loadArena(tx, modelId) : undefined;
    return (await addArena(tx, { ...toChanges(settings), ...typedTiming(timing), name, channelId }, model)).id;
  },
  async checkSettings(view, id, settings): Promise<void> {
    applyChanges((await loadArena(view, id)).settings, toChanges(settings), view.now);
  },
  async configure(tx, id, settings, timing): Promise<void> {
    await reconfigure(tx, await loadArena(tx, id), { ...toChanges(settings), ...typedTiming(timing) });
  },
  signedUp,
  callOff: async (tx, id) => cancel(tx, await loadArena(tx, id), "director"),
};
