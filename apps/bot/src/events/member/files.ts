import { actsAsDirector } from "@rookery/club/clubs";
import {
  eventCalendar,
  eventPgn,
  eventTrf,
  getEvent,
  getRatingChanges,
  getReport,
  getStandings,
  namesakeMarks,
  type RankedEvent,
} from "@rookery/club/events";
import { fileStem } from "@rookery/render/file-name";
import { type Handlers, oneOf, replying } from "../../discord/actions.js";
import { choice } from "../../discord/commands.js";
import type { Context, InClub } from "../../discord/context.js";
import type { Message, Upload } from "../../discord/message.js";
import { bold, lines } from "../../discord/text.js";
import { gapLines, reportButton } from "../../reports/gaps.js";
import { runTask } from "../../run-task.js";
import { CALENDAR, EXPORT } from "../buttons.js";
import { eventCommand } from "../options.js";
import type { TableInput } from "../tasks.js";

type Format = "trf" | "csv" | "pgn";

/** House players get rows after the others', since their opponents' games must have a row to point to. */
export async function tableInput({ services, scope, say }: InClub, ranked: RankedEvent): Promise<TableInput> {
  const { event, tournament, standings, house } = ranked;
  const guests = house.map((row) => ({
    ...row,
    player: { ...row.player, name: say("eventExport.housePlayer", { name: row.player.name }) },
  }));
  const input = {
    tournament,
    standings: { ...standings, rows: [...standings.rows, ...guests] },
    namesakes: namesakeMarks(ranked.entries),
  };
  return event.settings.rated && event.round > 0
    ? { ...input, ratingChanges: await getRatingChanges(services, scope, ranked) }
    : input;
}

export async function eventFile(bot: InClub, ranked: RankedEvent, format: Format): Promise<Upload> {
  const { services, scope } = bot;
  const write = {
    trf: () => eventTrf(services, scope, ranked),
    pgn: () => eventPgn(services, scope, ranked),
    csv: async () => runTask(bot, "writeEventCsv", await tableInput(bot, ranked)),
  }[format];
  return { name: `${fileStem(ranked.event.name)}.${format}`, data: await write() };
}

async function exportEvent(context: Context, eventId: string, format: Format): Promise<Message | string> {
  const ranked = await getStandings(context.services, context.actor, eventId);
  const file = await eventFile(context, ranked, format);
  if (file.data.length === 0) return context.say("eventExport.noGames", { event: bold(ranked.event.name) });
  const { services, actor, say } = context;
  const content = say(`eventExport.${format}`, { event: bold(ranked.event.name) });
  if (format !== "trf") return { content, files: [file] };
  if (!(await actsAsDirector(services, actor)))
    return { content: lines(content, say("report.membersCopy")), files: [file] };
  const missing = gapLines(say, await getReport(services, actor, eventId));
  return {
    content: lines(content, missing.length > 0 && say("report.exportGaps"), ...missing.map((line) => `-# ${line}`)),
    files: [file],
    buttons: [missing.length > 0 && reportButton(say, eventId)],
  };
}

async function calendarFile({ services, actor, say }: Context, eventId: string): Promise<Message | string> {
  const event = await getEvent(services, actor, eventId);
  const [data, values] = [eventCalendar(event), { event: bold(event.name) }];
  if (!data) return say("eventExport.noStart", values);
  return { content: say("eventExport.calendar", values), files: [{ name: `${fileStem(event.name)}.ics`, data }] };
}

export const exportHandlers: Handlers = [
  eventCommand({
    name: "event export",
    started: true,
    description: "eventExport.command",
    options: {
      format: choice("eventExport.formatOption", [
        { name: "eventExport.trfChoice", value: "trf" },
        { name: "eventExport.csvChoice", value: "csv" },
        { name: "eventExport.pgnChoice", value: "pgn" },
        { name: "eventExport.calendarChoice", value: "ics" },
      ]),
    },
    run: (context, event, { format }) =>
      format === "ics" ? calendarFile(context, event.id) : exportEvent(context, event.id, format),
  }),
  replying(CALENDAR, (context, { event }) => calendarFile(context, event)),
  replying(EXPORT, (context, { event, format }) => exportEvent(context, event, oneOf(format, ["trf", "csv", "pgn"]))),
];
