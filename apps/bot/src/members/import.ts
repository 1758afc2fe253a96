import { checkDirector } from "@rookery/club/clubs";
import {
  chooseRecords,
  EVERY_SOLE_CANDIDATE,
  type ImportPreview,
  importMembers,
  type Particulars,
  previewImport,
} from "@rookery/club/members";
import { describeListProblem, labelName, type PlainKey, type Say } from "@rookery/words";
import { columnName } from "@rookery/words/entry-list";
import type { APIEmbed, APIEmbedField, APISelectMenuOption } from "discord.js";
import { type ActionId, actionId, type Handlers, updating } from "../discord/actions.js";
import { download } from "../discord/attachments.js";
import { type Attached, command, file, type Option, optional, text, type Values } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, type Message, MOST_OPTIONS, menu, type Row, type Upload } from "../discord/message.js";
import { clip, fitted, plain } from "../discord/text.js";

const SAVE: ActionId<"list"> = actionId("import-members", "list");
const SAME: ActionId<"list"> = actionId("import-same", "list");
const MOST_MEGABYTES = 5;
const SHOWN_ENTRIES = 12;
const SHOWN_WARNINGS = 3;

type ListOptions = { readonly file: Option<Attached> } & Readonly<
  Record<"names" | "ratings" | "sheet" | "encoding", Option<string | undefined>>
>;

/** The options of a command that takes an entry list. */
export const listOptions: ListOptions = {
  file: file("importPreview.fileOption"),
  names: optional(text("importPreview.namesOption")),
  ratings: optional(text("importPreview.ratingsOption")),
  sheet: optional(text("importPreview.sheetOption")),
  encoding: optional(text("importPreview.encodingOption")),
};

export async function previewList(
  context: Context,
  options: Values<ListOptions>,
  forTeams: boolean = false,
): Promise<ImportPreview> {
  const { services, actor, language } = context;
  const { file, names: nameColumn, ratings: ratingColumn, sheet, encoding } = options;
  await checkDirector(services, actor);
  const bytes = await download(context, file, MOST_MEGABYTES);
  return previewImport(services, actor, bytes, { nameColumn, ratingColumn, sheet, encoding, language, forTeams });
}

type ListedEntry = ImportPreview["entries"][number];

function particulars(say: Say, player: Particulars): string {
  const { name, rating, club, federation, memberId, fideId, nationalId, lichess } = player;
  const ids = [
    memberId && say("records.memberNumber", { id: memberId }),
    fideId && say("importPreview.fideId", { id: fideId }),
    nationalId && say("importPreview.nationalId", { id: nationalId }),
  ];
  const parts = [rating ?? say("common.unrated"), club, federation, ...ids, lichess];
  return `${name} (${parts.filter(Boolean).join(", ")})`;
}

function entryLine(say: Say, { name, rating, status, record }: ListedEntry): string {
  const unrated = say("common.unrated");
  const recordName = record?.name ?? name;
  const values = { renamed: recordName !== name, recordName, before: record?.rating ?? unrated };
  return `${name} · ${rating ?? unrated} · ${say(`importPreview.${status}`, values)}`;
}

function doubtLines(say: Say, { entries }: ImportPreview): string[] {
  return entries
    .filter(({ status }) => status === "namesake")
    .map(({ listed, candidates }) => {
      const records = say.list(candidates.map((each) => particulars(say, each)));
      return say("importPreview.doubt", { listed: particulars(say, listed), records });
    });
}

function warningLines(say: Say, { warnings }: ImportPreview): string[] {
  return warnings.map(({ problem, row }) => describeListProblem(say, problem, row));
}

/** Those that change a record, or give it another name, come first. */
function notableFirst(entries: readonly ListedEntry[]): readonly ListedEntry[] {
  const isNotable = ({ status, record, name }: ListedEntry): number =>
    Number(status === "changed" || (record !== null && record.name !== name));
  return entries.length > SHOWN_ENTRIES ? entries.toSorted((one, other) => isNotable(other) - isNotable(one)) : entries;
}

/** A menu in which any number can be ticked. */
export function tickRow(id: string, placeholder: string, all: readonly APISelectMenuOption[]): Row {
  const options = all.slice(0, MOST_OPTIONS);
  return [{ ...menu(id, placeholder, options), min_values: 0, max_values: options.length }];
}

