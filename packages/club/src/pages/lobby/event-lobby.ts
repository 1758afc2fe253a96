import type { BracketTie } from "@rookery/pairing";
import { checkIn } from "../../events/entry/checkin.js";
import { joinEvent } from "../../events/entry/join.js";
import { eventFormat } from "../../events/formats/index.js";
import { type Board, gameIdOf, sidesOf } from "../../events/model/board.js";
import { type ClubEvent, type Entry, isAvailable, isLive } from "../../events/model/event.js";
import { namesakeMarks } from "../../events/model/namesakes.js";
import { isTeamEvent } from "../../events/model/team-rules.js";
import { getStandings, type RankedEvent } from "../../events/queries/standings.js";
import { getTeamRanking } from "../../events/queries/teams.js";
import { findEventById, loadEvent, sectionsOf } from "../../events/store/events.js";
import { boardVenue } from "../../events/venues/index.js";
import type { Scope, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { pageAddress } from "../addresses.js";
import type { Lobby, LobbyGame, LobbyHost, LobbyOutline, LobbyPlace, LobbyTable } from "./lobby.js";

function pendingBoards({ event, boards }: RankedEvent): Board[] {
  return event.state === "running" ? boards.filter(({ whiteResult }) => whiteResult === "pending") : [];
}

function gamesOf(ranked: RankedEvent): LobbyGame[] {
  const marks = namesakeMarks(ranked.entries);
  const players = new Map(
    ranked.entries.map(({ id, playerId, name }) => [id, { playerId, name, mark: marks.get(id) }]),
  );
  return pendingBoards(ranked).flatMap((board) => {
    const [id, white, black] = [gameIdOf(board), players.get(board.white), players.get(board.black)];
    return id && white && black && boardVenue(board).isRealTime ? { id, white, black } : [];
  });
}

function tableOf({ event, entries, standings }: RankedEvent): LobbyTable {
  const playerIds = new Map(entries.map(({ id, playerId }) => [id, [playerId]]));
  const marks = namesakeMarks(entries);
  const rows = standings.rows.map(({ player: { id, name }, rank, points }) => ({
    playerIds: playerIds.get(id) ?? [],
    rank,
    name,
    mark: marks.get(id),
    points,
  }));
  return { title: event.section?.name, rows };
}

/** In a team event that is the table that counts. */
async function teamTableOf(services: Services, scope: Scope, ranked: RankedEvent): Promise<LobbyTable> {
  const { rows, primary } = (await getTeamRanking(services, scope, ranked)).standings;
  const playerIds = new Map(ranked.entries.map(({ id, playerId }) => [id, playerId]));
  const squads = new Map(
    ranked.event.teams?.map(({ id, squad }) => [id, squad.flatMap((entryId) => playerIds.get(entryId) ?? [])]),
  );
  return {
    rows: rows.map((row) => ({
      playerIds: squads.get(row.team.id) ?? [],
      rank: row.rank,
      name: row.team.name,
      points: row[primary],
    })),
  };
}

/** The entries that have lost their last tie in a cup. */
function eliminated(ties: readonly BracketTie[]): Set<string | null> {
  const lastTies = new Map(ties.flatMap((tie) => tie.sides.map((side) => [side, tie] as const)));
  return new Set([...lastTies].flatMap(([side, { winner }]) => (winner !== null && winner !== side ? [side] : [])));
}

function placesOf(ranked: RankedEvent): [string, LobbyPlace][] {
  const { event, entries, byes } = ranked;
  const elsewhere = new Set(
    pendingBoards(ranked).flatMap((board) => (boardVenue(board).isRealTime ? [] : sidesOf(board))),
  );
  const resting = new Set(byes.flatMap(({ entryId, round }) => (round === event.round ? entryId : [])));
  const bracket = eventFormat(event.settings).bracket?.(ranked);
  const out = eliminated(bracket ?? []);
  // A cup's last round may need more games.
  const hasAllGames = bracket?.every(({ state }) => state === "decided") ?? event.round >= event.settings.rounds;
  const isOver = event.round > 0 && hasAllGames;
  function placeOf(entry: Entry): LobbyPlace {
    if (out.has(entry.id)) return { status: "out" };
    if (elsewhere.has(entry.id)) return { status: "elsewhere" };
    if (entry.status !== "active") return { status: entry.status === "paused" ? "no-show" : "away", action: "join" };
    if (!isAvailable(event, entry)) return { status: "unchecked", action: "check-in" };
    if (resting.has(entry.id) && !bracket) return { status: "bye" };
    return { status: isOver ? "done" : "waiting" };
  }
  return entries.map((entry) => [entry.playerId, placeOf(entry)]);
}

/** The section that says most about the whole event. */
function leadingOf(given: ClubEvent, sections: readonly ClubEvent[]): ClubEvent {
  const inState = (wanted: string): ClubEvent | undefined => sections.find(({ state }) => state === wanted);
  return inState("running") ?? inState("open") ?? inState("finished") ?? given;
}

export function countdownOf({ state, nextAt, round, settings, paused }: ClubEvent): Lobby["countdown"] {
  const at = nextAt ?? (state === "open" && !paused ? settings.start : null);
  if (at === null) return null;
  return { to: round === 0 ? "start" : round < settings.rounds ? "next" : "end", at };
}

async function readLobby(services: Services, scope: Scope, eventId: string): Promise<Lobby> {
  const { given, sections } = await read(services, scope, async (view) => {
    const event = await loadEvent(view, eventId);
    return { given: event, sections: await sectionsOf(view, event) };
  });
  const parts: RankedEvent[] = [];
  for (const { id } of sections) parts.push(await getStandings(services, scope, id));
  const tables: LobbyTable[] = [];
  for (const part of parts)
    tables.push(isTeamEvent(part.event.settings) ? await teamTableOf(services, scope, part) : tableOf(part));
  const leading = leadingOf(given, sections);
  // A section with rounds left goes on after a shorter one has finished.
  const countdowns = sections.filter(isLive).flatMap((section) => countdownOf(section) ?? []);
  const address = await pageAddress(services, scope, eventId);
  return {
    name: given.section?.eventName ?? given.name,
    state: leading.state === "running" && leading.paused ? "paused" : leading.state,
    countdown: countdowns.find(({ to }) => to !== "end") ?? (leading.nextAt === null ? null : countdownOf(leading)),
    games: parts.flatMap(gamesOf),
    tables: tables.filter(({ rows }) => rows.length > 0),
    places: new Map(parts.flatMap(placesOf)),
    publicPath: address && `e/${address}`,
  };
}

/** An event of any format, with all of its sections. */
export const EVENT_LOBBY: LobbyHost = {
  async outline(view, id): Promise<LobbyOutline | undefined> {
    const event = await findEventById(view, id);
    if (!event) return undefined;
    const sections = await sectionsOf(view, event);
    const ends = sections.map(({ finishedAt, stoppedAt }) => finishedAt ?? stoppedAt ?? 0);
    return { subjectIds: sections.map((each) => each.id), endedAt: sections.some(isLive) ? null : Math.max(...ends) };
  },
  read: readLobby,
  actions: {
    join: (services, actor, eventId) => joinEvent(services, actor, { eventId }),
    "check-in": (services, actor, eventId) => checkIn(services, actor, { eventId }),
  },
};
