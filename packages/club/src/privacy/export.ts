import { START_FEN } from "@rookery/notation";
import { exportArenas } from "../arenas/people.js";
import { opponentOf, sidesOf } from "../events/model/board.js";
import type { ClubEvent, Entry } from "../events/model/event.js";
import { teamOfEntry } from "../events/model/team-rules.js";
import { boardsOfEntry } from "../events/store/boards.js";
import { byesOf } from "../events/store/byes.js";
import { entriesOfPlayer, findEntry } from "../events/store/entries.js";
import { matchesOf } from "../events/store/matches.js";
import { type Game, movesOf } from "../games/game.js";
import { storedEvaluations } from "../games/review/store.js";
import { gamesOfPlayer } from "../games/store.js";
import { summarizeAll } from "../games/view.js";
import { formerLabels } from "../labels/history.js";
import { labelsOfPlayers } from "../labels/store.js";
import { lichessProofSchema, readListDetails } from "../members/model.js";
import { toPlayer } from "../members/players.js";
import { exportPuzzles } from "../puzzles/personal.js";
import type { Account } from "../ratings/checkpoints.js";
import { rate } from "../ratings/current.js";
import { stepsOf } from "../ratings/history.js";
import { ratingAccounts } from "../ratings/ledger.js";
import type { Actor, Services } from "../services.js";
import { readJson } from "../storage/json.js";
import { read, type View } from "../transaction.js";
import { eventsArbitratedBy } from "./arbiters.js";
import { type Person, personOf } from "./person.js";

function iso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

async function exportRecord({ db }: View, playerId: string): Promise<object> {
  const row = await db.selectFrom("players").selectAll().where("id", "=", playerId).executeTakeFirstOrThrow();
  return {
    name: row.name,
    since: iso(row.created_at),
    startingRating: row.start_rating,
    startingRatingIsOwnEstimate: row.estimated === 1,
    officialRatings: toPlayer(row).official,
    guest: row.guest === 1,
    timeZone: row.time_zone,
    lichessName: row.lichess_name,
    lichessLinkUnderWay: row.lichess_proof && readJson(lichessProofSchema, row.lichess_proof),
    chessComName: row.chesscom_name,
    chessComLinkUnderWay: row.chesscom_proof && readJson(lichessProofSchema, row.chesscom_proof),
    fromImportedLists: readListDetails(row.list_details),
  };
}

/** A draft is the directors' until it is published, so its boards and byes are left out. */
async function exportEntry(view: View, event: ClubEvent, entry: Entry): Promise<object> {
  const boards = [];
  for (const board of (await boardsOfEntry(view, entry.id)).filter(({ round }) => round <= event.round)) {
    const color = board.white === entry.id ? "white" : "black";
    boards.push({
      round: board.round,
      board: board.number,
      color,
      opponent: (await findEntry(view, event.id, opponentOf(board, entry.id)))?.name,
      result: board[`${color}Result`],
      lichessGame: board.play.venue === "lichess" ? (board.play.url ?? board.play.id) : undefined,
      timesOffered: board.offers.filter(({ by }) => by === entry.id).map(({ time }) => iso(time)),
      timeAgreed: iso(board.agreedTime),
    });
  }
  const byes = (await byesOf(view, { entry_id: entry.id }))
    .filter(({ round, source }) => round <= event.round || source !== "pairing")
    .map(({ round, kind }) => ({ round, kind }));
  const matches = await matchesOf(view, event.id);
  const squad = teamOfEntry(event, entry.id);
  const lineups = matches.flatMap(({ round, lineups: both }) =>
    Object.values(both ?? {}).flatMap((lineup) =>
      lineup.includes(entry.id) ? { round, board: lineup.indexOf(entry.id) + 1 } : [],
    ),
  );
  const ties = matches
    .filter(({ home, away }) => home === entry.id || away === entry.id)
    .map(({ round, winner, decidedBy }) => ({ round, won: winner && winner === entry.id, decidedBy }));
  const { status, rating, reportedRating, nationalRating, checkedIn, table, prizeLabels, scoredFor } = entry;
  const oldLichessLinks = event.retiredLinks.filter((link) => sidesOf(link).includes(entry.id)).map(({ url }) => url);
  const created = iso(event.createdAt);
  return {
    event: event.name,
    created,
    status,
    rating,
    reportedRating,
    nationalRating,
    checkedIn,
    table,
    prizeLabels,
    scoredFor,
    boards,
    byes,
    ties,
    team: squad && { name: squad.name, place: squad.squad.indexOf(entry.id) + 1, lineups },
    captainOf: event.teams?.filter(({ captain }) => captain === entry.id).map(({ name }) => name),
    oldLichessLinks,
  };
}

