import { isUnfinished } from "@rookery/tournament";
import { isDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change, read, type View } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { scheduleReminder } from "../league/schedule.js";
import { addBoards, tellUnseated } from "../matches/add-boards.js";
import { type Board, sidesOf } from "../model/board.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import type { Lineup } from "../model/team.js";
import { availableIn, comingLineup, rotatesBoards } from "../model/team-rules.js";
import { forfeitOf, gamesOfMatch, type TeamMatch } from "../model/team-tournament.js";
import { mayPlayUnseen } from "../results/from-venues.js";
import { discardBoards } from "../rounds/unpair.js";
import { publishedBoards } from "../store/boards.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { newGame, saveMatches } from "../store/matches.js";
import { refreshRound } from "../store/notices.js";
import { findRound } from "../store/rounds.js";
import { boardVenue } from "../venues/index.js";
import { matchesOfTeam, ruleOnGames } from "./rulings.js";
import { type ChangedTeam, ledTeam, requireEachOnce, squadPlayer } from "./squads.js";
import { listItems } from "./typed-squad.js";

export interface LineupRequest {
  readonly eventId: string;
  /** By default the one that the member is the captain of. */
  readonly team?: string | undefined;
  /** By default that of the team's latest match that is not over, or else the next. */
  readonly round?: number | undefined;
}

export interface LineupSheet extends ChangedTeam {
  readonly round: number;
  readonly lineup: Lineup;
  /** Undefined until the round is paired. */
  readonly match: TeamMatch | undefined;
  /** By board: its game has begun or has a result, so its player stays. */
  readonly locked: readonly boolean[];
  /** The rounds for which the team's line-up can be changed now. */
  readonly openRounds: readonly number[];
  /** Players can be replaced, but not moved to another board. */
  readonly keepsSeats: boolean;
}

function isOpen(game: Board | undefined): game is Board {
  return game !== undefined && isUnfinished(game.whiteResult);
}

async function isLocked(view: View, game: Board | undefined): Promise<boolean> {
  if (!game) return false;
  return !isOpen(game) || game.claim !== null || boardVenue(game).isUnderWay(view, game);
}

async function loadSheet(
  view: View,
  actor: Actor,
  request: LineupRequest,
): Promise<LineupSheet & { readonly games: readonly (Board | undefined)[] }> {
  const event = await loadEvent(view, request.eventId, LIVE);
  const team = await ledTeam(view, actor, event, request);
  const [entries, boards] = [await entriesOf(view, event.id), await publishedBoards(view, event)];
  const matches = await matchesOfTeam(view, event, team);
  const inPlay = matches.filter((each) => gamesOfMatch(each, boards).some(isOpen)).map(({ round }) => round);
  const hasNext = event.round === 0 || (event.round < event.settings.rounds && !rotatesBoards(event.settings));
  const openRounds = hasNext ? [...inPlay, event.round + 1] : inPlay;
  const round = request.round ?? inPlay.at(-1) ?? openRounds[0] ?? event.round;
  const match = matches.find((each) => each.round === round);
  const about = { team: team.name, round };
  if (!match && !openRounds.includes(round)) {
    const isToCome = round > event.round && round <= event.settings.rounds;
    throw isToCome ? new ClubError("match-not-paired", { round }) : new ClubError("no-match", about);
  }
  // A director may still fill an empty board of a match that is over, as for a player who came late.
  if (match && !inPlay.includes(round) && (!isDirector(view, actor) || forfeitOf(match, boards)))
    throw new ClubError("match-over", about);
  const games = match ? gamesOfMatch(match, boards) : [];
  const lineup = match?.lineups[match.home === team.id ? "home" : "away"] ?? comingLineup(event, entries, team, round);
  const locked: boolean[] = [];
  for (const index of lineup.keys()) locked.push(await isLocked(view, games[index]));
  const keepsSeats = rotatesBoards(event.settings) && event.round > 1;
  return { event, team, entries, round, lineup, match, games, locked, openRounds, keepsSeats };
}

/** For the team's captain, or a director. */
export function getLineup(services: Services, actor: Actor, request: LineupRequest): Promise<LineupSheet> {
  return read(services, actor, (view) => loadSheet(view, actor, request));
}

export type LineupChoice =
  /** Names from board 1 down, with a dash for an empty board. */
  | { readonly typed: string }
  /** These play, in the order of the squad. */
  | { readonly playing: readonly string[] }
  /** One board, from 1. A player who has another board changes places with this one's. Null leaves it empty. */
  | { readonly board: number; readonly player: string | null };

