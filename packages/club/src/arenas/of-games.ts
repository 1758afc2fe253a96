import type { Ruling } from "../games/contract.js";
import type { Game } from "../games/game.js";
import type { View } from "../transaction.js";
import type { ArenaGameResult } from "./model.js";
import { findGames } from "./store.js";

// What a game's summary says of its arena.

const RULINGS: Readonly<Record<ArenaGameResult, Ruling>> = {
  "1-0": { white: 1, black: 0, forfeit: false },
  "1/2": { white: 0.5, black: 0.5, forfeit: false },
  "0-1": { white: 0, black: 1, forfeit: false },
  "+-": { white: 1, black: 0, forfeit: true },
  "-+": { white: 0, black: 1, forfeit: true },
  void: { white: 0, black: 0, forfeit: false, annulled: true },
};

export async function arenaNamesOf({ db }: View, games: readonly Game[]): Promise<{ id: string; name: string }[]> {
  const ids = [...new Set(games.flatMap(({ board }) => (board?.host === "arena" ? board.eventId : [])))];
  return ids.length === 0 ? [] : db.selectFrom("arenas").select(["id", "name"]).where("id", "in", ids).execute();
}

/** By game, for those that a director has corrected. */
export async function arenaRulingsOf(view: View, games: readonly Game[]): Promise<[string, Ruling][]> {
  const ids = games.flatMap(({ id, board, phase }) => (board?.host === "arena" && phase === "over" ? id : []));
  return (await findGames(view, ids)).flatMap(({ gameId, ruling }) => (ruling ? [[gameId, RULINGS[ruling]]] : []));
}
