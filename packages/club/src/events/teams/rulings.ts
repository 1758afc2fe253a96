import { gameScore, isUnfinished, toTenths } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import type { Change, View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import type { Board } from "../model/board.js";
import { type ClubEvent, type EventState, LIVE, STARTED } from "../model/event.js";
import { RESULT_BY_CODE, type ResultCode } from "../model/results.js";
import type { Team } from "../model/team.js";
import { forfeitOf, forfeitOnBoard, gamesOfMatch, isTeamMatch, type TeamMatch } from "../model/team-tournament.js";
import { resolveTeam } from "../queries/teams.js";
import { catchUpForDirector } from "../results/from-venues.js";
import { recordResult } from "../results/record.js";
import { boardsOfRound } from "../store/boards.js";
import { matchesOf, saveMatches } from "../store/matches.js";
import { refreshRound } from "../store/notices.js";
import { boardVenue } from "../venues/index.js";

/** Without its byes. */
export async function matchesOfTeam(view: View, event: ClubEvent, { id }: Team): Promise<TeamMatch[]> {
  return (await matchesOf(view, event.id)).filter(isTeamMatch).filter(({ home, away }) => home === id || away === id);
}

/** Sets several games as a director would, one by one. One that is left open goes on as it was. */
export async function ruleOnGames(
  tx: Change,
  event: ClubEvent,
  games: readonly Board[],
  scoreOf: (game: Board) => ResultCode,
): Promise<void> {
  for (const game of games) {
    await recordResult(tx, event, game, RESULT_BY_CODE[scoreOf(game)], { by: "director" });
    if (isUnfinished(game.whiteResult)) await boardVenue(game).resume(tx, event, game, "restored");
  }
}

export interface MatchChoice {
  readonly eventId: string;
  readonly team: string;
  /** By default the latest. */
  readonly round?: number | undefined;
}

interface Found {
  readonly event: ClubEvent;
  readonly team: Team;
  readonly match: TeamMatch;
  readonly games: readonly Board[];
}

async function ruleOnMatch(
  services: Services,
  actor: Actor,
  choice: MatchChoice,
  states: readonly EventState[],
  rule: (tx: Change, found: Found) => Promise<void>,
): Promise<Found> {
  await catchUpForDirector(services, actor, choice.eventId);
  return asDirector(services, actor, choice.eventId, states, async (tx, event) => {
    const [team, round] = [resolveTeam(event, choice.team), choice.round ?? event.round];
    if (round > event.round && round <= event.settings.rounds) throw new ClubError("match-not-paired", { round });
    const match = (await matchesOfTeam(tx, event, team)).find((each) => each.round === round);
    if (!match) throw new ClubError("no-match", { team: team.name, round });
    const games = gamesOfMatch(match, await boardsOfRound(tx, event.id, round)).flatMap((game) => game ?? []);
    await rule(tx, { event, team, match, games });
    await refreshRound(tx, event, round);
    await commitEvent(tx, event, { signUp: false });
    return { event, team, match, games };
  });
}

/** Lets later rounds go ahead. The match's games take their results whenever they are played. */
export function postponeMatch(services: Services, actor: Actor, choice: MatchChoice): Promise<Found> {
  return ruleOnMatch(services, actor, choice, ["running"], async (tx, { event, team, match: { round }, games }) => {
    const open = games.filter(({ whiteResult }) => isUnfinished(whiteResult));
    if (open.length === 0) throw new ClubError("match-over", { team: team.name, round });
    // A result that has been reported is on its way, and postponing would lose it.
    const waiting = open.filter(({ whiteResult, claim }) => whiteResult === "pending" && claim === null);
    if (waiting.length > 0) await tx.log("match-postponed", event.id, { teamId: team.id, round });
    await ruleOnGames(tx, event, waiting, () => "postponed");
  });
}

/** Sets a postponed match going again, which games with a running clock need. */
export function resumeMatch(services: Services, actor: Actor, choice: MatchChoice): Promise<Found> {
  return ruleOnMatch(services, actor, choice, ["running"], async (tx, { event, team, match: { round }, games }) => {
    const postponed = games.filter(({ whiteResult, claim }) => whiteResult === "postponed" && claim === null);
    if (postponed.length === 0) throw new ClubError("not-postponed", { team: team.name, round });
    await tx.log("match-restored", event.id, { teamId: team.id, round });
    await ruleOnGames(tx, event, postponed, () => "*");
  });
}

/** The team loses on every board, the empty ones too. With `both`, so does its opponent. */
export function forfeitMatch(
  services: Services,
  actor: Actor,
  choice: MatchChoice & { readonly both?: boolean | undefined },
): Promise<Found> {
  return ruleOnMatch(services, actor, choice, STARTED, async (tx, { event, team, match, games }) => {
    const { round } = match;
    if (games.some(({ whiteResult }) => gameScore(whiteResult) !== null))
      throw new ClubError("match-played", { team: team.name, round });
    const forfeit = choice.both ? "--" : match.home === team.id ? "-+" : "+-";
    await saveMatches(tx, [{ ...match, forfeit }]);
    await tx.log("match-forfeited", event.id, { teamId: team.id, round });
    await ruleOnGames(tx, event, games, (game) => forfeitOnBoard(match, forfeit, game));
  });
}

/** A match of an earlier round comes back postponed, so that it holds nothing up. */
export function undoForfeit(services: Services, actor: Actor, choice: MatchChoice): Promise<Found> {
  return ruleOnMatch(services, actor, choice, ["running"], async (tx, { event, team, match, games }) => {
    const { forfeit: _undone, ...restored } = match;
    const { round } = match;
    if (!forfeitOf(match, games)) throw new ClubError("not-forfeited", { team: team.name, round });
    await saveMatches(tx, [restored]);
    await tx.log("match-restored", event.id, { teamId: team.id, round });
    await ruleOnGames(tx, event, games, () => (round < event.round ? "postponed" : "*"));
  });
}

/** Reads "-1", "−½" or "+1,5". */
function signedPoints(typed: string): number {
  const text = typed.replace(/[−–]/, "-").replace("½", ".5").replace(",", ".");
  if (!/^[+-]?(\d{1,2}(\.\d)?|\.\d)$/.test(text)) throw new ClubError("bad-team-points", { typed });
  return toTenths(Number(text)) / 10 || 0;
}

/** Sets all that the team has gained or lost off the board, so that a repeat changes nothing and 0 takes it back. */
export function adjustTeam(
  services: Services,
  actor: Actor,
  request: Omit<MatchChoice, "round"> & Readonly<Record<"matchPoints" | "gamePoints", string | undefined>>,
): Promise<{ readonly event: ClubEvent; readonly team: Team }> {
  return asDirector(services, actor, request.eventId, [...LIVE, "finished"], async (tx, event) => {
    const team = resolveTeam(event, request.team);
    const [matchPoints = 0, gamePoints = 0] = (["matchPoints", "gamePoints"] as const).map((kind) => {
      const typed = request[kind];
      return typed === undefined ? team.adjustment?.[kind] : signedPoints(typed);
    });
    team.adjustment = matchPoints || gamePoints ? { round: event.round, matchPoints, gamePoints } : null;
    await tx.log("team-adjusted", event.id, { teamId: team.id, matchPoints, gamePoints });
    await commitEvent(tx, event, { signUp: false });
    return { event, team };
  });
}
