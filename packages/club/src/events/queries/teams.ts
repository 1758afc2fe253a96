import type { TeamExplanation } from "@rookery/pairing";
import type { BoardPrize, TeamStandings } from "@rookery/tiebreak";
import type { TeamTournament } from "@rookery/tournament";
import { isDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { nameMatcher } from "../../members/name-search.js";
import { searchName } from "../../members/names.js";
import type { Actor, Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import type { ClubEvent } from "../model/event.js";
import type { Match } from "../model/match.js";
import type { Team } from "../model/team.js";
import { isTeamEvent } from "../model/team-rules.js";
import { toTeamTournament } from "../model/team-tournament.js";
import { entriesOfAccount } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { getWholeEvent, type WholeEvent } from "./snapshot.js";

export function requireTeams({ settings, name, teams = [] }: ClubEvent): Team[] {
  if (!isTeamEvent(settings)) throw new ClubError("not-a-team-event", { name });
  return teams;
}

/** By id or by name. */
export function findTeam(event: ClubEvent, typed: string): Team | undefined {
  return requireTeams(event).find(({ id, name }) => id === typed || searchName(name) === searchName(typed));
}

export function resolveTeam(event: ClubEvent, typed: string): Team {
  const team = findTeam(event, typed);
  if (!team) throw new ClubError("unknown-team", { typed });
  return team;
}

/** The teams that a member is the captain of. */
export async function teamsCaptained(view: View, event: ClubEvent, { accountId }: Actor): Promise<Team[]> {
  const own = await entriesOfAccount(view, event.id, accountId);
  return (event.teams ?? []).filter(({ captain }) => own.some(({ id }) => id === captain));
}

/** With `ledOnly`, those for which the member may pick a line-up. */
export function searchTeams(
  services: Services,
  actor: Actor,
  { eventId, typed, ledOnly }: { readonly eventId: string; readonly typed: string; readonly ledOnly: boolean },
): Promise<Team[]> {
  return read(services, actor, async (view) => {
    const event = await loadEvent(view, eventId);
    const teams = ledOnly && !isDirector(view, actor) ? await teamsCaptained(view, event, actor) : (event.teams ?? []);
    const matches = nameMatcher(typed);
    return teams.filter(({ name }) => matches(name));
  });
}

export interface TeamEvent extends WholeEvent {
  readonly teams: readonly Team[];
  readonly teamTournament: TeamTournament;
}

export async function getTeamEvent(services: Services, scope: Scope, eventId: string): Promise<TeamEvent> {
  const whole = await getWholeEvent(services, scope, eventId);
  return { ...whole, teams: requireTeams(whole.event), teamTournament: toTeamTournament(whole, whole.tournament) };
}

export interface TeamRanking {
  readonly tournament: TeamTournament;
  readonly standings: TeamStandings;
  readonly boardPrizes: readonly BoardPrize[];
  readonly prizesBy: "score" | "performance";
  /** By round, why its matches and its bye came about. */
  readonly reasons: readonly (readonly TeamExplanation[])[];
}

export async function getTeamRanking({ pool }: Services, scope: Scope, whole: WholeEvent): Promise<TeamRanking> {
  requireTeams(whole.event);
  const tournament = toTeamTournament(whole, whole.tournament);
  const { boardPrizes: prizesBy = "score" } = whole.event.settings;
  const reasons = tournament.rounds.map((_, index) =>
    whole.matches.filter(({ round }) => round === index + 1).flatMap((match) => reasonOfMatch(match) ?? []),
  );
  return { tournament, prizesBy, reasons, ...(await compute(pool, scope, "rankTeams", { tournament, prizesBy })) };
}

/** Why the match, or the bye, came about. It was stored at the pairing, so no later correction changes it. */
export function reasonOfMatch({ reason }: Match): TeamExplanation | undefined {
  return reason === undefined ? undefined : JSON.parse(reason);
}
