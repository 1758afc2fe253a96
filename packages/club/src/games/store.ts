import type { SelectQueryBuilder } from "kysely";
import { ClubError } from "../errors.js";
import { readJson, writeJson } from "../storage/json.js";
import { prepared } from "../storage/prepared.js";
import type { Schema } from "../storage/schema.js";
import type { Change, View } from "../transaction.js";
import {
  boardPlaceSchema,
  type Game,
  type GameBase,
  type GameKind,
  guardedPlacement,
  isOpen,
  movesOf,
  type OpenGame,
  outcomeOf,
  stateOf,
} from "./game.js";
import { clockSchema, GameClock } from "./game-clock.js";
import { readMoves, writeMoves } from "./stored-moves.js";
import type { GameRow } from "./tables.js";

const ALL_KINDS: readonly GameKind[] = ["engine", "challenge", "event"];

function toGame(row: GameRow): Game {
  const base: GameBase = {
    id: row.id,
    clubId: row.club_id,
    kind: row.kind,
    players: { white: row.white_id, black: row.black_id },
    level: row.level,
    rated: row.rated === 1,
    board: row.event_board === null ? null : readJson(boardPlaceSchema, row.event_board),
    rematchOf: row.previous_id,
    history: readMoves(row),
    clock: new GameClock(readJson(clockSchema, row.clock)),
    version: row.version,
    lastAsked: { white: row.white_asked, black: row.black_asked },
    channelId: row.channel_id,
    roomId: row.room_id,
    nudges: row.nudges,
    startedAt: row.started_at,
    sequence: row.sequence,
  };
  const { state, offer, offer_by: by, expires_at: expiresAt, held_until: heldUntil, result, ending } = row;
  if (state === "live") {
    const kind = offer?.startsWith("draw") ? "draw" : "takeback";
    return { ...base, phase: "live", offer: by && { kind, by, declined: offer !== kind } };
  }
  if (by && expiresAt !== null) return { ...base, phase: "offered", challenger: by, expiresAt };
  if (heldUntil !== null) return { ...base, phase: "held", heldUntil };
  if (ending) return { ...base, phase: "over", began: state === "over", result, ending };
  throw new Error(`The row of game ${row.id} fits no phase.`);
}

function offerColumns(game: Game): Pick<GameRow, "offer" | "offer_by"> {
  if (game.phase === "offered") return { offer: "challenge", offer_by: game.challenger };
  if (game.phase !== "live" || !game.offer) return { offer: null, offer_by: null };
  const { kind, by, declined } = game.offer;
  return { offer: declined ? `${kind}-declined` : kind, offer_by: by };
}

function toRow(game: Game): GameRow {
  return {
    id: game.id,
    club_id: game.clubId,
    kind: game.kind,
    state: stateOf(game),
    white_id: game.players.white,
    black_id: game.players.black,
    level: game.level,
    rated: game.rated ? 1 : 0,
    event_board: game.board && writeJson(boardPlaceSchema, game.board),
    previous_id: game.rematchOf,
    ...writeMoves(game.id, game.history),
    clock: writeJson(clockSchema, game.clock.state),
    version: game.version,
    guarded: guardedPlacement(game),
    ...offerColumns(game),
    white_asked: game.lastAsked.white,
    black_asked: game.lastAsked.black,
    expires_at: game.phase === "offered" ? game.expiresAt : null,
    held_until: game.phase === "held" ? game.heldUntil : null,
    ...outcomeOf(game),
    channel_id: game.channelId,
    room_id: game.roomId,
    nudges: game.nudges,
    started_at: game.startedAt,
    sequence: game.sequence,
  };
}

export async function insertGame<New extends Game>(tx: Change, game: New): Promise<New> {
  await tx.db.insertInto("games").values(toRow(game)).execute();
  return game;
}

const updateRow = prepared((db, { id, changes }: { id: string; changes: Partial<GameRow> }) =>
  db.updateTable("games").set(changes).where("id", "=", id),
);

