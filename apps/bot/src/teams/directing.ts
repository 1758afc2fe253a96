import {
  addTeam,
  adjustTeam,
  type ChangedTeam,
  createEvent,
  forfeitMatch,
  getTeamEvent,
  isTeamEvent,
  MOST_BOARDS,
  MOST_IN_SQUAD,
  MOST_ROUNDS,
  postponeMatch,
  removeFromTeam,
  resumeMatch,
  setBestOf,
  TEAM_FORMATS,
  type TypedPlayer,
  typedPlayers,
  undoForfeit,
  withdrawTeam,
} from "@rookery/club/events";
import { clubSpeaker } from "../club-language.js";
import { type Handlers, oneOf } from "../discord/actions.js";
import { choice, command, flag, integer, member, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { membersAmong } from "../discord/members.js";
import type { Message } from "../discord/message.js";
import { bold, channelLink, lines, mention, timestamp } from "../discord/text.js";
import { deskMessage } from "../events/director/desk.js";
import { dayText, entryOption, eventCommand, roundOption } from "../events/options.js";
import { someNames } from "../events/words/names.js";
import { SETTING_WORDS } from "../events/words/settings.js";
import { scoreLine, sheetOfTeam } from "./matches.js";
import { LONGEST_LIST, teamOption } from "./options.js";
import { TEAM_SETTING_WORDS } from "./settings.js";
import { tableMessage } from "./tables.js";
import { signedPoints, squadText } from "./words.js";

/** Gives mentioned members their names in the server. A mention of anybody else stays as it was typed. */
async function withMemberNames({ client, scope }: Context, players: readonly TypedPlayer[]): Promise<TypedPlayer[]> {
  const guild = client.guilds.cache.get(scope.clubId);
  const accounts = players.flatMap(({ accountId }) => accountId ?? []);
  const members = guild ? await membersAmong(guild, accounts) : [];
  return players.map((player) => {
    const found = members.find(({ id, user }) => id === player.accountId && !user.bot);
    return found ? { ...player, name: found.displayName } : player;
  });
}

function teamSaved(context: Context, changed: ChangedTeam, note: string | false): Promise<Message> {
  return deskMessage(context, changed.event.id, lines(squadText(context.say, changed, changed.team, 1200), note));
}

async function matchRuled(
  context: Context,
  { event, team, match }: Awaited<ReturnType<typeof postponeMatch>>,
  words: "postponedMatch" | "forfeitedMatch" | "restoredMatch",
): Promise<Message> {
  const { services, actor, say } = context;
  const teamEvent = await getTeamEvent(services, actor, event.id);
  const sheet = sheetOfTeam(teamEvent, match.round, team.id);
  return deskMessage(
    context,
    event.id,
    sheet && say(`team.${words}`, { match: `**${scoreLine(say, teamEvent, sheet)}**` }),
  );
}

const matchOptions = {
  team: teamOption("teamCommands.teamOption", "directors"),
  round: roundOption("teamCommands.roundOption"),
};

export const teamDirectingHandlers: Handlers = [
  command({
    name: "team create",
    description: "teamCommands.create",
    options: {
      format: choice("teamCommands.formatOption", TEAM_SETTING_WORDS.format.choices),
      name: optional(text("eventSetup.nameOption", { maxLength: 64 })),
      boards: optional(integer("teamCommands.boardsOption", { min: 1, max: MOST_BOARDS })),
      rounds: optional(integer("teamCommands.roundsOption", { min: 1, max: MOST_ROUNDS })),
      venue: optional(choice("eventSetup.venueOption", SETTING_WORDS.venue.choices)),
      clock: optional(text("eventSetup.clockOption", { kind: "clock" })),
      start: optional(text("eventSetup.startOption", { kind: "time" })),
      days: optional(integer("eventSetup.daysOption", { min: 1, max: 60 })),
    },
    async run(context, { boards, rounds, days, ...typed }): Promise<Message> {
      const { services, actor, say } = context;
      const sayToClub = await clubSpeaker(context, actor);
      const format = sayToClub(`systems.${oneOf(typed.format, TEAM_FORMATS)}`);
      const event = await createEvent(services, actor, {
        ...typed,
        boards: boards?.toString(),
        rounds: rounds?.toString(),
        days: days?.toString(),
        channelId: context.place.channelId,
        nameFor: (date, zone) => sayToClub("team.defaultName", { format, day: dayText(sayToClub, date, zone) }),
      });
      const { venue, start } = event.settings;
      const feedback = lines(
        say("eventSetup.created", { event: bold(event.name), channel: channelLink(event.channelId) }),
        `📍 ${say(`venues.${venue}`)}.`,
        start !== null && `🕒 ${timestamp(start, "F")}`,
        say("team.created"),
      );
      return deskMessage(context, event.id, feedback);
    },
  }),
  eventCommand({
    name: "team add",
    suits: isTeamEvent,
    directing: true,
    description: "teamCommands.add",
    options: {
      team: teamOption("teamCommands.newTeamOption", "directors"),
      players: optional(text("teamCommands.playersOption", { maxLength: LONGEST_LIST })),
      captain: optional(member("teamCommands.captainOption")),
      visitors: optional(flag("teamCommands.visitorsOption")),
      rename: optional(text("teamCommands.renameOption", { maxLength: 64 })),
    },
    async run(context, { id: eventId }, { team, players: typed = "", captain, visitors, rename }) {
      const { services, actor, say } = context;
      const players = await withMemberNames(context, typedPlayers(typed));
      const unknown = captain?.isBot
        ? captain
        : players.find(({ name, accountId }) => accountId && name.includes(accountId));
      if (unknown) return say("team.notAMember", { member: mention(unknown.accountId ?? "") });
      const added = await addTeam(services, actor, { eventId, team, players, captain, visiting: visitors, rename });
      const isNews = added.created.length > 0 && !added.team.visiting;
      return teamSaved(context, added, isNews && say("team.newRecords", { names: someNames(say, added.created) }));
    },
  }),
  eventCommand({
    name: "team remove",
    suits: isTeamEvent,
    directing: true,
    description: "teamCommands.remove",
    options: { team: matchOptions.team, player: optional(entryOption("teamCommands.removedOption")) },
    async run(context, { id: eventId }, { team: typed, player }): Promise<Message> {
      const { services, actor, say } = context;
      if (player) {
        const changed = await removeFromTeam(services, actor, { eventId, team: typed, player });
        return teamSaved(
          context,
          changed,
          changed.event.round > 0 && say("team.removed", { team: bold(changed.team.name) }),
        );
      }
      const { event, team } = await withdrawTeam(services, actor, eventId, typed);
      const forfeits = event.round > 0 && event.settings.system !== "team-swiss";
      return deskMessage(context, eventId, say("team.hasWithdrawn", { team: bold(team.name), forfeits }));
    },
  }),
  eventCommand({
    name: "team postpone",
    suits: isTeamEvent,
    directing: true,
    started: true,
    description: "teamCommands.postpone",
    options: { ...matchOptions, resume: optional(flag("teamCommands.resumeOption")) },
    async run(context, { id: eventId }, { team, round, resume }): Promise<Message> {
      const ruled = await (resume ? resumeMatch : postponeMatch)(context.services, context.actor, {
        eventId,
        team,
        round,
      });
      return matchRuled(context, ruled, resume ? "restoredMatch" : "postponedMatch");
    },
  }),
  eventCommand({
    name: "team forfeit",
    suits: isTeamEvent,
    directing: true,
    started: true,
    rewrites: true,
    description: "teamCommands.forfeit",
    options: {
      ...matchOptions,
      both: optional(flag("teamCommands.bothOption")),
      undo: optional(flag("teamCommands.undoOption")),
    },
    async run(context, { id: eventId }, { team, round, both, undo }): Promise<Message> {
      const ruled = await (undo ? undoForfeit : forfeitMatch)(context.services, context.actor, {
        eventId,
        team,
        round,
        both,
      });
      return matchRuled(context, ruled, undo ? "restoredMatch" : "forfeitedMatch");
    },
  }),
  eventCommand({
    name: "team adjust",
    suits: isTeamEvent,
    directing: true,
    started: true,
    rewrites: true,
    description: "teamCommands.adjust",
    options: {
      team: matchOptions.team,
      match: optional(text("teamCommands.matchPointsOption", { maxLength: 10 })),
      game: optional(text("teamCommands.gamePointsOption", { maxLength: 10 })),
    },
    async run(context, { id: eventId }, { team: typed, match, game }): Promise<Message> {
      const request = { eventId, team: typed, matchPoints: match, gamePoints: game };
      const { team } = await adjustTeam(context.services, context.actor, request);
      const { matchPoints = 0, gamePoints = 0 } = team.adjustment ?? {};
      const values = {
        matchPoints: signedPoints(context.say, matchPoints),
        gamePoints: signedPoints(context.say, gamePoints),
      };
      return deskMessage(context, eventId, context.say("team.adjusted", { ...values, team: bold(team.name) }));
    },
  }),
  eventCommand({
    name: "team best",
    directing: true,
    rewrites: true,
    description: "teamCommands.best",
    options: {
      count: integer("teamCommands.countOption", { min: 0, max: MOST_IN_SQUAD }),
      by: optional(text("teamCommands.byOption", { kind: "grouping", maxLength: 1000 })),
    },
    async run(context, { id: eventId }, { count, by }): Promise<Message | string> {
      const { name } = await setBestOf(context.services, context.actor, { eventId, count, by });
      return count > 0 ? tableMessage(context, eventId) : context.say("team.bestOfOff", { event: bold(name) });
    },
  }),
];
