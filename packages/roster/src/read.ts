import { stripVTControlCharacters } from "node:util";
import { decodeText, isEncoding } from "@rookery/text";
import { excerpt, RosterError } from "./error.js";
import { mergeEntries } from "./merge.js";
import { MOST_COLUMNS, type Roster, type RosterOptions, type RosterWarning, type Warn } from "./model.js";
import { chooseSheet } from "./sheets.js";
import { readTable } from "./table/table.js";
import { type Grid, toGrid } from "./text.js";
import { isTrf, readTrfRoster } from "./trf.js";

const MOST_MEGABYTES = 5;

/** By a file's first bytes: xlsx and ods are zipped, and xls is not. */
const WORKBOOK_CONTAINERS: Readonly<Record<string, "zip" | "binary">> = { "504b03": "zip", d0cf11: "binary" };

/** What people send in place of a list, by how it starts. */
const BINARY_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF/, "pdf"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s, "picture"],
];
const TEXT_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\{\\rtf/, "rtf"],
  [/^\s*\[\w+ "/, "pgn"],
  [/^\s*(\[\s*[{["]|\{\s*")/, "json"],
  [/(?:(?![\s\0])\p{Cc}[^\n]{0,80}){6}/u, "binary"],
];

function refuseOthers(start: string, formats: typeof TEXT_FORMATS): void {
  const [, format] = formats.find(([pattern]) => pattern.test(start)) ?? [];
  if (format) throw new RosterError("unsupported-format", { reason: "otherFormat", format });
}

/** With `\n` line ends. A guessed encoding is named, so that a person can check it. */
function toText(bytes: Buffer, { encoding, language }: RosterOptions, warn: Warn): string {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new RosterError("unknown-encoding", { reason: "unknownEncoding", text: excerpt(encoding) });
  const { text, guess } = decodeText(bytes, encoding, language);
  if (guess || text.includes("\uFFFD")) {
    warn("guessed-encoding", null, { reason: "guessedEncoding", encoding: guess ?? encoding ?? "UTF-8" });
  }
  return text.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, "\n");
}

async function read(bytes: Buffer, options: RosterOptions, warn: Warn): Promise<Omit<Roster, "warnings"> | Roster> {
  const fromGrid = (format: Roster["format"], { rows, commas }: Grid): Omit<Roster, "warnings"> => {
    const cut = rows.find(({ isCut }) => isCut);
    if (cut) throw new RosterError("file-too-large", { reason: "tooManyColumns", row: cut.number, most: MOST_COLUMNS });
    const { entries, ...table } = readTable(rows, commas, options, warn);
    return { format, players: mergeEntries(entries, warn), ...table, tournament: null };
  };
  const container = WORKBOOK_CONTAINERS[bytes.toString("hex", 0, 3)];
  if (container) {
    // Loading the readers of workbooks and markup takes longer than reading a plain list.
    const { readWorkbook } = await import("./files/workbook.js");
    return fromGrid("workbook", chooseSheet(await readWorkbook(bytes, container), options.sheet, warn));
  }
  refuseOthers(bytes.toString("latin1", 0, 16), BINARY_FORMATS);
  const text = toText(bytes, options, warn);
  refuseOthers(stripVTControlCharacters(text.slice(0, 2000)), TEXT_FORMATS);
  if (isTrf(text)) return readTrfRoster(text, options.year);
  if (/^\s*<(\?xml|!doctype|!--|html|head|meta|body|table|div|style)\b/i.test(text)) {
    const { readMarkupTables } = await import("./files/markup.js");
    const isXml = /^\s*<\?xml/.test(text) && !/<html/i.test(text);
    return fromGrid("workbook", chooseSheet(readMarkupTables(text, isXml), options.sheet, warn));
  }
  return fromGrid("text", toGrid(text));
}

/**
 * Reads an entry list in any of the forms of docs/entry-lists.md, whatever its file is called. Throws `RosterError`.
 * A long list takes seconds: read it in a worker.
 */
export async function readRoster(input: Uint8Array | string, options: RosterOptions = {}): Promise<Roster> {
  const bytes =
    typeof input === "string" ? Buffer.from(input) : Buffer.from(input.buffer, input.byteOffset, input.length);
  if (bytes.length > MOST_MEGABYTES * 2 ** 20) {
    throw new RosterError("file-too-large", { reason: "fileTooLarge", most: MOST_MEGABYTES });
  }
  const warnings: RosterWarning[] = [];
  const roster = await read(bytes, options, (code, row, problem) => warnings.push({ code, row, problem }));
  if (roster.players.length === 0) {
    throw new RosterError("no-players", { reason: "noPlayers" });
  }
  warnings.push(...("warnings" in roster ? roster.warnings : []));
  return { ...roster, warnings: warnings.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) };
}
