import type { RosterPlayer } from "@rookery/roster";
import { isUnfinished } from "@rookery/tournament";
import { eraseFromArenas } from "../arenas/people.js";
import { commitEvent } from "../events/commit.js";
import { withdraw } from "../events/entry/join.js";
import { gameIdOf } from "../events/model/board.js";
import { type ClubEvent, type Entry, isLive } from "../events/model/event.js";
import { RESULT_BY_CODE } from "../events/model/results.js";
import { recordResult } from "../events/results/record.js";
import { boardsOfEntry } from "../events/store/boards.js";
import { entriesOfPlayer } from "../events/store/entries.js";
import { saveEvent } from "../events/store/events.js";
import { ALL_VENUES } from "../events/venues/index.js";
import type { OpenGame } from "../games/game.js";
import { callOffGame } from "../games/lifecycle.js";
import { resignSide } from "../games/offers.js";
import { openGames } from "../games/store.js";
import { eraseLabels } from "../labels/store.js";
import { LOG, readLog } from "../log.js";
import { listDetailsSchema, readListDetails, stagedListSchema } from "../members/model.js";
import { searchName } from "../members/names.js";
import { playersById, playersOfAccount, updatePlayer } from "../members/players.js";
import type { PlayerRow } from "../members/tables.js";
import { erasePuzzles } from "../puzzles/personal.js";
import { refreshSeriesOf } from "../series/outdating.js";
import type { Actor, Services } from "../services.js";
import { readJson, writeJson } from "../storage/json.js";
import { type Change, change } from "../transaction.js";
import { forgetArbiter } from "./arbiters.js";
import { type Person, personBehind, personOf } from "./person.js";

/** As the log gives an accepted game, or as a director pastes its address. */
const LICHESS_GAME = /lichess game \w{8}\b|\S*lichess\.org\/\S+/g;

function isListed({ accountId, player }: Person, { name, discordId, lichess }: RosterPlayer): boolean {
  const isSame = (one: string | undefined, other: string | null | undefined): boolean =>
    one !== undefined && one.toLowerCase() === other?.toLowerCase();
  const isNamed = player !== undefined && searchName(name) === searchName(player.name);
  return isNamed || isSame(discordId, accountId) || isSame(lichess, player?.lichessName);
}

/** Deletes every previewed entry list that names the person. The director has the file, and can send it again. */
async function dropStagedLists(tx: Change, person: Person): Promise<void> {
  const lists = tx.db.selectFrom("imports").select(["id", "roster"]).where("club_id", "=", tx.clubId);
  for (const { id, roster } of await lists.execute()) {
    const listed = readJson(stagedListSchema, roster).players;
    if (listed.some((entry) => isListed(person, entry)))
      await tx.db.deleteFrom("imports").where("id", "=", id).execute();
  }
}

/** Takes the person's name, accounts and lichess games out of the reasons given for results. */
async function blankReasons(tx: Change, { accountId, player, dependents }: Person): Promise<void> {
  const words = [accountId && `<@${accountId}>`, accountId, player?.name, player?.lichessName].flatMap((word) =>
    word ? word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") : [],
  );
  const named = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  for (const { id } of player ? [player, ...dependents] : dependents) {
    for (const { event, entry } of await entriesOfPlayer(tx, id)) {
      for (const { sequence, action, details } of await readLog(tx, event.id, ["result-set", "result-rated"])) {
        let reason = details.reason?.replace(named, tx.settings.erasedName);
        // A game's id leads to its players' accounts.
        if (id === player?.id && details.entryIds.includes(entry.id))
          reason = reason?.replace(LICHESS_GAME, "lichess game");
        if (reason === details.reason) continue;
        const line = tx.db.updateTable("log").where("club_id", "=", tx.clubId).where("sequence", "=", sequence);
        await line.set({ details: writeJson<object>(LOG[action], { ...details, reason }) }).execute();
      }
    }
  }
}

/** Removes an account's id wherever the club has it. The players that it acted for keep their records, less its time zone. */
async function forgetAccount(tx: Change, accountId: string): Promise<void> {
  const { db, clubId } = tx;
  for (const { id } of await playersOfAccount(tx, accountId))
    await updatePlayer(tx, id, { account_id: null, own: 0, time_zone: null });
  await db.deleteFrom("record_claims").where("club_id", "=", clubId).where("account_id", "=", accountId).execute();
  const lines = db.updateTable("log").where("club_id", "=", clubId).where("account_id", "=", accountId);
  await lines.set({ account_id: "" }).execute();
  // An imported list may give the account for other players too, such as a member's children.
  const listed = db.selectFrom("players").select(["id", "list_details"]).where("club_id", "=", clubId);
  for (const { id, list_details } of await listed.where("list_details", "like", `%"${accountId}"%`).execute()) {
    const details = Object.entries(readListDetails(list_details));
    const kept = details.filter(([field, value]) => value !== accountId && field !== "discordName");
    await updatePlayer(tx, id, { list_details: writeJson(listDetailsSchema, Object.fromEntries(kept)) });
  }
}