/** Writes only the columns that differ, which spares the indexes of the others. */
export async function updateGame<After extends Game>(tx: Change, before: Game, after: After): Promise<After> {
  const old = toRow(before);
  const changes = Object.entries(toRow(after)).filter(([column, value]) => value !== old[column as keyof GameRow]);
  if (changes.length > 0) await updateRow(tx.db, { id: after.id, changes: Object.fromEntries(changes) });
  return after;
}

type GameQuery = SelectQueryBuilder<Schema, "games", GameRow>;

/** Not narrowed to the club, so that a query by id or by player uses that index. */
function allGames({ db }: View): GameQuery {
  return db.selectFrom("games").selectAll();
}

async function load({ clubId }: View, query: GameQuery): Promise<Game[]> {
  return (await query.execute()).filter((row) => row.club_id === clubId).map(toGame);
}

/** One query for each color, since each has an index of its own. */
async function loadOfPlayers(view: View, query: GameQuery, playerIds: readonly string[]): Promise<Game[]> {
  if (playerIds.length === 0) return [];
  const asWhite = await load(view, query.where("white_id", "in", playerIds));
  return [...asWhite, ...(await load(view, query.where("black_id", "in", playerIds)))];
}

function newestFirst(games: readonly Game[]): Game[] {
  return [...new Map(games.map((game) => [game.id, game])).values()].sort((a, b) => b.sequence - a.sequence);
}

export async function gamesById(view: View, ids: readonly string[]): Promise<Game[]> {
  return ids.length === 0 ? [] : load(view, allGames(view).where("id", "in", ids));
}

const selectGame = prepared((db, id: string) => db.selectFrom("games").selectAll().where("id", "=", id));

export async function findGame({ db, clubId }: View, id: string): Promise<Game | undefined> {
  const [row] = await selectGame(db, id);
  return row?.club_id === clubId ? toGame(row) : undefined;
}

/** In UCI, by game. */
export async function movesOfGames(view: View, ids: readonly string[]): Promise<Map<string, readonly string[]>> {
  return new Map((await gamesById(view, ids)).map((game) => [game.id, movesOf(game)]));
}

export async function requireGame(view: View, id: string): Promise<Game> {
  const game = await findGame(view, id);
  if (!game) throw new ClubError("unknown-game", {});
  return game;
}

/** Games that began in a forum's post share that thread, so it names none of them. */
export async function gameInThread(view: View, threadId: string): Promise<Game | undefined> {
  const inRoom = allGames(view).where("club_id", "=", view.clubId).where("room_id", "=", threadId);
  return (await load(view, inRoom.whereRef("room_id", "!=", "channel_id").limit(1)))[0];
}

export function gamesGuarding(view: View, placement: string): Promise<Game[]> {
  return load(view, allGames(view).where("club_id", "=", view.clubId).where("guarded", "=", placement));
}

/** Oldest first. */
export async function gamesOfPlayer(view: View, playerId: string): Promise<Game[]> {
  const games = newestFirst(await loadOfPlayers(view, allGames(view), [playerId]));
  return games.reverse().sort((a, b) => a.startedAt - b.startedAt);
}

/** Challenges and live games, newest first. */
export async function openGames(view: View, playerIds: readonly string[]): Promise<OpenGame[]> {
  const open = allGames(view).where("state", "in", ["offered", "live"]);
  return newestFirst(await loadOfPlayers(view, open, playerIds)).filter(isOpen);
}

export function gamesOnHold(view: View, playerIds: readonly string[]): Promise<Game[]> {
  const over = allGames(view).where("state", "=", "over").where("kind", "=", "event");
  return loadOfPlayers(view, over.where("held_until", ">", view.now), playerIds);
}

/** Newest first. Each query reads the end of one range of an index, however many games the player has had. */
export async function finishedGames(
  view: View,
  playerIds: readonly string[],
  limit: number,
  kinds: readonly GameKind[] = ALL_KINDS,
): Promise<Game[]> {
  const latest = allGames(view).where("state", "=", "over").orderBy("sequence", "desc").limit(limit);
  const found: Game[] = [];
  for (const id of playerIds) {
    for (const kind of kinds) found.push(...(await loadOfPlayers(view, latest.where("kind", "=", kind), [id])));
  }
  return newestFirst(found).slice(0, limit);
}
