import type { Person } from "@rookery/roster";
import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { readLog } from "../log.js";
import { touchRatingFacts } from "../ratings/facts.js";
import { type OfficialRatings, officialRatingsSchema } from "../ratings/model.js";
import type { Actor, Services } from "../services.js";
import { chunks } from "../storage/chunks.js";
import { readJson, writeJson } from "../storage/json.js";
import { prepared } from "../storage/prepared.js";
import { type Change, read, type View } from "../transaction.js";
import { type ClubPlayer, type ListDetails, readListDetails } from "./model.js";
import { nameMatcher } from "./name-search.js";
import { cleanName, searchName, visibleName } from "./names.js";
import type { PlayerRow } from "./tables.js";

export interface NewPlayer {
  readonly name: string;
  readonly rating?: number | null;
  readonly account?: { readonly id: string; readonly own: boolean };
  readonly listDetails?: string | null;
  readonly official?: OfficialRatings;
  readonly guest?: boolean;
}

export const RATING_RANGE: { readonly lowest: number; readonly highest: number } = { lowest: 100, highest: 4000 };

export function checkRating(rating: number): number {
  if (Number.isInteger(rating) && rating >= RATING_RANGE.lowest && rating <= RATING_RANGE.highest) return rating;
  throw new ClubError("bad-rating", RATING_RANGE);
}

/** As the column `official_ratings` holds them. */
export function storedOfficial(official: OfficialRatings): string | null {
  return Object.keys(official).length === 0 ? null : writeJson(officialRatingsSchema, official);
}

export function toPlayer(row: PlayerRow): ClubPlayer {
  return {
    id: row.id,
    name: row.name,
    accountId: row.account_id,
    own: row.own === 1,
    lichessName: row.lichess_name,
    timeZone: row.time_zone,
    startRating: row.start_rating,
    estimated: row.estimated === 1,
    official: row.official_ratings ? readJson(officialRatingsSchema, row.official_ratings) : {},
    guest: row.guest === 1,
    erased: row.erased === 1,
  };
}

function newRow(tx: Change, { name, rating, account, listDetails, official = {}, guest }: NewPlayer): PlayerRow {
  const cleaned = cleanName(name);
  return {
    id: newId(),
    club_id: tx.clubId,
    name: cleaned,
    search_name: searchName(cleaned),
    account_id: account?.id ?? null,
    own: account?.own ? 1 : 0,
    list_details: listDetails ?? null,
    lichess_name: null,
    lichess_proof: null,
    chesscom_name: null,
    chesscom_proof: null,
    time_zone: null,
    start_rating: rating === undefined || rating === null ? null : checkRating(rating),
    estimated: 0,
    official_ratings: storedOfficial(official),
    guest: guest ? 1 : 0,
    welcomed: 0,
    erased: 0,
    created_at: tx.now,
  };
}

const insertPlayers = prepared((db, rows: PlayerRow[]) => db.insertInto("players").values(rows));

const updateRow = prepared((db, { id, ...columns }: Partial<PlayerRow> & { id: string }) =>
  db.updateTable("players").set(columns).where("id", "=", id),
);

export async function updatePlayer({ db }: Change, id: string, columns: Partial<PlayerRow>): Promise<void> {
  await updateRow(db, { id, ...columns });
}

export async function createPlayers(tx: Change, players: readonly NewPlayer[]): Promise<ClubPlayer[]> {
  const rows = players.map((player) => newRow(tx, player));
  for (const part of chunks(rows)) await insertPlayers(tx.db, part);
  await tx.logEach(
    "player-created",
    rows.map((row) => ({ subjectId: row.id, details: { rating: row.start_rating } })),
  );
  return rows.map(toPlayer);
}

export async function createPlayer(tx: Change, player: NewPlayer): Promise<ClubPlayer> {
  return (await createPlayers(tx, [player]))[0] as ClubPlayer;
}

/** A record of nobody, to which a past entry can belong. Like an erased one, it takes part in nothing new. */
export async function createPlaceholder(tx: Change, name: string): Promise<string> {
  const { id } = await createPlayer(tx, { name });
  await updatePlayer(tx, id, { erased: 1, welcomed: 1 });
  return id;
}

/** The players that an account acts for, its holder first. */
export async function playersOfAccount({ db, clubId }: View, accountId: string): Promise<ClubPlayer[]> {
  const players = db.selectFrom("players").selectAll().where("club_id", "=", clubId);
  const rows = await players.where("account_id", "=", accountId).orderBy("own", "desc").orderBy("name").execute();
  return rows.map(toPlayer);
}

export async function findOwnPlayer(view: View, accountId: string): Promise<ClubPlayer | undefined> {
  return (await playersOfAccount(view, accountId)).find((player) => player.own);
}

