import {
  datesText,
  type EventReport,
  eventTrf,
  findEvent,
  getReport,
  getReportForm,
  type ReportForm,
  setReportDetails,
} from "@rookery/club/events";
import { type IdField, setFederationIds } from "@rookery/club/members";
import { fileStem } from "@rookery/render/file-name";
import type { Say } from "@rookery/words";
import { type ActionId, actionId, type Handlers, opening, updating } from "../discord/actions.js";
import { command, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, type Message, modal, type TextField, type Upload } from "../discord/message.js";
import { bold, clip, lines, plain } from "../discord/text.js";
import { inEnglish } from "../discord/typed.js";
import { eventOption } from "../events/options.js";
import { labelsOf, titleOf } from "../events/words/names.js";
import { clockText } from "../events/words/settings.js";
import { playerOption } from "../members/records.js";
import { gapLines, MOST_NAMED, REPORT, reportNotes, unfitLine } from "./gaps.js";

const ASK_DETAILS: ActionId<"event"> = actionId("report-ask", "event");
const SAVE_DETAILS: ActionId<"event"> = actionId("report-save", "event");

const SHOWN_DETAILS = ["city", "federation", "startDate", "endDate", "chiefArbiter", "timeControl"] as const;
const ID_FIELDS: readonly IdField[] = ["fideId", "federation", "title", "nationalId"];

/** Everybody who lacks something, when the message cannot name them all. */
function missingIdsFile(say: Say, { gaps, entries }: EventReport): Upload[] {
  const lacking = new Set([...gaps.fideIds, ...gaps.federations]);
  const labelOf = labelsOf(say, entries);
  const rows = [...lacking].map((id) =>
    say("report.missingRow", {
      name: labelOf(id),
      id: gaps.fideIds.includes(id),
      federation: gaps.federations.includes(id),
    }),
  );
  return lacking.size > MOST_NAMED ? [{ name: "missing.txt", data: `${rows.join("\n")}\n` }] : [];
}

async function reportPanel({ services, actor, say }: Context, eventId: string): Promise<Message> {
  const report = await getReport(services, actor, eventId);
  const { event, info } = report;
  // The file has the clock in English, for FIDE.
  const shown = { ...info, timeControl: clockText(say, event.settings) ?? info.timeControl };
  const given = SHOWN_DETAILS.flatMap((field) =>
    shown[field] ? say("report.detail", { label: say(`reportLabel.${field}`), value: bold(shown[field]) }) : [],
  );
  const missing = gapLines(say, report);
  const hasPlayerGaps = report.gaps.fideIds.length + report.gaps.federations.length > 0;
  const advice = { name: say("report.missing"), value: clip(lines(...missing), 1024) };
  const file = { name: `${fileStem(event.name)}.trf`, data: await eventTrf(services, actor, report) };
  return {
    content: lines(
      say(missing.length > 0 ? "report.incomplete" : "report.complete", { hasPlayerGaps }),
      reportNotes(say, report),
    ),
    embeds: [
      {
        title: titleOf(event, say("report.title")),
        description: lines(...given),
        fields: missing.length > 0 ? [advice] : [],
      },
    ],
    files: [file, ...missingIdsFile(say, report)],
    buttons: [
      button(ASK_DETAILS({ event: eventId }), say("report.detailsButton"), "primary"),
      button(REPORT({ event: eventId }), say("eventButtons.refresh")),
    ],
  };
}

function detailFields(say: Say, { event, days, details }: ReportForm): TextField[] {
  const field = (id: "city" | "federation" | "arbiters" | "dates" | "timeControl", value: string = ""): TextField => ({
    id,
    label: say(`reportLabel.${id}`),
    description: say(`reportHint.${id}`),
    optional: true,
    maxLength: 1200,
    value,
  });
  return [
    field("city", details.city),
    field("federation", details.federation),
    field("arbiters", details.arbiters?.filter(Boolean).join("; ")),
    ...(event.round > 0 ? [field("dates", datesText(days))] : []),
    ...(event.settings.clock ? [] : [field("timeControl", details.timeControl)]),
  ];
}

export const reportHandlers: Handlers = [
  command({
    name: "club report",
    description: "report.command",
    options: { event: eventOption("eventTerms.eventOption", true) },
    async run(context, { event: typed }): Promise<Message> {
      const { services, actor, place } = context;
      const event = await findEvent(services, actor, { typed, place, directing: true, started: true });
      return reportPanel(context, event.id);
    },
  }),
  command({
    name: "club ids",
    description: "report.idsCommand",
    options: {
      player: playerOption("records.recordOption", "directors"),
      fide: optional(text("report.fideOption", { kind: "word" })),
      federation: optional(text("report.federationOption", { kind: "word" })),
      title: optional(text("report.titleOption", { kind: "word" })),
      national: optional(text("report.nationalOption", { kind: "word" })),
    },
    async run({ services, actor, say }, { player, fide, federation, title, national }): Promise<string> {
      const typed = { fideId: fide, federation, title, nationalId: national };
      const { name, ids, unfit } = await setFederationIds(services, actor, player, typed);
      const line = (field: IdField): string =>
        say("report.detail", { label: say(`reportLabel.${field}`), value: plain(ids[field] ?? say("report.noId")) });
      const named = unfit.map((each) => ({ ...each, name: plain(name) }));
      return lines(bold(name), ...ID_FIELDS.map(line), unfitLine(say, named));
    },
  }),
  updating(REPORT, (context, { event }) => reportPanel(context, event)),
  opening(ASK_DETAILS, async ({ services, actor, say }, { event }) => {
    const form = await getReportForm(services, actor, event);
    return modal(SAVE_DETAILS({ event }), form.event.name, detailFields(say, form));
  }),
  updating(SAVE_DETAILS, async (context, { event }, { fields }) => {
    await inEnglish(context, fields, { dates: "dates", timeControl: "clock" }, (typed) =>
      setReportDetails(context.services, context.actor, event, typed),
    );
    return reportPanel(context, event);
  }),
];
