import type { BracketTie } from "@rookery/pairing";
import type { Prizes, Standings, StandingsRow } from "@rookery/tiebreak";
import type { Tournament } from "@rookery/tournament";
import { eventFormat } from "../events/formats/index.js";
import type { Board } from "../events/model/board.js";
import type { EventState } from "../events/model/event.js";
import { sittingsOf } from "../events/model/match.js";
import { type NamesakeMark, namesakeMarks } from "../events/model/namesakes.js";
import type { EventSettings } from "../events/model/settings.js";
import { isTeamEvent } from "../events/model/team-rules.js";
import { withoutDirectorsFacts } from "../events/model/tournament.js";
import { type BestOf, getBestOf } from "../events/queries/best-of.js";
import { eventCalendar } from "../events/queries/calendar.js";
import { eventPgn } from "../events/queries/files.js";
import { getPrizes } from "../events/queries/prizes.js";
import { readReasons, type ShownReason, showReasons } from "../events/queries/reasons.js";
import { getWholeEvent } from "../events/queries/snapshot.js";
import { getRatingChanges, getStandings } from "../events/queries/standings.js";
import { getTeamRanking, type TeamRanking } from "../events/queries/teams.js";
import { findBoard } from "../events/store/boards.js";
import { loadEvent } from "../events/store/events.js";
import { reasonsOf } from "../events/store/reasons.js";
import { boardVenue, eventVenue, movesIdOf } from "../events/venues/index.js";
import { movesOfGames } from "../games/store.js";
import type { Services } from "../services.js";
import { read } from "../transaction.js";
import { findPage, type PageKey } from "./addresses.js";
import { countdownOf } from "./lobby/event-lobby.js";
import type { Lobby } from "./lobby/lobby.js";
import { publicNaming } from "./short-names.js";

interface PageLink {
  readonly name: string;
  readonly address: string;
}

export interface PublicBoard {
  /** The board's number, which is that of its table. */
  readonly table: number;
  /** The event's own round, which in a cup may take several of the tournament's. */
  readonly round: number;
  /** Set when the club has the moves. For a game on lichess it is the board's id. */
  readonly gameId: string | null;
  /** Whether that game has running clocks, and is followed over the page's socket. */
  readonly isRealTime: boolean;
}

/** All that anybody with an event's address may see. Of a person that is the name, the rating and the results. */
export interface PublicEvent extends Pick<EventSettings, "clock" | "description" | "start" | "zone"> {
  readonly state: EventState;
  /** By a director. That stops the clocks of live games. */
  readonly paused: boolean;
  /** Between the rounds of a live event. */
  readonly countdown: Lobby["countdown"];
  readonly tournament: Tournament;
  readonly standings: Standings;
  /** Players who only fill in, and take no place. */
  readonly house: readonly StandingsRow[];
  /** By player, for those who share a name. */
  readonly namesakes: ReadonlyMap<string, NamesakeMark>;
  /** By round and board, as in the tournament. */
  readonly boards: readonly (readonly PublicBoard[])[];
  /** Of a cup. Empty until it has started. */
  readonly bracket: readonly BracketTie[] | null;
  readonly system: EventSettings["system"];
  /** Of a team event. */
  readonly teams: TeamRanking | null;
  /** The team table over an event between single players. */
  readonly bestOf: BestOf | null;
  /** As the director wrote it. */
  readonly prizeList: string | null;
  readonly prizes: Prizes | null;
  /** Set for an event in sections. */
  readonly whole?: PageLink & { readonly sections: readonly PageLink[] };
  /** Every section, at the address of the whole event. */
  readonly parts?: readonly PublicEvent[];
  /** Once a rated event is finished. */
  readonly ratingChanges: ReadonlyMap<string, number> | null;
}

/** Without who is kept from whom, who will be away, and why a director gave a penalty. */
function withoutPrivateFacts(tournament: Tournament): Tournament {
  return { ...withoutDirectorsFacts(tournament), requestedByes: [] };
}