function chosenLineup({ team, entries, lineup }: LineupSheet, choice: LineupChoice): Lineup {
  const boards = lineup.length;
  if ("board" in choice) {
    const id = choice.player === null ? null : squadPlayer(team, entries, choice.player).id;
    const former = lineup[choice.board - 1];
    if (former === undefined) throw new ClubError("lineup-too-long", { boards });
    return lineup.map((each, index) =>
      index === choice.board - 1 ? id : each !== null && each === id ? former : each,
    );
  }
  let players: (Entry | null)[];
  if ("typed" in choice) {
    players = listItems(choice.typed).map((item) => (/^[-–—]$/.test(item) ? null : squadPlayer(team, entries, item)));
  } else {
    const playing = choice.playing.map((id) => squadPlayer(team, entries, id));
    players = availableIn(team, entries).filter((entry) => playing.includes(entry));
  }
  requireEachOnce(players);
  if (players.length > boards) throw new ClubError("lineup-too-long", { boards });
  return lineup.map((_, index) => players[index]?.id ?? null);
}

/** A new player takes over the time that was agreed, and the opponent's offers still count at the deadline. */
function withTimesOf(former: Board | undefined, game: Board): Board {
  if (!former) return game;
  return {
    ...game,
    agreedTime: former.agreedTime,
    offers: former.offers.filter(({ by }) => sidesOf(game).includes(by)),
  };
}

/** Gives each changed board of a paired match its new game. In a match that is postponed or past its time, so is the game. */
async function reseat(
  tx: Change,
  event: ClubEvent,
  match: TeamMatch,
  games: readonly (Board | undefined)[],
  changed: readonly number[],
): Promise<void> {
  const open = games.filter(isOpen);
  const isPostponed = open.length > 0 && open.every(({ whiteResult }) => whiteResult === "postponed");
  const dropped = changed.flatMap((index) => games[index] ?? []);
  const added = changed.flatMap((index) => {
    const game = newGame(event, match, index);
    return game ? withTimesOf(games[index], game) : [];
  });
  if (dropped.length > 0) await discardBoards(tx, event, dropped);
  await saveMatches(tx, [match]);
  await addBoards(tx, event, added);
  await tellUnseated(tx, event, dropped, added);
  const deadline = (await findRound(tx, event.id, { number: match.round }))?.deadline ?? Number.POSITIVE_INFINITY;
  const isLate = match.round < event.round || (!event.paused && deadline <= tx.now);
  if (isPostponed || isLate) await ruleOnGames(tx, event, added, () => "postponed");
  for (const game of added) await scheduleReminder(tx, game);
  await refreshRound(tx, event, match.round);
}

/** Changes a line-up, before its round is paired or on the boards that have not begun. */
export async function setLineup(
  services: Services,
  actor: Actor,
  request: LineupRequest,
  choice: LineupChoice,
): Promise<LineupSheet> {
  // A game may have begun or ended at another site, unseen so far.
  if ((await getLineup(services, actor, request)).match) await mayPlayUnseen(services, actor, request.eventId);
  return change(services, actor, async (tx) => {
    const sheet = await loadSheet(tx, actor, request);
    const { event, team, round, match, games, locked, keepsSeats } = sheet;
    const lineup = chosenLineup(sheet, choice);
    const changed = [...lineup.keys()].filter((index) => lineup[index] !== sheet.lineup[index]);
    if (changed.length === 0) return sheet;
    const taken = changed.find((index) => locked[index]);
    if (taken !== undefined) throw new ClubError("seat-taken", { team: team.name, board: taken + 1 });
    const isMoved = (index: number): boolean => lineup[index] !== null && sheet.lineup.includes(lineup[index] ?? null);
    if (keepsSeats && changed.some(isMoved)) throw new ClubError("seats-rotate", {});
    if (round >= (team.handedIn?.round ?? 0)) team.handedIn = { round, lineup };
    await tx.log("lineup-set", event.id, { teamId: team.id, round });
    if (match) {
      const lineups = { ...match.lineups, [match.home === team.id ? "home" : "away"]: lineup };
      await reseat(tx, event, { ...match, lineups }, games, changed);
    }
    await commitEvent(tx, event, { signUp: false });
    // The match may be over now, and its captain is still shown what they picked.
    return { ...sheet, lineup };
  });
}
