import { pairTeamRound } from "@rookery/pairing";
import {
  addTeamRound,
  createTeamTournament,
  matchSheet,
  type PlayerId,
  recordBoardResult,
  type TeamTournament,
  type TeamTournamentOptions,
} from "@rookery/tournament";
import { between, type Random } from "../shared/random.js";

const DRAWN = 0.3;
const SQUAD = 5;

/** Teams of four and a reserve, from about 2600 down to 1600. */
export function randomTeamEvent(random: Random, size: number, options: TeamTournamentOptions): TeamTournament {
  const teams = Array.from({ length: size }, (_, team) => ({
    id: String(team + 1),
    players: Array.from({ length: SQUAD }, (_, place) => ({
      id: String(team * SQUAD + place + 1),
      rating: Math.round(2600 - (1000 * team) / size) - 30 * place + between(random, -50, 50),
    })),
  }));
  return createTeamTournament({ ...options, teams });
}

/** Pairs the next round, and draws its results by the Elo formula. */
export function playTeamRound(random: Random, before: TeamTournament): TeamTournament {
  const ratings = new Map<PlayerId | null, number | null>(before.players.map(({ id, rating }) => [id, rating]));
  const { round, ...pairing } = pairTeamRound(before);
  let event = addTeamRound(before, pairing);
  for (let match = 1; match <= pairing.matches.length; match++) {
    for (const { board, white, black } of matchSheet(event, round, match).boards) {
      const expected = 1 / (1 + 10 ** (((ratings.get(black) ?? 0) - (ratings.get(white) ?? 0)) / 400));
      const result = random() < DRAWN ? "1/2" : random() < expected ? "1-0" : "0-1";
      event = recordBoardResult(event, round, match, board, result);
    }
  }
  return event;
}