function byRound(boards: readonly Board[], rounds: number): PublicBoard[][] {
  return sittingsOf(boards, rounds).map((sitting) =>
    sitting.boards.map((board) => ({
      table: board.number,
      round: board.round,
      gameId: movesIdOf(board),
      isRealTime: boardVenue(board).isRealTime,
    })),
  );
}

/** Undefined once the address is void. It stays true until a commit touches the event or one of `subjectIds`. */
export async function getPublicEvent(
  services: Services,
  key: PageKey,
): Promise<
  { readonly event: PublicEvent; readonly isSection: boolean; readonly subjectIds: readonly string[] } | undefined
> {
  if (!(await findPage(services, key.address))) return undefined;
  const shown = await read(services, key, publicNaming);
  const ranked = await getStandings(services, key, key.eventId, { shown, withUnchecked: true });
  const { state, paused, settings, round } = ranked.event;
  const event: PublicEvent = {
    state,
    paused,
    countdown: state === "running" && eventVenue(settings).isRealTime ? countdownOf(ranked.event) : null,
    clock: settings.clock,
    description: settings.description,
    start: settings.start,
    zone: settings.zone,
    tournament: withoutPrivateFacts(ranked.tournament),
    standings: ranked.standings,
    house: ranked.house,
    system: settings.system,
    teams: isTeamEvent(settings) ? await getTeamRanking(services, key, ranked) : null,
    bestOf: await getBestOf(services, key, ranked),
    prizeList: settings.prizes ?? null,
    prizes: await getPrizes(services, key, ranked),
    namesakes: namesakeMarks(ranked.entries),
    boards: byRound(ranked.boards, round),
    bracket:
      eventFormat(settings)
        .bracket?.(ranked)
        .filter(() => round > 0) ?? null,
    ratingChanges: state === "finished" && settings.rated ? await getRatingChanges(services, key, ranked) : null,
  };
  return {
    event,
    isSection: ranked.event.section !== undefined,
    subjectIds: ranked.entries.map(({ playerId }) => playerId),
  };
}

/** In UCI, by game. */
export async function getPublicMoves(
  services: Services,
  key: PageKey,
  gameIds: readonly string[],
): Promise<Map<string, readonly string[]>> {
  return read(services, key, async (view) => {
    const moves = await movesOfGames(view, gameIds);
    // The rest were played elsewhere, and go by their boards' ids.
    for (const id of gameIds.filter((each) => !moves.has(each))) {
      const board = (await findBoard(view, id))?.board;
      const copy = board && boardVenue(board).copyOfGame(board);
      if (copy) moves.set(id, copy.moves);
    }
    return moves;
  });
}

export async function getPublicPgn(services: Services, key: PageKey): Promise<string> {
  const shown = await read(services, key, publicNaming);
  return eventPgn(services, key, await getWholeEvent(services, key, key.eventId, { shown }));
}

/** Undefined while the event has no start. */
export function getPublicCalendar(services: Services, key: PageKey): Promise<string | undefined> {
  return read(services, key, async (view) => eventCalendar(await loadEvent(view, key.eventId)));
}

export interface PublicReason extends Omit<ShownReason, "explanation"> {
  /** As JSON, left for a worker to parse. */
  readonly explanation: string;
}

/** Why these players were paired as they were, in the published rounds. */
export async function getPublicReasons(
  services: Services,
  key: PageKey,
  players: readonly string[],
): Promise<PublicReason[]> {
  const reasons = await read(services, key, async (view) => {
    const event = await loadEvent(view, key.eventId);
    const published = (await reasonsOf(view, event.id, players)).filter(({ round }) => round <= event.round);
    return readReasons(view, event, published, false);
  });
  const shown = await showReasons(services, key, reasons);
  return shown.map((each) => ({ ...each, explanation: JSON.stringify(each.explanation) }));
}
