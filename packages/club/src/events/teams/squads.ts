import { couldBeSame } from "@rookery/roster";
import { isDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { cleanName, searchName } from "../../members/names.js";
import { checkRating, ensureOwnPlayer, playersNamed, setStartRating } from "../../members/players.js";
import { currentRatings } from "../../ratings/current.js";
import { hasRatingFacts } from "../../ratings/facts.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change, type View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { admit, entryFor, fixSeeding } from "../entry/admit.js";
import { withdraw } from "../entry/join.js";
import { findOrCreatePlayer, type Newcomer } from "../entry/manage.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { giveRating } from "../model/ratings.js";
import type { Ratings } from "../model/seeding.js";
import type { Team } from "../model/team.js";
import {
  activeTeams,
  availableIn,
  isForTwoTeams,
  MOST_IN_SQUAD,
  MOST_TEAMS,
  teamOfEntry,
  teamSystemOf,
} from "../model/team-rules.js";
import { findTeam, requireTeams, resolveTeam, teamsCaptained } from "../queries/teams.js";
import { entriesOf, resolveEntry } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { isFielded } from "../store/matches.js";
import { refreshRound } from "../store/notices.js";
import { listItems, type TypedPlayer } from "./typed-squad.js";

export interface ChangedTeam {
  readonly event: ClubEvent;
  readonly team: Team;
  readonly entries: readonly Entry[];
}

/** The team of that name, which is entered if it is new, or brought back if it has withdrawn. */
export function enterTeam(event: ClubEvent, typed: string): Team {
  const teams = requireTeams(event);
  const known = findTeam(event, typed);
  const [first, second] = activeTeams(event);
  if (isForTwoTeams(event.settings) && first && second && (!known || known.withdrawn))
    throw new ClubError("third-team", { team: known?.name ?? typed, first: first.name, second: second.name });
  if (event.round > 0 && !known?.number && teamSystemOf(event.settings) !== "swiss")
    throw new ClubError("teams-fixed", {});
  if (!known && teams.length >= MOST_TEAMS) throw new ClubError("too-many-teams", { most: MOST_TEAMS });
  const blank = { number: null, captain: null, squad: [], visiting: false, handedIn: null, adjustment: null };
  const team: Team = known ?? { ...blank, id: newId(), name: cleanName(typed), withdrawn: false };
  team.withdrawn = false;
  if (event.round > 0) team.number ??= Math.max(0, ...teams.map(({ number }) => number ?? 0)) + 1;
  if (!known) event.teams = [...teams, team];
  return team;
}

/** Puts a player at the end of a squad, unless they are in it. */
export async function addToSquad(view: View, event: ClubEvent, team: Team, { id, name }: Entry): Promise<void> {
  const other = teamOfEntry(event, id);
  if (other === team) return;
  const hasPlayed = other !== undefined && (await isFielded(view, event.id, id));
  if (other && (hasPlayed || !other.withdrawn))
    throw new ClubError("in-two-teams", { name, team: other.name, hasPlayed });
  if (team.squad.length >= MOST_IN_SQUAD) throw new ClubError("squad-full", { team: team.name, most: MOST_IN_SQUAD });
  if (other) other.squad = other.squad.filter((each) => each !== id);
  team.squad = [...team.squad, id];
}

/** A visitor may be a guest from an earlier match, but is never a member who has the same name. */
async function asVisitor(view: View, { name, rating }: TypedPlayer): Promise<Newcomer> {
  const guests = (await playersNamed(view, name)).filter(
    (each) => each.guest && couldBeSame({ name, rating }, { name: each.name, rating: each.startRating }),
  );
  const [known, ...others] = guests;
  return known && others.length === 0 ? { name: known.id, rating } : { name, rating, guest: true, namesake: true };
}

/** Of several records with one name, the one that is entered in the event is meant. */
async function asMember(view: View, event: ClubEvent, { name, rating }: TypedPlayer): Promise<Newcomer> {
  const named = await playersNamed(view, name);
  if (named.length < 2) return { name, rating };
  const entered = (await entriesOf(view, event.id)).filter(({ playerId }) => named.some(({ id }) => id === playerId));
  const [only, ...others] = entered.length > 1 ? entered.filter(({ id }) => !teamOfEntry(event, id)) : entered;
  if (!only || others.length > 0) throw new ClubError("which-namesake", { name });
  return { name: only.playerId, rating };
}

/** Enters the player in the event, if need be with a new record. */
async function enterPlayer(
  tx: Change,
  event: ClubEvent,
  { visiting }: Team,
  typed: TypedPlayer,
  ratings: Ratings,
): Promise<{ readonly entry: Entry; readonly isNew: boolean }> {
  const { name, accountId, rating } = typed;
  const { player, known } = accountId
    ? { player: await ensureOwnPlayer(tx, { accountId, name }), known: true }
    : await findOrCreatePlayer(
        tx,
        event,
        await (visiting ? asVisitor(tx, typed) : asMember(tx, event, typed)),
        ratings,
      );
  const entry = await entryFor(tx, event, player);
  if (rating !== undefined && !entry.seeded) giveRating(event, entry, checkRating(rating));
  if (rating !== undefined && player.startRating === null && !(await hasRatingFacts(tx, player.id)))
    await setStartRating(tx, player.id, rating, false);
  entry.checkedIn ||= event.checkinOpen;
  await admit(tx, event, entry, "director");
  return { entry, isNew: !known };
}

async function commitTeam(tx: Change, event: ClubEvent, team: Team): Promise<ChangedTeam> {
  await tx.log("team-changed", event.id, { teamId: team.id });
  await commitEvent(tx, event);
  return { event, team, entries: await entriesOf(tx, event.id) };
}

export interface TeamAddition {
  readonly eventId: string;
  /** A team's id or name, or the name of a new one. */
  readonly team: string;
  /** In board order, behind those whom the squad has. */
  readonly players: readonly TypedPlayer[];
  readonly captain?: { readonly accountId: string; readonly name: string } | undefined;
  readonly visiting?: boolean | undefined;
  readonly rename?: string | undefined;
}

/** Enters a team, or adds to it. `created` names those of whom the club had no record, so that a slip is noticed. */
export async function addTeam(
  services: Services,
  actor: Actor,
  { eventId, team: typed, players, captain, visiting, rename }: TeamAddition,
): Promise<ChangedTeam & { readonly created: readonly string[] }> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const team = enterTeam(event, typed);
    team.visiting = visiting ?? team.visiting;
    if (rename !== undefined) {
      if ((findTeam(event, rename) ?? team) !== team) throw new ClubError("team-name-taken", { team: rename });
      team.name = cleanName(rename);
      for (let round = 1; round < event.round; round++) await refreshRound(tx, event, round);
    }
    const [created, named]: [string[], string[]] = [[], []];
    for (const player of players) {
      const { entry, isNew } = await enterPlayer(tx, event, team, player, ratings);
      if (named.includes(entry.id)) throw new ClubError("named-twice", { name: entry.name });
      await addToSquad(tx, event, team, entry);
      named.push(entry.id);
      if (isNew) created.push(entry.name);
    }
    if (captain) team.captain = (await enterPlayer(tx, event, team, captain, ratings)).entry.id;
    if (event.round > 0) await fixSeeding(tx, event, ratings);
    return { ...(await commitTeam(tx, event, team)), created };
  });
}

