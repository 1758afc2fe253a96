import { addTeamRound, parseTeamTournament, type TeamSystem, type TeamTournament } from "@rookery/tournament";
import { PairingError } from "../error.js";
import { check } from "../options.js";
import { pairScheveningen, pairTeamRoundRobin, pairTwoClubs } from "./schedules.js";
import { pairTeamSwiss } from "./swiss.js";
import type { TeamExplanation, TeamPairing, TeamPairingOptions } from "./types.js";

interface Schedule {
  readonly pair: typeof pairTwoClubs;
  readonly rounds: (event: TeamTournament) => number;
  readonly isForTwo: boolean;
}

function cycleLength({ teams }: TeamTournament): number {
  return Math.max(0, teams.length - 1 + (teams.length % 2));
}

const SCHEDULES: Readonly<Record<Exclude<TeamSystem, "swiss">, Schedule>> = {
  "round-robin": { pair: pairTeamRoundRobin, rounds: cycleLength, isForTwo: false },
  "double-round-robin": { pair: pairTeamRoundRobin, rounds: (event) => 2 * cycleLength(event), isForTwo: false },
  match: { pair: pairTwoClubs, rounds: (event) => event.plannedRounds ?? 1, isForTwo: true },
  scheveningen: { pair: pairScheveningen, rounds: (event) => event.boardColors.length, isForTwo: true },
  "double-scheveningen": { pair: pairScheveningen, rounds: (event) => 2 * event.boardColors.length, isForTwo: true },
};

/**
 * How many rounds a team event has: as its schedule says, unless fewer are planned. Null for a Swiss with no end set.
 * @throws TournamentError if the event contradicts itself.
 */
export function teamRoundCount(event: TeamTournament): number | null {
  const { system, plannedRounds } = parseTeamTournament(event);
  return system === "swiss" ? plannedRounds : Math.min(SCHEDULES[system].rounds(event), plannedRounds ?? Infinity);
}

function checkTeamCount({ system, teams }: TeamTournament): void {
  const details = { teams: teams.length };
  if (teams.length < 2) {
    throw new PairingError("too-few-players", `An event needs two teams, and this one has ${teams.length}.`, details);
  }
  if (teams.length > 2 && system !== "swiss" && SCHEDULES[system].isForTwo) {
    const message = `The system "${system}" is for two teams, and this event has ${teams.length}.`;
    throw new PairingError("bad-option", message, { option: "system", ...details });
  }
}

/**
 * Pairs the next round of a team event. The same input always gives the same round. Unfinished games count as draws.
 * @throws PairingError `no-legal-pairing`, `no-rounds-left`, `too-few-players`, `bad-option`
 * @throws TournamentError if the event contradicts itself.
 */
export function pairTeamRound(event: TeamTournament, options: TeamPairingOptions = {}): TeamPairing {
  check.keys("options", options, ["explain"]);
  check.choice("explain", options.explain, [undefined, true, false]);
  const rounds = teamRoundCount(event);
  checkTeamCount(event);
  const { system } = event;
  const round = event.rounds.length + 1;
  if (rounds !== null && round > rounds) {
    const message = `This event ends with round ${rounds}, which is already paired.`;
    throw new PairingError("no-rounds-left", message, { round, rounds });
  }
  if (system === "swiss") return { round, system, ...pairTeamSwiss(event, options.explain ?? false) };
  const { matches, bye } = SCHEDULES[system].pair(event);
  const explanations: TeamExplanation[] = matches.map(({ white, black }) => ({ kind: "schedule", white, black }));
  if (bye !== null) explanations.push({ kind: "free", team: bye });
  return { round, system, matches, bye, explanations: options.explain ? explanations : [] };
}

/**
 * Adds all the rounds that are left, so that a league has its fixtures before the season.
 * @throws PairingError `bad-option` for a Swiss, whose rounds depend on results, and as `pairTeamRound` does
 */
export function scheduleTeamRounds(event: TeamTournament): TeamTournament {
  const rounds = teamRoundCount(event) ?? 0;
  check.that(event.system !== "swiss", "system", event.system, "one with a fixed schedule");
  checkTeamCount(event);
  let scheduled = event;
  while (scheduled.rounds.length < rounds) scheduled = addTeamRound(scheduled, pairTeamRound(scheduled));
  return scheduled;
}
