import { type EventSettings, isTeamEvent } from "@rookery/club/events";
import { type Handlers, replying, smallNumber, updating } from "../discord/actions.js";
import { optional } from "../discord/commands.js";
import { eventCommand, roundOption } from "../events/options.js";
import { BOARD_PRIZES, MATCHES, SQUADS, TEAM_TABLE, TEAM_WHY } from "./buttons.js";
import { teamDirectingHandlers } from "./directing.js";
import { lineupHandlers } from "./lineups.js";
import { matchesMessage } from "./matches.js";
import { teamOption } from "./options.js";
import { boardPrizesMessage, squadsMessage, tableMessage, whyMessage } from "./tables.js";

function hasTeamTable(settings: EventSettings): boolean {
  return isTeamEvent(settings) || Boolean(settings.bestOf);
}

const showingHandlers: Handlers = [
  eventCommand({
    name: "team table",
    suits: hasTeamTable,
    started: true,
    description: "teamCommands.table",
    run: (context, { id }) => tableMessage(context, id),
  }),
  eventCommand({
    name: "team match",
    suits: isTeamEvent,
    started: true,
    description: "teamCommands.match",
    options: {
      team: optional(teamOption("teamCommands.matchTeamOption", "members")),
      round: roundOption("teamCommands.roundOption"),
    },
    run: (context, { id }, { team, round }) => matchesMessage(context, id, round, team),
  }),
  eventCommand({
    name: "team list",
    suits: isTeamEvent,
    description: "teamCommands.list",
    run: (context, { id }) => squadsMessage(context, id, "0"),
  }),
  eventCommand({
    name: "team boards",
    suits: isTeamEvent,
    started: true,
    description: "teamCommands.boards",
    run: (context, { id }) => boardPrizesMessage(context, id),
  }),
  eventCommand({
    name: "team why",
    suits: hasTeamTable,
    started: true,
    description: "teamCommands.why",
    options: { team: teamOption("teamCommands.teamOption", "members"), round: roundOption("teamCommands.roundOption") },
    run: (context, { id }, { team, round }) => whyMessage(context, id, team, round),
  }),
  updating(TEAM_TABLE, (context, { event, page }) => tableMessage(context, event, page)),
  updating(SQUADS, (context, { event, page }) => squadsMessage(context, event, page)),
  updating(MATCHES, (context, { event, round }, { picked }) =>
    matchesMessage(context, event, smallNumber(round), picked[0]),
  ),
  replying(BOARD_PRIZES, (context, { event }) => boardPrizesMessage(context, event)),
  replying(TEAM_WHY, (context, { event }, { picked: [team = ""] }) => whyMessage(context, event, team)),
];

export const teamHandlers: Handlers = [...showingHandlers, ...lineupHandlers, ...teamDirectingHandlers];