/** Only what others' ratings are computed from is kept. The type makes a new column fail to compile until it is listed. */
const ERASED_RECORD: Omit<
  PlayerRow,
  "id" | "club_id" | "name" | "search_name" | "start_rating" | "estimated" | "created_at"
> = {
  account_id: null,
  own: 0,
  list_details: null,
  lichess_name: null,
  lichess_proof: null,
  chesscom_name: null,
  chesscom_proof: null,
  official_ratings: null,
  guest: 0,
  time_zone: null,
  welcomed: 1,
  erased: 1,
};

/** Until both have moved, an event's game has not been played, and leaving it is a forfeit. */
function losesByResignation(game: OpenGame): boolean {
  return game.phase === "live" && (game.kind === "event" ? game.history.length >= 2 : game.rated);
}

/** A group that was kept apart is often named for a label or a school. It still explains the pairings without its name. */
async function unnameGroups(tx: Change, event: ClubEvent, entry: Entry): Promise<void> {
  const telling = event.groups.filter(({ name, players }) => name !== undefined && players.includes(entry.id));
  if (telling.length === 0) return;
  event.groups = event.groups.map((group) => {
    const { name: _name, ...unnamed } = group;
    return telling.includes(group) ? unnamed : group;
  });
  await saveEvent(tx, event);
}

/** Withdraws the player. Their game in Discord is lost; one played elsewhere stays open, since it can still be reported. */
async function eraseFromEvent(tx: Change, event: ClubEvent, entry: Entry, games: readonly OpenGame[]): Promise<void> {
  if (isLive(event)) await withdraw(tx, event, entry, "entry-withdrawn");
  await unnameGroups(tx, event, entry);
  for (const venue of ALL_VENUES) await venue.forgetEntry(tx, event, entry.id);
  for (const board of await boardsOfEntry(tx, entry.id)) {
    const game = games.find(({ id }) => id === gameIdOf(board));
    if (!game || !isUnfinished(board.whiteResult)) continue;
    const [played, forfeited] = board.white === entry.id ? (["0-1", "-+"] as const) : (["1-0", "+-"] as const);
    const result = RESULT_BY_CODE[losesByResignation(game) ? played : forfeited];
    await recordResult(tx, event, board, result, { by: "players" });
  }
  // Which labels the prizes rest on takes the standings, and those cannot be waited for in a transaction.
  if (entry.prizeLabels?.length)
    await tx.enqueue(event.id, "event-forget-labels", { eventId: event.id, entryId: entry.id });
  // Its posts lose the name, even if the player had withdrawn already.
  if (isLive(event)) await commitEvent(tx, event);
}

async function eraseRecord(tx: Change, playerId: string): Promise<void> {
  const name = tx.settings.erasedName;
  await updatePlayer(tx, playerId, { ...ERASED_RECORD, name, search_name: searchName(name) });
  await erasePuzzles(tx, playerId);
  await eraseLabels(tx, playerId);
  await tx.db.deleteFrom("record_claims").where("player_id", "=", playerId).execute();
  const games = await openGames(tx, [playerId]);
  for (const game of games) {
    if (game.phase !== "live" || !losesByResignation(game)) continue;
    await resignSide(tx, { game, side: game.players.white === playerId ? "white" : "black" });
  }
  for (const { event, entry } of await entriesOfPlayer(tx, playerId)) await eraseFromEvent(tx, event, entry, games);
  for (const { id } of games) await callOffGame(tx, id);
  await eraseFromArenas(tx, playerId);
  await refreshSeriesOf(tx, playerId);
  await tx.log("player-erased", playerId);
}

async function erase(tx: Change, person: Person): Promise<Person> {
  await dropStagedLists(tx, person);
  await blankReasons(tx, person);
  if (person.player) await forgetArbiter(tx, person.player.name);
  if (person.player) await eraseRecord(tx, person.player.id);
  // Last, so that the lines logged above lose the account too.
  if (person.accountId) await forgetAccount(tx, person.accountId);
  return person;
}

/** Removes all that tells who a person is. Their results and moves stay, nameless, since they are their opponents' too. */
export function erasePerson(services: Services, actor: Actor, typed?: string): Promise<Person> {
  return change(services, actor, async (tx) => erase(tx, await personOf(tx, actor, typed)));
}

/** Erases those of these records that an older backup has brought back. */
export async function eraseAgain(
  services: Pick<Services, "store" | "clock">,
  playerIds: readonly string[],
): Promise<void> {
  for (const id of playerIds) {
    const records = services.store.db.selectFrom("players").select("club_id").where("erased", "=", 0);
    const record = await records.where("id", "=", id).executeTakeFirst();
    if (!record) continue;
    await change(services, { clubId: record.club_id }, async (tx) => {
      const player = (await playersById(tx, [id])).get(id);
      if (player) await erase(tx, await personBehind(tx, player));
    });
  }
}
