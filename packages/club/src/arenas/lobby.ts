import type { Lobby, LobbyHost, LobbyOutline, LobbyPlace } from "../pages/lobby/lobby.js";
import { joinArena, pauseInArena } from "./entry.js";
import { type Arena, type EntryStatus, endOf } from "./model.js";
import { getArenaTable } from "./queries.js";
import { gamesOn, nameIn } from "./standings.js";
import { findArena } from "./store.js";

const PLACES: Readonly<Record<EntryStatus, LobbyPlace>> = {
  active: { status: "waiting", action: "pause" },
  paused: { status: "away", action: "join" },
  "no-show": { status: "no-show", action: "join" },
  removed: { status: "away" },
};

export function countdownOf(arena: Arena): Lobby["countdown"] {
  const { state, settings } = arena;
  if (state === "running") return { to: "end", at: endOf(arena) };
  return state === "open" && settings.start !== null ? { to: "start", at: settings.start } : null;
}

/** An arena, as its players' own pages see it. */
export const ARENA_LOBBY: LobbyHost = {
  async outline(view, id): Promise<LobbyOutline | undefined> {
    const arena = await findArena(view, id);
    return arena && { subjectIds: [id], endedAt: arena.endedAt };
  },
  async read(services, scope, id): Promise<Lobby> {
    const table = await getArenaTable(services, scope, id);
    const { arena, rows, removed } = table;
    const lines = rows.map(({ playerId, rank, name, mark, points, onStreak }) => {
      return { playerIds: [playerId], rank, name, mark, points, onStreak: onStreak && arena.state === "running" };
    });
    return {
      name: arena.name,
      state: arena.state,
      countdown: countdownOf(arena),
      games: gamesOn(table).map(({ gameId, white, black }) => ({
        id: gameId,
        white: { playerId: white, ...nameIn(table, white) },
        black: { playerId: black, ...nameIn(table, black) },
      })),
      tables: [{ rows: lines }],
      places: new Map([...rows, ...removed].map(({ playerId, status }) => [playerId, PLACES[status]])),
      publicPath: arena.address && `a/${arena.address}`,
    };
  },
  actions: { join: joinArena, pause: pauseInArena },
};