/** Null for the open seat of a seek. */
function engineOf({ level }: { readonly level: number | null }): string | null {
  return level === null ? null : `Rookery, level ${level}`;
}

async function gamesOf(view: View, playerId: string): Promise<object[]> {
  const games = await gamesOfPlayer(view, playerId);
  const reviews: unknown[] = [];
  for (const game of games) reviews.push(await storedEvaluations(view, { startFen: START_FEN, moves: movesOf(game) }));
  return (await summarizeAll(view, games)).map((game, index) => ({
    started: iso(game.startedAt),
    white: game.white?.name ?? engineOf(game),
    black: game.black?.name ?? engineOf(game),
    event: game.board?.eventName ?? null,
    rated: game.rated,
    state: game.state,
    result: game.result,
    ending: game.ending,
    moves: movesOf(games[index] as Game).join(" "),
    moveTimes: games[index]?.history.map(({ playedAt }) => iso(playedAt)),
    review: reviews[index] ?? null,
  }));
}

async function claimsOf({ db, clubId }: View, accountId: string): Promise<object[]> {
  const claims = db.selectFrom("record_claims").innerJoin("players", "players.id", "record_claims.player_id");
  const own = claims.where("record_claims.club_id", "=", clubId).where("record_claims.account_id", "=", accountId);
  return own.select(["players.name as record", "record_claims.state"]).execute();
}

/** Without their details, which are about other players and, once a director, about drafts. */
async function actionsOf({ db, clubId }: View, accountId: string): Promise<object[]> {
  const lines = db.selectFrom("log").where("club_id", "=", clubId).where("account_id", "=", accountId);
  const actions = await lines.select(["at", "action"]).orderBy("sequence").execute();
  return actions.map(({ at, action }) => ({ at: iso(at), action }));
}

function historyOf(account: Account | undefined): object[] {
  return stepsOf(account?.history).map(({ at, score, after }) => ({ at: iso(at), score, rating: Math.round(after) }));
}

export interface PersonalData {
  readonly person: Person;
  /** Ready for JSON. */
  readonly data: object;
}

/** What the club holds about one person. */
export async function exportPerson(services: Services, actor: Actor, typed?: string): Promise<PersonalData> {
  const accounts = await ratingAccounts(services, actor);
  return read(services, actor, async (view) => {
    const person = await personOf(view, actor, typed);
    const { accountId, player, dependents } = person;
    const [standard, blitz] = player ? [accounts.standard.get(player.id), accounts.blitz.get(player.id)] : [];
    const events: object[] = [];
    for (const { event, entry } of player ? await entriesOfPlayer(view, player.id) : [])
      events.push(await exportEntry(view, event, entry));
    const data = {
      version: 1,
      exported: iso(view.now),
      serverId: view.clubId,
      accountId,
      record: player ? await exportRecord(view, player.id) : null,
      rating: player ? rate(player, standard).rating : null,
      labels: (player && (await labelsOfPlayers(view, [player.id])).get(player.id)) ?? [],
      formerLabels: player
        ? (await formerLabels(view, player.id)).map(({ label, until }) => ({ label, until: iso(until) }))
        : [],
      ratingHistory: historyOf(standard),
      blitzRating: player && blitz ? rate(player, blitz).rating : null,
      blitzRatingHistory: historyOf(blitz),
      events,
      arenas: player ? await exportArenas(view, player.id) : [],
      games: player ? await gamesOf(view, player.id) : [],
      puzzles: player ? await exportPuzzles(view, player.id) : null,
      arbiterOf: player ? (await eventsArbitratedBy(view, player.name)).map(({ name }) => name) : [],
      actsFor: dependents.map(({ name }) => name),
      claims: accountId ? await claimsOf(view, accountId) : [],
      actions: accountId ? await actionsOf(view, accountId) : [],
    };
    return { person, data };
  });
}
