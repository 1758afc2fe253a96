import type { TeamSystem } from "@rookery/tournament";
import type { ClubEvent, Entry } from "./event.js";
import type { EventSettings } from "./settings.js";
import type { Lineup, Team } from "./team.js";

export const MOST_TEAMS = 100;
/** As many as a message has room for, with the names and results. */
export const MOST_BOARDS = 50;
export const MOST_IN_SQUAD = 75;
const USUAL_BOARDS = 4;

const LIBRARY_SYSTEMS: Readonly<Partial<Record<EventSettings["system"], TeamSystem>>> = {
  "team-match": "match",
  "team-round-robin": "round-robin",
  "team-double-round-robin": "double-round-robin",
  "team-swiss": "swiss",
  scheveningen: "scheveningen",
  "double-scheveningen": "double-scheveningen",
};

/** Undefined for an event between single players. */
export function teamSystemOf({ system }: Pick<EventSettings, "system">): TeamSystem | undefined {
  return LIBRARY_SYSTEMS[system];
}

export function isTeamEvent(settings: Pick<EventSettings, "system">): boolean {
  return teamSystemOf(settings) !== undefined;
}

/** Whether the system says who meets whom, by moving one side's line-up of round 1 along the boards. */
export function rotatesBoards({ system }: EventSettings): boolean {
  return system === "scheveningen" || system === "double-scheveningen";
}

export function isForTwoTeams(settings: EventSettings): boolean {
  return settings.system === "team-match" || rotatesBoards(settings);
}

/** Those that are to be paired, in order of entry. */
export function activeTeams({ teams = [] }: ClubEvent): Team[] {
  return teams.filter(({ withdrawn }) => !withdrawn);
}

export function teamOfEntry({ teams = [] }: ClubEvent, entryId: string): Team | undefined {
  return teams.find(({ squad }) => squad.includes(entryId));
}

/** A captain has an entry, by which their account is known, but is a player only when in a squad. */
export function isNonPlayingCaptain(event: ClubEvent, { id }: Entry): boolean {
  const isCaptain = event.teams?.some(({ captain }) => captain === id) ?? false;
  return isCaptain && isTeamEvent(event.settings) && !teamOfEntry(event, id);
}

/** Those of the squad who can be picked, in its order. */
export function availableIn({ squad }: Team, entries: readonly Entry[]): Entry[] {
  return squad.flatMap((id) => entries.find((entry) => entry.id === id && entry.status === "active") ?? []);
}

/** Those who have joined, and whom no team has taken yet. */
export function withoutTeam({ teams = [] }: ClubEvent, entries: readonly Entry[]): Entry[] {
  const taken = new Set(teams.flatMap(({ squad, captain }) => [...squad, captain]));
  return entries.filter(({ id, status }) => status === "active" && !taken.has(id));
}

/** Unless a director says otherwise, two teams play on as many boards as both can fill. Round 1 fixes the number. */
export function boardCount(event: ClubEvent, entries: readonly Entry[]): number {
  const { settings } = event;
  if (settings.boards) return settings.boards;
  const sizes = activeTeams(event).map((team) => availableIn(team, entries).length);
  return (isForTwoTeams(settings) && sizes.length > 0 && Math.min(MOST_BOARDS, ...sizes)) || USUAL_BOARDS;
}

/** Gives the board of anyone who can no longer play to the first reserve, if there is one. */
export function withReserves(lineup: Lineup, team: Team, entries: readonly Entry[]): Lineup {
  const available = availableIn(team, entries).map(({ id }) => id);
  const reserves = available.filter((id) => !lineup.includes(id));
  return lineup.map((id) => (id === null || available.includes(id) ? id : (reserves.shift() ?? null)));
}

/** What the team will field in a round that is not paired yet: what was handed in for it, or else the top of the squad. */
export function comingLineup(event: ClubEvent, entries: readonly Entry[], team: Team, round: number): Lineup {
  const handedIn = team.handedIn?.round === round ? withReserves(team.handedIn.lineup, team, entries) : [];
  // The number of boards may have grown since.
  const picked = [...handedIn, ...availableIn(team, entries).flatMap(({ id }) => (handedIn.includes(id) ? [] : id))];
  return Array.from({ length: boardCount(event, entries) }, (_, index) => picked[index] ?? null);
}

/** What keeps teams from being paired. `count` is of the teams, the players that a squad needs, or the most rounds. */
export interface TeamObstacle {
  readonly problem: "too-few" | "short-squad" | "too-long" | "all-met";
  readonly count: number;
  readonly team?: string;
}
