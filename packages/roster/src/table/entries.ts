import type { RosterProblem } from "../error.js";
import { excerpt } from "../error.js";
import type { Details, Official, RosterPlayer, Row, Warn } from "../model.js";
import { isBlank, readDetails } from "./details.js";
import { CHESS_TITLE } from "./guess.js";
import { filled } from "./header.js";
import { type Column, isListHeading, type Trait } from "./headings.js";
import { readGrouping } from "./labels.js";
import { isRead, type Layout } from "./layout.js";
import { isFurniture, isNote } from "./notes.js";
import { readOfficial } from "./official.js";
import { fitsRating, isRating, readRating } from "./rating.js";

/** One row's player, before repeats are merged. */
export interface Entry {
  readonly row: number;
  readonly name: string;
  /** Undefined when the row says nothing of it. */
  readonly rating: number | null | undefined;
  readonly official: Official;
  readonly details: Details & Pick<RosterPlayer, "section" | "board" | "labels">;
  readonly traits: readonly { readonly kind: Trait; readonly column: number; readonly value: string }[];
  /** When a form was sent, in a form that sorts, if the file tells. */
  readonly sent?: number | undefined;
}

const LONGEST_NAME = 100;
const TRAITS: ReadonlySet<string> = new Set<Trait>(["birth", "email", "phone", "personal", "number"]);
/** Headings of what may change for one player from one day to the next. */
const PASSING = /comment|note|remark|paid|fee|owed|amount|status|bye/i;

function joinName(columns: readonly Column[], cells: readonly string[]): string {
  const parts = columns.map(({ index }) => cells[index] ?? "").filter((part) => !/^[-–—.]?$/.test(part));
  // People type their whole name into "Name", and then their surname again.
  const [first = "", second] = parts;
  if (parts.length === 2 && first.endsWith(` ${second}`) && columns[0]?.role === "name") return first;
  return parts.join(" ").replace(/[\s,;]+$/, "");
}

/** `FM Ann Lee` is Ann Lee, but `IM Ji` may be a name. */
function withoutTitle(written: string): { name: string; title?: string } {
  const [first = "", ...rest] = written.split(" ");
  return CHESS_TITLE.test(first) && rest.length > 1 ? { name: rest.join(" "), title: first } : { name: written };
}

/** Mends a line typed with a comma too many and no quotes: `Lee, Ann,1850` or `Ann Lee,1,850`. */
function mend(row: Row, layout: Layout, width: number, warn: Warn): readonly string[] {
  const [name] = layout.name;
  const at = layout.ratings[0]?.index;
  if (!name || row.cells.length <= width) return row.cells;
  const join = (cells: readonly string[], index: number, glue: string): string[] =>
    cells.toSpliced(index, 2, `${cells[index]}${glue}${cells[index + 1]}`);
  let cells = row.cells;
  const isSplitNumber = (index: number): boolean => /^[1-3],\d{3}(\.\d+)?$/.test(`${cells[index]},${cells[index + 1]}`);
  const shifted =
    at !== undefined && at > name.index
      ? !fitsRating(cells[at] ?? "") && !isSplitNumber(at) && (fitsRating(cells[at + 1] ?? "") || isSplitNumber(at + 1))
      : name.index === width - 1;
  const following = cells[name.index + 1] ?? "";
  if (shifted && layout.name.length === 1 && /^\p{L}[^\d@]*$/u.test(following)) {
    cells = join(cells, name.index, ", ");
  }
  if (at !== undefined && cells.length > width && isSplitNumber(at)) cells = join(cells, at, ",");
  if (filled({ cells: cells.slice(width) }).length > 0) warn("uneven-row", row.number, { reason: "extraCells" });
  return cells;
}

function rowRating(layout: Layout, cells: readonly string[], row: number, name: string, warn: Warn): Entry["rating"] {
  const readings = layout.ratings.map(({ index }) => ({ cell: cells[index] ?? "", ...readRating(cells[index] ?? "") }));
  const reading =
    readings.find(({ value }) => typeof value === "number") ??
    readings.find(({ quality }) => quality === "unreadable") ??
    readings.find(({ value }) => value === null);
  if (!reading) return undefined;
  // An email address in the wrong column is not quoted back.
  const isAddress = reading.cell.includes("@");
  const cell = { name, isAddress, text: isAddress ? "" : excerpt(reading.cell) };
  if (reading.quality === "doubtful")
    warn("doubtful-rating", row, { reason: "doubtfulRating", ...cell, rating: reading.value ?? 0 });
  if (reading.quality === "unreadable") warn("unreadable-rating", row, { reason: "unreadableRating", ...cell });
  return reading.value;
}

