import { shown } from "@rookery/arguments";
import { checkSize, invalid, sidesAgree } from "../check.js";
import { TournamentError, unknownPlayer } from "../error.js";
import type { PlayerId } from "../model.js";
import { gameScore } from "../scoring.js";
import type { Match, MatchSide, Team, TeamId, TeamTournament } from "./model.js";

export function unknownTeam(team: unknown): TournamentError {
  return new TournamentError("unknown-team", `No team in the event has the id ${shown(team)}.`, { team });
}

/** Who is who in an event whose squads have been checked. */
interface Register {
  readonly find: (team: TeamId) => Team;
  readonly teamOf: ReadonlyMap<PlayerId, Team>;
  readonly names: ReadonlyMap<PlayerId, string>;
}

function checkSquads({ teams, players }: TeamTournament): Register {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const byId = new Map<TeamId, Team>();
  const teamOf = new Map<PlayerId, Team>();
  let previous = 0;
  for (const team of teams) {
    const details = { team: team.id };
    if (byId.has(team.id)) throw new TournamentError("duplicate-team", `Two teams have the id "${team.id}".`, details);
    if (team.number <= previous) {
      throw invalid(`Team numbers must rise, but ${team.name} has ${team.number} after ${previous}.`, details);
    }
    byId.set(team.id, team);
    previous = team.number;
    for (const player of team.players) {
      if (!names.has(player)) throw unknownPlayer(player);
      const other = teamOf.get(player);
      if (other === team) {
        const message = `${names.get(player)} is twice in the squad of ${team.name}.`;
        throw new TournamentError("duplicate-player", message, { player, ...details });
      }
      if (other) {
        const message = `${names.get(player)} cannot play for both ${other.name} and ${team.name}.`;
        throw new TournamentError("player-in-two-teams", message, { player, teams: [other.id, team.id] });
      }
      teamOf.set(player, team);
    }
  }
  function find(id: TeamId): Team {
    const team = byId.get(id);
    if (team) return team;
    throw unknownTeam(id);
  }
  return { find, teamOf, names };
}

function checkSide({ team: id, lineup, results }: MatchSide, round: number, boards: number, register: Register): void {
  const team = register.find(id);
  const details = { team: id, round };
  if (results.length !== boards) throw invalid(`${team.name} needs ${boards} results in round ${round}.`, details);
  if (lineup && lineup.length !== boards) {
    const message = `${team.name} names ${lineup.length} boards in round ${round}, but a match has ${boards}.`;
    throw new TournamentError("bad-lineup", message, { ...details, boards });
  }
  lineup?.forEach((player, index) => {
    if (player === null) return;
    const name = register.names.get(player) ?? shown(player);
    if (register.teamOf.get(player) !== team) {
      const message = `${name} is in the line-up of ${team.name} in round ${round}, and so must be in its squad.`;
      throw new TournamentError("not-in-squad", message, { ...details, player });
    }
    if (lineup.indexOf(player) === index) return;
    throw new TournamentError("bad-lineup", `${name} is on two boards in round ${round}.`, { ...details, player });
  });
}

function checkResults({ white, black }: Match, round: number, match: number): void {
  white.results.forEach((whiteResult, index) => {
    const blackResult = black.results[index] ?? "pending";
    const isSeated = Boolean(white.lineup?.[index] && black.lineup?.[index]);
    const agree = sidesAgree({ whiteResult, blackResult });
    if (agree && (isSeated || gameScore(whiteResult) === null)) return;
    const fault = agree ? "is empty, so no game was played on it" : `cannot have ${whiteResult} and ${blackResult}`;
    const message = `Board ${index + 1} of match ${match} in round ${round} ${fault}.`;
    throw new TournamentError("bad-result", message, { round, match, board: index + 1 });
  });
}

/** Throws when a well-shaped team event contradicts itself. */
export function checkTeams(event: TeamTournament): void {
  checkSize(Math.max(event.players.length, event.teams.length), event.rounds.length);
  const register = checkSquads(event);
  const { find } = register;
  const placed = new Set<string>();
  function place(team: TeamId, round: number): void {
    const { name, number } = find(team);
    if (placed.has(`${round} ${number}`)) throw invalid(`${name} appears twice in round ${round}.`, { team, round });
    placed.add(`${round} ${number}`);
  }
  event.rounds.forEach(({ matches, byes }, past) => {
    matches.forEach((match, index) => {
      for (const side of [match.white, match.black]) {
        place(side.team, past + 1);
        checkSide(side, past + 1, event.boardColors.length, register);
      }
      checkResults(match, past + 1, index + 1);
    });
    for (const { team } of byes) place(team, past + 1);
  });
  for (const { team, round } of event.requestedByes) {
    if (round <= event.rounds.length) {
      const message = `${find(team).name} cannot ask for a bye in round ${round}, which is already paired.`;
      throw new TournamentError("round-already-paired", message, { team, round });
    }
    place(team, round);
  }
  for (const { team } of [...event.adjustments, ...event.virtualPoints]) find(team);
  for (const team of event.keepApart.flatMap((group) => group.teams)) find(team);
}
