import { pickNamed } from "../competitions/named.js";
import { ClubError } from "../errors.js";
import { nameMatcher } from "../members/name-search.js";
import { searchName } from "../members/names.js";
import { readJson, writeJson } from "../storage/json.js";
import type { Change, View } from "../transaction.js";
import { type Arena, type ArenaEntry, type ArenaGame, arenaDetailsSchema, isLive } from "./model.js";
import type { ArenaTables } from "./tables.js";

export function toArena({ id, sequence, name, state, address, details }: ArenaTables["arenas"]): Arena {
  return { id, sequence, name, state, address, ...readJson(arenaDetailsSchema, details) };
}

export async function findArena({ db, clubId }: View, id: string): Promise<Arena | undefined> {
  const row = await db.selectFrom("arenas").selectAll().where("id", "=", id).executeTakeFirst();
  return row?.club_id === clubId ? toArena(row) : undefined;
}

export async function loadArena(view: View, id: string): Promise<Arena> {
  const arena = await findArena(view, id);
  if (!arena) throw new ClubError("unknown-name", { what: "arena", typed: id });
  return arena;
}

export type ArenaName = Pick<Arena, "id" | "name" | "state">;

/** Newest first. */
export function arenaNames({ db, clubId }: View): Promise<ArenaName[]> {
  const all = db.selectFrom("arenas").select(["id", "name", "state"]).where("club_id", "=", clubId);
  return all.orderBy("sequence", "desc").execute();
}

/** Which arena a command most likely means. Once a weekly one has ended, the next is open, and its results are wanted. */
const LIKELIEST = {
  playing: ["running", "open", "finished", "canceled"],
  starting: ["open", "running", "finished", "canceled"],
  results: ["running", "finished", "open", "canceled"],
} as const;

export type Purpose = keyof typeof LIKELIEST;

/** By id, or the likeliest of those that fit the words, if any are given. Of those that are over, that is the latest. */
export async function resolveArena(
  view: View,
  typed: string | undefined,
  purpose: Purpose = "playing",
): Promise<Arena> {
  const byId = typed && (await findArena(view, typed));
  if (byId) return byId;
  const all = await arenaNames(view);
  const matches = nameMatcher(typed ?? "");
  const exact = all.filter(({ name }) => searchName(name) === searchName(typed ?? ""));
  const fitting = exact.length > 0 ? exact : all.filter(({ name }) => matches(name));
  const likely = LIKELIEST[purpose]
    .map((state) => fitting.filter((each) => each.state === state).slice(0, isLive({ state }) ? undefined : 1))
    .find(({ length }) => length > 0);
  return loadArena(view, pickNamed("arena", likely ?? all, typed).id);
}

export async function saveArena({ db, clubId }: Change, arena: Arena): Promise<void> {
  const { id, sequence, name, state, address } = arena;
  const columns = { name, state, address, details: writeJson(arenaDetailsSchema, arena) };
  await db
    .insertInto("arenas")
    .values({ id, club_id: clubId, sequence, ...columns })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(columns))
    .execute();
}

const ENTRY_COLUMNS = ["player_id as playerId", "rating", "status", "ready_at as readyAt"] as const;

/** In the order in which they joined. */
export function entriesOf({ db }: View, arenaId: string): Promise<ArenaEntry[]> {
  const entries = db.selectFrom("arena_entries").select(ENTRY_COLUMNS).where("arena_id", "=", arenaId);
  return entries.orderBy("sequence").execute();
}

export function findEntry({ db }: View, arenaId: string, playerId: string): Promise<ArenaEntry | undefined> {
  const entries = db.selectFrom("arena_entries").select(ENTRY_COLUMNS).where("arena_id", "=", arenaId);
  return entries.where("player_id", "=", playerId).executeTakeFirst();
}

export async function saveEntry(tx: Change, arenaId: string, entry: ArenaEntry): Promise<void> {
  const { playerId, rating, status, readyAt } = entry;
  const columns = { rating, status, ready_at: readyAt };
  await tx.db
    .insertInto("arena_entries")
    .values({ club_id: tx.clubId, arena_id: arenaId, player_id: playerId, sequence: tx.nextSequence(), ...columns })
    .onConflict((conflict) => conflict.columns(["arena_id", "player_id"]).doUpdateSet(columns))
    .execute();
}

export async function deleteEntry({ db }: Change, arenaId: string, playerId: string): Promise<void> {
  await db.deleteFrom("arena_entries").where("arena_id", "=", arenaId).where("player_id", "=", playerId).execute();
}

/** Oldest first. */
export async function arenasOfPlayer({ db, clubId }: View, playerId: string): Promise<Arena[]> {
  const entered = db.selectFrom("arena_entries").innerJoin("arenas", "arenas.id", "arena_entries.arena_id");
  const own = entered.where("arena_entries.club_id", "=", clubId).where("player_id", "=", playerId);
  return (await own.selectAll("arenas").orderBy("arenas.sequence").execute()).map(toArena);
}

const GAME_COLUMNS = [
  "number",
  "game_id as gameId",
  "white_id as white",
  "black_id as black",
  "result",
  "plies",
  "ended_at as endedAt",
  "ruling",
] as const;

/** SQLite holds the event loop for as long as one query takes. */
const GAMES_AT_ONCE = 500;

/** Oldest first. */
export async function gamesOf({ db }: View, arenaId: string): Promise<ArenaGame[]> {
  const own = db.selectFrom("arena_games").select(GAME_COLUMNS).where("arena_id", "=", arenaId).orderBy("number");
  const games: ArenaGame[] = [];
  for (;;) {
    const part = await own
      .where("number", ">", games.at(-1)?.number ?? 0)
      .limit(GAMES_AT_ONCE)
      .execute();
    games.push(...part);
    if (part.length < GAMES_AT_ONCE) return games;
  }
}

export async function lastGameNumber({ db }: View, arenaId: string): Promise<number> {
  const own = db.selectFrom("arena_games").select("number").where("arena_id", "=", arenaId);
  return (await own.orderBy("number", "desc").limit(1).executeTakeFirst())?.number ?? 0;
}

/** By the ids that they have as games of the club. */
export async function findGames({ db, clubId }: View, gameIds: readonly string[]): Promise<ArenaGame[]> {
  const games = db.selectFrom("arena_games").select(GAME_COLUMNS).where("club_id", "=", clubId);
  return gameIds.length === 0 ? [] : games.where("game_id", "in", gameIds).execute();
}

export async function saveGame(tx: Change, arenaId: string, game: ArenaGame): Promise<void> {
  const { number, gameId, white, black, result, plies, endedAt, ruling } = game;
  const key = { club_id: tx.clubId, arena_id: arenaId, number, game_id: gameId };
  const outcome = { result, plies, ended_at: endedAt, ruling };
  await tx.db
    .insertInto("arena_games")
    .values({ ...key, white_id: white, black_id: black, ...outcome })
    .onConflict((conflict) => conflict.columns(["arena_id", "number"]).doUpdateSet(outcome))
    .execute();
}