export async function setName(tx: Change, player: ClubPlayer, name: string): Promise<ClubPlayer> {
  await updatePlayer(tx, player.id, { name, search_name: searchName(name) });
  return { ...player, name };
}

/** A member's new Discord name, unless a director has named or linked their record, whose name then stays. */
export async function nameToFollow(
  view: View,
  player: Pick<ClubPlayer, "id" | "name">,
  discordName: string,
): Promise<string | undefined> {
  const name = visibleName(discordName);
  if (name === player.name || !name) return undefined;
  const byDirector = await readLog(view, player.id, ["account-linked", "players-merged", "player-renamed"]);
  return byDirector.length > 0 ? undefined : name;
}

/** The account holder's record, made on first use and kept in step with their Discord name. */
export async function ensureOwnPlayer(
  tx: Change,
  { accountId, name }: Pick<Actor, "accountId" | "name">,
): Promise<ClubPlayer> {
  const player = await findOwnPlayer(tx, accountId);
  if (!player) return createPlayer(tx, { name, account: { id: accountId, own: true } });
  const followed = await nameToFollow(tx, player, name);
  return followed ? setName(tx, player, followed) : player;
}

export async function playersById({ db, clubId }: View, ids: readonly string[]): Promise<Map<string, ClubPlayer>> {
  if (ids.length === 0) return new Map();
  const players = db.selectFrom("players").selectAll().where("club_id", "=", clubId).where("id", "in", ids);
  return new Map((await players.execute()).map((row) => [row.id, toPlayer(row)]));
}

/** By player: what imported lists have said of them. */
export async function listDetailsOf({ db }: View, ids: readonly string[]): Promise<Map<string, ListDetails>> {
  const listed = db.selectFrom("players").select(["id", "list_details"]).where("list_details", "is not", null);
  const rows = ids.length === 0 ? [] : await listed.where("id", "in", ids).execute();
  return new Map(rows.map(({ id, list_details }) => [id, readListDetails(list_details)]));
}

export async function playersNamed({ db, clubId }: View, name: string): Promise<ClubPlayer[]> {
  const players = db.selectFrom("players").selectAll().where("club_id", "=", clubId).where("erased", "=", 0);
  return (await players.where("search_name", "=", searchName(name)).orderBy("created_at").execute()).map(toPlayer);
}

/** The player meant by a completed option's id, or by a typed name that only one player has. */
export async function resolvePlayer(view: View, typed: string): Promise<ClubPlayer> {
  const byId = (await playersById(view, [typed])).get(typed);
  const [player, ...namesakes] = byId ? [byId] : await playersNamed(view, typed);
  if (!player || player.erased) throw new ClubError("unknown-player", { typed });
  if (namesakes.length > 0) throw new ClubError("ambiguous-player", { typed, count: namesakes.length + 1 });
  return player;
}

export async function setStartRating(tx: Change, playerId: string, rating: number, estimated: boolean): Promise<void> {
  await updatePlayer(tx, playerId, { start_rating: checkRating(rating), estimated: estimated ? 1 : 0 });
  await touchRatingFacts(tx, playerId);
  await tx.log("start-rating-set", playerId, { rating });
}

const MOST_FOUND = 25;

/** The players whose names hold every word typed so far. */
export async function findPlayers(view: View, typed: string): Promise<ClubPlayer[]> {
  const { db, clubId } = view;
  const players = db.selectFrom("players").select(["id", "name"]).where("club_id", "=", clubId).where("erased", "=", 0);
  const matches = nameMatcher(typed);
  const ids: string[] = [];
  for (const { id, name } of await players.orderBy("name").orderBy("created_at").execute()) {
    if (ids.length < MOST_FOUND && matches(name)) ids.push(id);
  }
  const found = await playersById(view, ids);
  return ids.flatMap((id) => found.get(id) ?? []);
}

export interface FoundPlayer extends ClubPlayer {
  /** What lists have said of them that tells namesakes apart. Only directors see it. */
  readonly listed?: Pick<Person, "club" | "memberId">;
}

export function searchPlayers(
  services: Services,
  actor: Actor,
  typed: string,
  audience: "members" | "directors",
): Promise<FoundPlayer[]> {
  return read(services, actor, async (view) => {
    if (audience === "directors") requireDirector(view, actor);
    const found = await findPlayers(view, typed);
    if (audience === "members") return found;
    const ids = found.map(({ id }) => id);
    const details = await listDetailsOf(view, ids);
    return found.map((player) => {
      const { club, memberId } = details.get(player.id) ?? {};
      return { ...player, listed: { club, memberId } };
    });
  });
}