/** Takes a player out of their team and the event. One who has been in a line-up stays on record in its squad. */
export function removeFromTeam(
  services: Services,
  actor: Actor,
  request: { readonly eventId: string; readonly team: string; readonly player: string },
): Promise<ChangedTeam> {
  return asDirector(services, actor, request.eventId, LIVE, async (tx, event) => {
    const [team, entry] = [resolveTeam(event, request.team), await resolveEntry(tx, event, request.player)];
    if (team.captain !== entry.id && !team.squad.includes(entry.id))
      throw new ClubError("not-in-squad", { name: entry.name, team: team.name });
    if (team.captain === entry.id) team.captain = null;
    if (!(await isFielded(tx, event.id, entry.id))) team.squad = team.squad.filter((id) => id !== entry.id);
    // A captain may play for another team.
    if ((teamOfEntry(event, entry.id) ?? team) === team) await withdraw(tx, event, entry, "entry-withdrawn");
    return commitTeam(tx, event, team);
  });
}

/** Leaves a team out of the coming rounds of a Swiss. In a fixed schedule it forfeits them. */
export function withdrawTeam(services: Services, actor: Actor, eventId: string, typed: string): Promise<ChangedTeam> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const team = resolveTeam(event, typed);
    if (!team.withdrawn) await tx.log("team-withdrawn", eventId, { teamId: team.id });
    team.withdrawn = true;
    await commitEvent(tx, event);
    return { event, team, entries: await entriesOf(tx, eventId) };
  });
}

/** The team that a captain or a director acts for: the one named, or else the only one that they are the captain of. */
export async function ledTeam(
  view: View,
  actor: Actor,
  event: ClubEvent,
  { team: typed, round }: { readonly team?: string | undefined; readonly round?: number | undefined },
): Promise<Team> {
  const [all, own] = [requireTeams(event), await teamsCaptained(view, event, actor)];
  const allowed = isDirector(view, actor) ? all : own;
  const team = typed ? resolveTeam(event, typed) : own.length === 1 && own[0];
  if (!team) throw new ClubError("which-team", { eventId: event.id, teams: allowed, round });
  if (!allowed.includes(team)) throw new ClubError("not-captain", { team: team.name });
  return team;
}

/** The squad's player who is meant by an id, a mention, a name, or one word of a name that no other there has. */
export function squadPlayer(team: Team, entries: readonly Entry[], typed: string): Entry {
  const [squad, wanted] = [availableIn(team, entries), searchName(typed)];
  const exact = squad.filter(
    ({ id, name, own, accountId }) =>
      id === typed || (own && typed === `<@${accountId}>`) || searchName(name) === wanted,
  );
  const meant = exact.length > 0 ? exact : squad.filter(({ name }) => searchName(name).split(" ").includes(wanted));
  if (meant.length > 1) throw new ClubError("ambiguous-player", { typed, count: meant.length });
  if (meant[0]) return meant[0];
  throw new ClubError("not-in-squad", { name: entries.find(({ id }) => id === typed)?.name ?? typed, team: team.name });
}

export function requireEachOnce(players: readonly (Entry | null)[]): void {
  const twice = players.find((player, index) => player !== null && players.indexOf(player) !== index);
  if (twice) throw new ClubError("named-twice", { name: twice.name });
}

/** Moves the players named to the top of the squad, in that order. Rounds that are paired keep their line-ups. */
export function orderSquad(
  services: Services,
  actor: Actor,
  request: { readonly eventId: string; readonly team?: string | undefined; readonly players: string },
): Promise<ChangedTeam> {
  return change(services, actor, async (tx) => {
    const event = await loadEvent(tx, request.eventId, LIVE);
    const [team, entries] = [await ledTeam(tx, actor, event, request), await entriesOf(tx, event.id)];
    const first = listItems(request.players).map((typed) => squadPlayer(team, entries, typed));
    requireEachOnce(first);
    team.squad = [...new Set([...first.map(({ id }) => id), ...team.squad])];
    return commitTeam(tx, event, team);
  });
}
