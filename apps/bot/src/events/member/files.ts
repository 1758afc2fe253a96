import { ClubError } from "@rookery/club";
import { actsAsDirector } from "@rookery/club/clubs";
import {
  type ClubEvent,
  eventCalendar,
  eventPgn,
  eventTrf,
  getParent,
  getRatingChanges,
  getReport,
  getStandings,
  namesakeMarks,
  type RankedEvent,
} from "@rookery/club/events";
import { fileStem } from "@rookery/render/file-name";
import { clubSpeaker } from "../../club-language.js";
import { type Handlers, oneOf, replying } from "../../discord/actions.js";
import { choice } from "../../discord/commands.js";
import type { Context, InClub } from "../../discord/context.js";
import { button, type Message, type Upload } from "../../discord/message.js";
import { bold, lines } from "../../discord/text.js";
import { gapLines, REPORT, reportButton, reportNotes } from "../../reports/gaps.js";
import { runTask } from "../../run-task.js";
import { CALENDAR, EXPORT } from "../buttons.js";
import { eventCommand, type Sections } from "../options.js";
import { sectionName } from "../sections/buttons.js";
import { sectionNames } from "../sections/words.js";
import type { TableInput } from "../tasks.js";

type Format = "trf" | "csv" | "pgn";

/** House players get rows after the others', since their opponents' games must have a row to point to. */
export async function tableInput({ services, scope }: InClub, ranked: RankedEvent): Promise<TableInput> {
  const say = await clubSpeaker({ services }, scope);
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
  const report = await getReport(services, actor, eventId);
  const missing = gapLines(say, report);
  return {
    content: lines(
      content,
      reportNotes(say, report),
      missing.length > 0 && say("report.exportGaps"),
      ...missing.map((line) => `-# ${line}`),
    ),
    files: [file],
    buttons: [missing.length > 0 && reportButton(say, eventId)],
  };
}

/** As many as a message can carry. */
const MOST_FILES = 10;

/** A file for each section. */
async function exportSections(context: Context, sections: Sections, format: Format): Promise<Message | string> {
  if (sections.length > MOST_FILES) throw new ClubError("which-event", { events: sections });
  const { services, actor, say } = context;
  const event = bold(sections[0].section?.eventName ?? "");
  const isReport = format === "trf" && (await actsAsDirector(services, actor));
  const [files, incomplete] = [[] as Upload[], [] as ClubEvent[]];
  let hasUnrated = false;
  for (const section of sections) {
    const file = await eventFile(context, await getStandings(services, actor, section.id), format);
    if (file.data.length > 0) files.push(file);
    if (!isReport) continue;
    const report = await getReport(services, actor, section.id);
    if (gapLines(say, report).length + report.unfit.length > 0) incomplete.push(section);
    hasUnrated ||= report.reportedUnrated.length > 0;
  }
  if (files.length === 0) return say("eventExport.noGames", { event });
  return {
    content: lines(
      say(`eventExport.${format}`, { event }),
      format === "trf" && !isReport && say("report.membersCopy"),
      hasUnrated && say("report.sectionsUnrated"),
      incomplete.length > 0 && say("sections.reportGaps", { sections: sectionNames(say, incomplete) }),
    ),
    files,
    rows: [
      incomplete.map((each) =>
        button(REPORT({ event: each.id }), say("sections.reportOf", { section: sectionName(each) })),
      ),
    ],
  };
}

async function calendarFile({ services, actor, say }: Context, eventId: string): Promise<Message | string> {
  const { whole: event } = await getParent(services, actor, eventId);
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
    whole: (context, sections, { format }) =>
      format === "ics" ? calendarFile(context, sections[0].id) : exportSections(context, sections, format),
    run: (context, event, { format }) =>
      format === "ics" ? calendarFile(context, event.id) : exportEvent(context, event.id, format),
  }),
  replying(CALENDAR, (context, { event }) => calendarFile(context, event)),
  replying(EXPORT, (context, { event, format }) => exportEvent(context, event, oneOf(format, ["trf", "csv", "pgn"]))),
];
