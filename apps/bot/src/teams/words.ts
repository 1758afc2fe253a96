import {
  availableIn,
  type ClubEvent,
  type EntryList,
  isTeamEvent,
  type ListedSquad,
  type Team,
  withoutTeam,
} from "@rookery/club/events";
import type { NameOf, Say } from "@rookery/words";
import type { APIEmbedField } from "discord.js";
import { clip, dotted, fitted, lines, plain } from "../discord/text.js";
import { namesOf, someNames } from "../events/words/names.js";

const LONGEST_SHOWN = 40;

/** Escaped for a message. */
export function teamNames({ teams = [] }: ClubEvent): NameOf {
  return (id) => plain(clip(teams.find((team) => team.id === id)?.name ?? "", LONGEST_SHOWN));
}

/** The team's name and captain, and below them its squad in order. */
export function squadText(say: Say, { event, entries }: EntryList, team: Team, limit: number): string {
  const nameOf = namesOf(say, entries);
  const players = availableIn(team, entries).map(({ id }, index) => `\`${index + 1}\` ${nameOf(id)}`);
  return lines(
    dotted(
      `**${teamNames(event)(team.id)}**`,
      team.captain ? say("team.captain", { name: nameOf(team.captain) }) : !team.visiting && say("team.noCaptain"),
      team.visiting && say("team.visitors"),
      team.withdrawn && say("team.withdrawn"),
    ),
    fitted(say, players, limit, players.length, " ") || say("team.noPlayers"),
  );
}

/** For the event's own post, in place of a list of players. */
export function teamsField(say: Say, { event, entries }: EntryList): APIEmbedField {
  const teams = event.teams?.filter(({ withdrawn }) => !withdrawn) ?? [];
  const names = teams.map(({ id }) => teamNames(event)(id));
  const free = withoutTeam(event, entries);
  return {
    name: say("team.teamCount", { count: teams.length }),
    value: lines(
      fitted(say, names, 600, names.length, " · ") || say("team.noTeams"),
      free.length > 0 && clip(say("team.withoutTeam", { names: someNames(say, free) }), 400),
    ),
  };
}

/** What the director's desk says of the teams. */
export function teamNotes(say: Say, { event, entries }: EntryList): string[] {
  if (!isTeamEvent(event.settings)) return [];
  const free = withoutTeam(event, entries);
  return [
    say("team.teamCount", { count: event.teams?.filter(({ withdrawn }) => !withdrawn).length ?? 0 }),
    ...(free.length > 0 ? [say("team.withoutTeamHint", { names: someNames(say, free) })] : []),
  ];
}

/** For the preview of an import. */
export function listedSquadsText(say: Say, squads: readonly ListedSquad[]): string {
  const teams = squads.map(({ name, rows }) =>
    say("team.listedTeam", { team: plain(clip(name, LONGEST_SHOWN)), count: rows.length }),
  );
  return teams.length > 0
    ? say("team.listed", { teams: fitted(say, teams, 900, teams.length, ", ") })
    : say("team.noneListed");
}

/** "+1", "−0.5" or "0". */
export function signedPoints(say: Say, points: number): string {
  return (points < 0 ? "−" : points > 0 ? "+" : "") + say.number(Math.abs(points));
}