/** Asks which of the doubtful rows are players whom the club has. Where there are too many, one tick stands for all. */
export function sameRow(say: Say, id: string, { entries }: ImportPreview): Row {
  const options = entries.flatMap(({ listed, candidates }) =>
    candidates.map((each) => ({
      label: particulars(say, listed),
      description: say("importPreview.isRecord", { record: particulars(say, each) }),
      value: each.key,
      default: each.chosen,
    })),
  );
  const single = entries.filter(({ candidates }) => candidates.length === 1);
  const isAll = single.every(({ playerId }) => playerId !== null);
  const all = {
    label: say("importPreview.allSoleCandidates", { count: single.length }),
    value: EVERY_SOLE_CANDIDATE,
    default: isAll,
  };
  const needsAll = options.length > MOST_OPTIONS && single.length > 0;
  return tickRow(id, say("importPreview.tickKnown"), needsAll ? [all, ...options] : options);
}

/** "junior (12), women (8)", as one line or none. */
function labelLines(say: Say, { labels }: ImportPreview): string[] {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts.size > 0
    ? [Array.from(counts, ([label, count]) => `${labelName(say, label)} (${count})`).join(", ")]
    : [];
}

export function describeImport(say: Say, preview: ImportPreview): APIEmbed {
  const { entries, columns, ignoredColumns } = preview;
  const dropped = ignoredColumns.map((header) => columnName(say, header)).join(", ");
  function field(heading: PlainKey, lines: readonly string[], most: number, longest: number): APIEmbedField[] {
    const more = lines.length > most ? [say("common.andMore", { count: lines.length - most })] : [];
    const value = [...lines.slice(0, most).map((line) => plain(clip(line, longest))), ...more].join("\n");
    return lines.length > 0 ? [{ name: say(heading), value: clip(value, 640) }] : [];
  }
  const shown = notableFirst(entries)
    .slice(0, SHOWN_ENTRIES)
    .map((entry) => plain(clip(entryLine(say, entry), 120)));
  const fresh = entries.filter(({ status }) => status === "new" || status === "namesake").length;
  const read = columns.map(
    (column) =>
      `${clip(columnName(say, column.header), 30)} → ${say(`listColumns.${column.isOfficial ? "official" : column.field}`)}`,
  );
  return {
    title: say("importPreview.title", { count: entries.length, fresh, known: entries.length - fresh }),
    description: fitted(say, shown, 1500, entries.length),
    fields: [
      ...field("importPreview.doubtsHeading", doubtLines(say, preview), SHOWN_WARNINGS, 200),
      ...field("importPreview.columnsHeading", read, 8, 60),
      ...field("labels.imported", labelLines(say, preview), 1, 200),
      ...field("importPreview.droppedHeading", dropped ? [dropped] : [], 1, 300),
      ...field("importPreview.warningsHeading", warningLines(say, preview), SHOWN_WARNINGS, 200),
    ],
    footer: { text: say("importPreview.unsaved") },
  };
}

/** The whole preview, when the embed cannot hold it. */
export function importFiles(say: Say, preview: ImportPreview): Upload[] {
  const { entries } = preview;
  const [doubts, warnings] = [doubtLines(say, preview), warningLines(say, preview)];
  if (entries.length <= SHOWN_ENTRIES && Math.max(warnings.length, doubts.length) <= SHOWN_WARNINGS) return [];
  const all = [...doubts, ...warnings, ...entries.map((entry) => entryLine(say, entry))];
  return [{ name: "preview.txt", data: `${all.join("\n")}\n` }];
}

function previewMessage(say: Say, preview: ImportPreview): Message {
  const list = preview.id;
  const save = button(SAVE({ list }), say("importPreview.saveButton"), "success");
  return {
    embeds: [describeImport(say, preview)],
    files: importFiles(say, preview),
    rows: [sameRow(say, SAME({ list }), preview), [save]],
  };
}

export const listImportHandlers: Handlers = [
  command({
    name: "club import",
    description: "importPreview.command",
    options: listOptions,
    run: async (context, options) => previewMessage(context.say, await previewList(context, options)),
  }),
  updating(SAME, async ({ services, actor, say }, { list }, { picked }) =>
    previewMessage(say, await chooseRecords(services, actor, list, picked)),
  ),
  updating(SAVE, async ({ services, actor, say }, { list }) => {
    const { players } = await importMembers(services, actor, list);
    const namesakes = players.some(({ status }) => status === "namesake");
    return say("importPreview.saved", { count: players.length, namesakes });
  }),
];
