import type { ClubEvent } from "../model/event.js";
import { activeTeams } from "../model/team-rules.js";
import { type Format, rankByPoints, roundByRound } from "./format.js";
import { fixTeams, NO_CHANGE, pairTeams } from "./teams-plan.js";

/**
 * Teams are paired, round by round, and each match has a game on every board that both sides fill. `rank` gives the
 * players' own scores; the teams' table is in `queries/teams.ts`. A squad can grow at any time.
 */
export const TEAMS: Format = {
  pairsByResults: false,
  refusesLateEntry: false,
  refusesByes: "teams",
  pairsAbsentees: true,
  oddPlayerBye: "zero-bye",
  meetings: Number.POSITIVE_INFINITY,
  leastField: () => undefined,
  toPair: (tournament) => ({ tournament }),
  nextStep: roundByRound,
  rank: rankByPoints,
  // A team match has all its games from the start, so only the pairing of a round changes anything.
  matches: { start: fixTeams, pair: pairTeams, plan: async () => NO_CHANGE },
};

export function teamRoundRobin(meetings: number): Format {
  function roundsFor(_players: number, event: ClubEvent): number {
    const field = event.round === 0 ? activeTeams(event) : (event.teams ?? []).filter(({ number }) => number !== null);
    return meetings * Math.max(1, field.length - 1 + (field.length % 2));
  }
  return { ...TEAMS, roundsFor };
}

/** Each player meets every player of the other team this often. */
export function scheveningen(meetings: number): Format {
  return { ...TEAMS, roundsFor: (_players, { settings }) => meetings * (settings.boards ?? 1) };
}
