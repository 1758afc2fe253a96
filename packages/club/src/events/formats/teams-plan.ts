import type { TeamPairing } from "@rookery/pairing";
import type { PairedMatch } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import type { Scope, Services } from "../../services.js";
import { compute } from "../../work/compute.js";
import type { Board } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import type { Match } from "../model/match.js";
import type { MatchPlan } from "../model/match-plan.js";
import { RESULT_BY_CODE } from "../model/results.js";
import { MOST_ROUNDS } from "../model/settings.js";
import type { Lineup } from "../model/team.js";
import {
  activeTeams,
  availableIn,
  boardCount,
  comingLineup,
  rotatesBoards,
  type TeamObstacle,
  withReserves,
} from "../model/team-rules.js";
import {
  forfeitOnBoard,
  isTeamMatch,
  numberedTeams,
  type TeamMatch,
  toTeamTournament,
} from "../model/team-tournament.js";
import type { Snapshot } from "../model/tournament.js";
import { newGame, newMatch } from "../store/matches.js";

export const NO_CHANGE: MatchPlan = { saved: [], removed: [], added: [], discarded: [], byes: [] };

function blocked({ id: eventId, round }: ClubEvent, problem: TeamObstacle): ClubError {
  const attempt = { eventId, round: round + 1, draft: false, again: null, names: {} };
  return new ClubError("pairing-blocked", { ...attempt, obstacle: { kind: "teams", ...problem } });
}

function requireSquads(event: ClubEvent, entries: readonly Entry[], least: number): void {
  const short = activeTeams(event).find((team) => availableIn(team, entries).length < least);
  if (short) throw blocked(event, { problem: "short-squad", count: least, team: short.name });
}

/** Fixes the teams' numbers and the number of boards, for round 1. */
export function fixTeams(event: ClubEvent, entries: readonly Entry[]): void {
  const { settings } = event;
  const [teams, boards] = [numberedTeams(event, entries), boardCount(event, entries)];
  if (teams.length < 2) throw blocked(event, { problem: "too-few", count: teams.length });
  if (rotatesBoards(settings)) requireSquads(event, entries, boards);
  for (const team of event.teams ?? []) team.number = teams.indexOf(team) + 1 || null;
  event.settings = { ...settings, boards };
}

function gamesOf(event: ClubEvent, match: TeamMatch): Board[] {
  const { forfeit, lineups } = match;
  const games = lineups.home.flatMap((_, index) => newGame(event, match, index) ?? []);
  return forfeit ? games.map((game) => ({ ...game, ...RESULT_BY_CODE[forfeitOnBoard(match, forfeit, game)] })) : games;
}

function matchesFrom(event: ClubEvent, entries: readonly Entry[], pairing: TeamPairing): Match[] {
  const { round, explanations, bye } = pairing;
  const teams = new Map(event.teams?.map((team) => [team.id, team]));
  function lineupOf(paired: PairedMatch, color: "white" | "black"): Lineup {
    const team = teams.get(paired[color]);
    // Round 1 of a Scheveningen is the captains' to pick, and all later ones follow from it.
    const given = round > 1 ? paired.lineups?.[color] : undefined;
    if (!team) return [];
    return given ? withReserves(given, team, entries) : comingLineup(event, entries, team, round);
  }
  function blank(index: number, home: string, away: string | null): Match {
    const match = newMatch({ eventId: event.id, round, number: index + 1, home, away });
    return { ...match, reason: JSON.stringify(explanations[index]) };
  }
  const matches = pairing.matches.map((paired, index): Match => {
    // A fixed schedule keeps the matches of a team that has withdrawn.
    const [isHomeGone, isAwayGone] = [teams.get(paired.white)?.withdrawn, teams.get(paired.black)?.withdrawn];
    const forfeit = isHomeGone ? (isAwayGone ? "--" : "-+") : isAwayGone && "+-";
    const lineups = { home: lineupOf(paired, "white"), away: lineupOf(paired, "black") };
    return { ...blank(index, paired.white, paired.black), lineups, ...(forfeit && { forfeit }) };
  });
  return bye === null ? matches : [...matches, blank(matches.length, bye, null)];
}

/** The next round, which is paired in the pool. */
export async function pairTeams({ pool }: Services, scope: Scope, snapshot: Snapshot): Promise<MatchPlan> {
  const { event, entries, boards } = snapshot;
  const eventId = event.id;
  const missing = boards.flatMap(({ round, number, whiteResult }) =>
    whiteResult === "pending" ? { round, number } : [],
  );
  if (missing.length > 0) throw new ClubError("results-missing", { eventId, boards: missing });
  if (event.round >= event.settings.rounds) throw new ClubError("all-rounds-paired", { eventId, rounds: event.round });
  requireSquads(event, entries, 1);
  if (event.settings.rounds > MOST_ROUNDS) throw blocked(event, { problem: "too-long", count: MOST_ROUNDS });
  const [tournament, count] = [toTeamTournament(snapshot), activeTeams(event).length];
  if (count < 2 && tournament.system === "swiss") throw blocked(event, { problem: "too-few", count });
  const pairing = await compute(pool, scope, "pairTeamEventRound", tournament);
  if (!pairing) throw blocked(event, { problem: "all-met", count });
  const saved = matchesFrom(event, entries, pairing);
  return { ...NO_CHANGE, saved, added: saved.filter(isTeamMatch).flatMap((match) => gamesOf(event, match)) };
}
