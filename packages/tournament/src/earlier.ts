import { shown } from "@rookery/arguments";
import { bakuGroup } from "./acceleration.js";
import { TournamentError } from "./error.js";
import {
  type ByeKind,
  isRoundRobin,
  type PlayerId,
  type RequestedByeKind,
  type Round,
  type Tournament,
} from "./model.js";
import { parseTournament } from "./schema.js";
import { isUnfinished } from "./scoring.js";
import type { TeamTournament } from "./teams/model.js";
import { parseTeamTournament } from "./teams/schema.js";

function checkPaired(round: number, paired: number): void {
  if (Number.isInteger(round) && round >= 0 && round <= paired) return;
  const message = `Give a round from 0 to ${paired}, the last that is paired, not ${shown(round)}.`;
  throw new TournamentError("unknown-round", message, { round });
}

function roundBeforeLast({ rounds }: Tournament | TeamTournament): number {
  if (rounds.length === 0) throw new TournamentError("unknown-round", "No round is paired yet.", { round: 0 });
  return rounds.length - 1;
}

/** The byes that were asked for in the rounds after the first `count`, as requests again. */
function requestsAfter<Bye extends { readonly kind: ByeKind }>(
  rounds: readonly { readonly byes: readonly Bye[] }[],
  count: number,
  hasFreeRounds: boolean,
): (Bye & { round: number; kind: RequestedByeKind })[] {
  return rounds.slice(count).flatMap(({ byes }, index) =>
    byes.flatMap((bye) => {
      const kind: ByeKind = bye.kind;
      const isLeftOver = kind === "pairing-bye" || (kind === "zero-bye" && hasFreeRounds);
      return isLeftOver ? [] : [{ ...bye, round: count + index + 1, kind }];
    }),
  );
}

/** Adding round 1 closes the accelerated group at its usual size. Any other size was somebody's choice, and stays. */
function accelerationAtStart({ acceleration, players }: Tournament): Tournament["acceleration"] {
  const isUsual = acceleration?.kind === "baku" && acceleration.lastPlayer === bakuGroup(players, undefined).at(-1)?.id;
  return isUsual ? { kind: "baku" } : acceleration;
}

function withFirstRounds(tournament: Tournament, count: number): Tournament {
  const { rounds, system, requestedByes } = tournament;
  return {
    ...tournament,
    acceleration: count === 0 ? accelerationAtStart(tournament) : tournament.acceleration,
    rounds: rounds.slice(0, count),
    requestedByes: [...requestsAfter(rounds, count, isRoundRobin(system)), ...requestedByes],
  };
}

/**
 * Removes the last round with its results, so that it can be paired again. Byes that were asked for are kept.
 * @throws TournamentError `unknown-round` if none is paired
 */
export function takeBackRound(tournament: Tournament): Tournament {
  return withFirstRounds(tournament, roundBeforeLast(parseTournament(tournament)));
}

/** A round robin goes on pairing those who have left, so a board alone does not show that a player was there. */
function playersPresent({ boards }: Round): PlayerId[] {
  return boards
    .flatMap(({ white, black, whiteResult, blackResult }) => [
      [white, whiteResult] as const,
      [black, blackResult] as const,
    ])
    .flatMap(([player, result]) => (result === "forfeit-loss" || isUnfinished(result) ? [] : player));
}

/**
 * The event as it stood after a round, or at its start for 0: `standings(eventAfterRound(event, 3))`. Whoever played
 * later has not withdrawn yet. Whoever entered later is still listed, since an event does not record when they did.
 * @throws TournamentError `unknown-round`
 */
export function eventAfterRound(tournament: Tournament, round: number): Tournament {
  const { rounds } = parseTournament(tournament);
  checkPaired(round, rounds.length);
  const playedLater = new Set(rounds.slice(round).flatMap(playersPresent));
  const players = tournament.players.map((player) => {
    const { withdrawn: _, ...stayer } = player;
    return playedLater.has(player.id) ? stayer : player;
  });
  return { ...withFirstRounds(tournament, round), players };
}

/**
 * A team event without its later rounds, for `teamStandings`. Its teams and squads stay as they are now.
 * @throws TournamentError `unknown-round`
 */
export function teamEventAfterRound(event: TeamTournament, round: number): TeamTournament {
  const { rounds, system, requestedByes } = parseTeamTournament(event);
  checkPaired(round, rounds.length);
  const requests = requestsAfter(rounds, round, system !== "swiss");
  return { ...event, rounds: rounds.slice(0, round), requestedByes: [...requests, ...requestedByes] };
}

/**
 * As `takeBackRound`, for teams.
 * @throws TournamentError `unknown-round` if none is paired
 */
export function takeBackTeamRound(event: TeamTournament): TeamTournament {
  return teamEventAfterRound(event, roundBeforeLast(parseTeamTournament(event)));
}
