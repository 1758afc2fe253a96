import { COLORS } from "../games/game.js";
import type { Change, View } from "../transaction.js";
import { commitArena } from "./commit.js";
import { pausePlayer } from "./entry.js";
import { dateOf, isLive, resultOf } from "./model.js";
import { nameIn, tableOf } from "./standings.js";
import { arenasOfPlayer, deleteEntry, findEntry } from "./store.js";

// What privacy and the merging of records need of arenas, which refer to a player by id alone.

export async function exportArenas(view: View, playerId: string): Promise<object[]> {
  const exported: object[] = [];
  for (const arena of await arenasOfPlayer(view, playerId)) {
    const table = await tableOf(view, arena);
    const { rows, removed, games } = table;
    const { status, rating, points } = [...rows, ...removed].find((line) => line.playerId === playerId) ?? {};
    const own = games
      .filter(({ white, black }) => white === playerId || black === playerId)
      .map((game) => ({
        number: game.number,
        white: nameIn(table, game.white).name,
        black: nameIn(table, game.black).name,
        result: resultOf(game),
      }));
    exported.push({
      arena: arena.name,
      date: new Date(dateOf(arena)).toISOString(),
      status,
      rating,
      points,
      games: own,
    });
  }
  return exported;
}

/** The player is paired no more, and every post of their arenas loses the name. */
export async function eraseFromArenas(tx: Change, playerId: string): Promise<void> {
  for (const arena of await arenasOfPlayer(tx, playerId)) {
    if (isLive(arena)) await pausePlayer(tx, arena, playerId);
    await tx.refresh(arena.id, "arena-post", { arenaId: arena.id, editOnly: true });
  }
}

/** Gives one record's entries and games to another. Where both had entered, one entry has the games of both. */
export async function reassignArenas(tx: Change, fromId: string, toId: string): Promise<void> {
  for (const arena of await arenasOfPlayer(tx, fromId)) {
    const isInBoth = (await findEntry(tx, arena.id, toId)) !== undefined;
    if (isInBoth) await deleteEntry(tx, arena.id, fromId);
    const entries = tx.db.updateTable("arena_entries").where("arena_id", "=", arena.id);
    await entries.set("player_id", toId).where("player_id", "=", fromId).execute();
    const games = tx.db.updateTable("arena_games").where("arena_id", "=", arena.id);
    for (const side of COLORS) await games.set(`${side}_id`, toId).where(`${side}_id`, "=", fromId).execute();
    if (isInBoth || isLive(arena)) await commitArena(tx, arena);
  }
}