/** Only dates that start with the year, and a workbook's day numbers, sort without a guess. */
function sentAt(cell: string): number | undefined {
  if (/^\d{5}\.\d+$/.test(cell)) return Number(cell);
  return /^\d{4}[-/]\d\d?[-/]\d\d?[ T]\d/.test(cell)
    ? Date.parse(cell.replace(/ (GMT|[A-Z]{3,4}\b).*/, "")) || undefined
    : undefined;
}

/** Why a row is no player; null where that needs no warning, and undefined for a player. */
function reasonToSkip(row: Row, name: string, apart: boolean): RosterProblem | null | undefined {
  const texts = filled(row);
  const [first = ""] = texts;
  const alone = texts.length === 1;
  if (isFurniture(name))
    return alone || /total/i.test(name) ? null : { reason: "notTakenForName", text: excerpt(name) };
  if (isFurniture(first) && /^[\d.,]*$/.test(name)) return null;
  if (alone && isListHeading(name)) return null;
  if (name === "") return alone && first === row.cells[0] && !isRating(first) ? null : { reason: "noName" };
  if (name.length > LONGEST_NAME) return { reason: "longName", most: LONGEST_NAME };
  if (!/[\p{L}\p{So}]/u.test(name) || texts.every((text) => /^[([].*[)\]]$/.test(text)))
    return { reason: "notAName", text: excerpt(name) };
  if (/^\S+@\S+\.\w+$/.test(name)) return { reason: "addressAsName" };
  return alone && isNote(name, apart) ? { reason: "titleOrNote", text: excerpt(name) } : undefined;
}

/** `width` is the number of headings, where a comma may have split a cell. */
export function readEntries(
  rows: readonly Row[],
  layout: Layout,
  width: number,
  year: number | undefined,
  warn: Warn,
): Entry[] {
  const stamp = layout.all.find(({ role }) => role === "timestamp");
  const isNickname = ({ role, rank }: Column): boolean => role === "name" && rank <= 0;
  // A form's answers change when it is sent again. In any other list, another section or school year is another player.
  const tellsApart = (column: Column): boolean =>
    column.role === "other" && !stamp && !PASSING.test(column.header) && !isRead(layout, column);
  const traitColumns = [
    ...layout.all.filter(({ role }) => TRAITS.has(role) && !(stamp && role === "number")),
    ...layout.all.filter((each) => isNickname(each) || tellsApart(each)).map((each) => ({ ...each, role: "personal" })),
  ];
  const entries: Entry[] = [];
  for (const [order, row] of rows.entries()) {
    const cells = mend(row, layout, width, warn);
    const { name, ...titled } = withoutTitle(joinName(layout.name, cells) || joinName(layout.spareName, cells));
    const gapAfter = (rows[order + 1]?.number ?? Infinity) > row.number + 1;
    const gapBefore = (rows[order - 1]?.number ?? -1) < row.number - 1;
    const apart = (entries.length === 0 && (gapAfter || name.includes(" "))) || (gapBefore && name.includes(" "));
    const reason = reasonToSkip(row, name, apart);
    if (reason) warn("skipped-row", row.number, reason);
    if (reason !== undefined) continue;
    const rating = rowRating(layout, cells, row.number, name, warn);
    const details = {
      ...titled,
      ...readGrouping(layout.grouping, cells, year),
      ...readDetails(layout.details, cells, row.number, warn),
    };
    entries.push({
      row: row.number,
      name,
      rating,
      official: readOfficial(layout.official, cells, details),
      details,
      traits: traitColumns
        .map(({ role, index }) => ({ kind: role as Trait, column: index, value: cells[index] ?? "" }))
        .filter(({ value }) => !isBlank(value)),
      sent: stamp && sentAt(cells[stamp.index] ?? ""),
    });
  }
  return entries;
}
