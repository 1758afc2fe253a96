import {
  createTeamTournament,
  type MatchSide,
  type Match as PlayedMatch,
  type Result,
  type TeamTournament,
  type Tournament,
} from "@rookery/tournament";
import { type Board, resultFor, sidesOf } from "./board.js";
import type { ClubEvent, Entry } from "./event.js";
import type { Match } from "./match.js";
import { RESULT_BY_CODE } from "./results.js";
import type { Lineup, Team } from "./team.js";
import { activeTeams, availableIn, boardCount, teamSystemOf } from "./team-rules.js";
import { type Snapshot, toTournament } from "./tournament.js";

/** A match between two teams, and so not a bye. `home` has White on board 1. */
export type TeamMatch = Match & { readonly away: string; readonly lineups: NonNullable<Match["lineups"]> };

export type Side = "home" | "away";

export function isTeamMatch(match: Match): match is TeamMatch {
  return match.away !== null && match.lineups !== undefined;
}

/** The game on each of the match's boards. There is none where a seat is empty. */
export function gamesOfMatch({ id, lineups }: TeamMatch, boards: readonly Board[]): (Board | undefined)[] {
  const own = boards.filter(({ matchId }) => matchId === id);
  return lineups.home.map((player) => own.find((board) => player !== null && sidesOf(board).includes(player)));
}

/** The results of a forfeited match, the home team's first. A result entered since on any of its boards ends the forfeit. */
export function forfeitOf(match: TeamMatch, boards: readonly Board[]): Readonly<Record<Side, Result>> | undefined {
  if (!match.forfeit) return undefined;
  const { whiteResult: home, blackResult: away } = RESULT_BY_CODE[match.forfeit];
  const stands = gamesOfMatch(match, boards).every(
    (game, index) =>
      !game ||
      (resultFor(game, match.lineups.home[index] ?? "") === home &&
        resultFor(game, match.lineups.away[index] ?? "") === away),
  );
  return stands ? { home, away } : undefined;
}

function strengthOf(team: Team, entries: readonly Entry[], boards: number): number {
  const top = availableIn(team, entries).slice(0, boards);
  return top.reduce((sum, { rating }) => sum + (rating ?? 0), 0);
}

/** The teams in order of number. Until round 1 a Swiss is seeded by its top boards' ratings, and the rest go by entry. */
export function numberedTeams(event: ClubEvent, entries: readonly Entry[]): Team[] {
  if (event.round > 0) {
    const numbered = (event.teams ?? []).filter(({ number }) => number !== null);
    return numbered.sort((one, other) => (one.number ?? 0) - (other.number ?? 0));
  }
  const teams = activeTeams(event);
  if (teamSystemOf(event.settings) !== "swiss") return teams;
  const boards = boardCount(event, entries);
  const strengths = new Map(teams.map((team) => [team, strengthOf(team, entries, boards)]));
  return teams.sort((one, other) => (strengths.get(other) ?? 0) - (strengths.get(one) ?? 0));
}

function toPlayedMatch(match: TeamMatch, boards: readonly Board[], { boardColors }: TeamTournament): PlayedMatch {
  const [games, forfeit] = [gamesOfMatch(match, boards), forfeitOf(match, boards)];
  function sideOf(side: Side): MatchSide {
    const lineup: Lineup = match.lineups[side];
    const results = games.map((game, index) =>
      game ? resultFor(game, lineup[index] ?? "") : (forfeit?.[side] ?? "pending"),
    );
    return { team: match[side], lineup, results };
  }
  const reversedBoards = games.flatMap((game, index) =>
    game && (game.white === match.lineups.home[index]) !== (boardColors[index] === "white") ? index + 1 : [],
  );
  return { white: sideOf("home"), black: sideOf("away"), ...(reversedBoards.length > 0 && { reversedBoards }) };
}

/** The event's rules as the libraries read them, with their defaults and without teams. */
export function teamRules({ settings }: Pick<ClubEvent, "settings">, boards: number = 1): TeamTournament {
  const { matchPoints, rankBy, colorType, teamTiebreaks = null, points, edition } = settings;
  return createTeamTournament({
    system: teamSystemOf(settings) ?? "swiss",
    boards,
    pointSystem: points,
    tiebreaks: teamTiebreaks,
    edition,
    ...(matchPoints && { matchPoints }),
    ...(rankBy && { primary: rankBy }),
    ...(colorType && { colorType }),
  });
}

/** A team event as the chess packages read it. The players and the report's details are those of `games`. */
export function toTeamTournament(snapshot: Snapshot, games: Tournament = toTournament(snapshot)): TeamTournament {
  const { event, entries, boards, matches } = snapshot;
  const rules = teamRules(event, boardCount(event, entries));
  const teams = numberedTeams(event, entries);
  const [entered, inSquads] = [
    new Set(games.players.map(({ id }) => id)),
    new Set(teams.flatMap(({ squad }) => squad)),
  ];
  const rounds = Array.from({ length: event.round }, (_, index) => {
    const inRound = matches.filter(({ round }) => round === index + 1);
    const roundBoards = boards.filter(({ round }) => round === index + 1);
    const kind = rules.system === "swiss" ? ("pairing-bye" as const) : ("zero-bye" as const);
    return {
      matches: inRound.filter(isTeamMatch).map((match) => toPlayedMatch(match, roundBoards, rules)),
      byes: inRound.filter(({ away }) => away === null).map(({ home }) => ({ team: home, kind })),
    };
  });
  const hasPlan = event.round > 0 || rules.system === "swiss" || rules.system === "match";
  return {
    ...rules,
    name: event.name,
    plannedRounds: hasPlan ? games.plannedRounds : null,
    teams: teams.map(({ id, name, squad, withdrawn }, index) => ({
      id,
      number: index + 1,
      name,
      players: squad.filter((player) => entered.has(player)),
      ...(withdrawn && { withdrawn }),
    })),
    players: games.players.filter(({ id }) => inSquads.has(id)),
    rounds,
    adjustments: teams.flatMap(({ id, adjustment }) =>
      adjustment ? { ...adjustment, team: id, round: Math.min(adjustment.round, event.round) } : [],
    ),
    info: games.info,
  };
}

/** A forfeit, which names the home team first, as it reads on one board. */
export function forfeitOnBoard(match: TeamMatch, forfeit: "+-" | "-+" | "--", { white }: Board): "+-" | "-+" | "--" {
  if (forfeit === "--" || match.lineups.home.includes(white)) return forfeit;
  return forfeit === "+-" ? "-+" : "+-";
}
