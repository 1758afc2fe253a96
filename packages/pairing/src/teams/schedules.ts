import {
  createTournament,
  matchSheet,
  type PairedMatch,
  type TeamRoundPairing,
  type TeamTournament,
} from "@rookery/tournament";
import { PairingError } from "../error.js";
import { at } from "../lists.js";
import { pairRound } from "../pair.js";

// The systems whose rounds do not depend on results.

type Scheduled = Required<Omit<TeamRoundPairing, "round">>;

/** Teams follow the Berger tables as players do, also after rounds that were set by hand. */
export function pairTeamRoundRobin(event: TeamTournament): Scheduled {
  const system = event.system === "double-round-robin" ? "double-round-robin" : "round-robin";
  const players = event.teams.map(({ id, name }) => ({ id, name }));
  const rounds = event.rounds.map(({ matches }) => ({
    boards: matches.map(
      ({ white, black }) =>
        ({ white: white.team, black: black.team, whiteResult: "draw", blackResult: "draw" }) as const,
    ),
    byes: [],
  }));
  const { boards, bye } = pairRound({ ...createTournament({ system, players, seeding: "given" }), rounds });
  return { matches: boards.map(({ white, black }) => ({ white, black })), bye };
}

/** Whether the first team has White, in an event of two whose colors change so many times from round 1. */
function firstHasWhite({ rounds, teams, initialColor }: TeamTournament, changes: number): boolean {
  const opening = rounds[0]?.matches[0];
  return (opening ? opening.white.team === teams[0]?.id : initialColor === "white") === (changes % 2 === 0);
}

/** The same two teams again, with the colors reversed each round. */
export function pairTwoClubs(event: TeamTournament): Scheduled {
  const [first, second] = [at(event.teams, 0).id, at(event.teams, 1).id];
  const match = firstHasWhite(event, event.rounds.length)
    ? { white: first, black: second }
    : { white: second, black: first };
  return { matches: [match], bye: null };
}

/** The first team keeps its boards of round 1, and the second moves up one each round. A second cycle reverses colors. */
export function pairScheveningen(event: TeamTournament): Scheduled {
  const size = event.boardColors.length;
  const opening = event.rounds[0] && matchSheet(event, 1, 1);
  const sides = event.teams.map(({ id: team, name, players }) => {
    if (opening) return opening.white.team === team ? opening.white : opening.black;
    if (players.length >= size) return { team, lineup: players.slice(0, size) };
    const message = `A Scheveningen on ${size} boards needs ${size} players a side, and ${name} has ${players.length}.`;
    throw new PairingError("too-few-players", message, { team, players: players.length });
  });
  const [first, second] = [at(sides, 0), at(sides, 1)];
  const shift = event.rounds.length % size;
  const moved = { team: second.team, lineup: [...second.lineup.slice(shift), ...second.lineup.slice(0, shift)] };
  const cycle = Math.floor(event.rounds.length / size);
  const [white, black] = firstHasWhite(event, shift + cycle) ? [first, moved] : [moved, first];
  const match: PairedMatch = {
    white: white.team,
    black: black.team,
    lineups: { white: white.lineup, black: black.lineup },
  };
  return { matches: [match], bye: null };
}
