import { RosterError } from "../error.js";
import type { Roster, RosterColumn, RosterOptions, Row, Warn } from "../model.js";
import { type Entry, readEntries } from "./entries.js";
import { guessColumns } from "./guess.js";
import { filled, findHeader, findLateHeader, type Header, headerScore, ROWS_SEARCHED } from "./header.js";
import { type Column, isListHeading, readHeading } from "./headings.js";
import { fieldOf } from "./labels.js";
import { findLayout, isRead, type Layout } from "./layout.js";
import { LIST_HEADERS, listRows } from "./list.js";
import { isNote } from "./notes.js";
import { fitsRating, isRating, readRating } from "./rating.js";

export interface Table extends Pick<Roster, "columns" | "ignoredColumns" | "ratingColumns"> {
  readonly entries: readonly Entry[];
}

interface Section {
  readonly headers: readonly string[];
  readonly rows: Row[];
}

/** A list printed in several blocks side by side is read block by block. */
function blocks({ headers, rows }: Section): Section[] {
  const name = headers.findIndex(isListHeading);
  const period = headers.indexOf(headers[name] ?? "", name + 1) - name;
  const repeats =
    name >= 0 &&
    period > 1 &&
    headers.every((header, column) => column < period || header === headers[column - period]);
  if (!repeats) return [{ headers, rows }];
  return Array.from({ length: Math.ceil(headers.length / period) }, (_, block) => ({
    headers: headers.slice(0, period),
    rows: rows
      .map(({ number, cells }) => ({ number, cells: cells.slice(block * period, (block + 1) * period) }))
      .filter((row) => filled(row).length > 0),
  }));
}

/** The header may come again on each page, or with other columns for another section. */
function sections(headers: readonly string[], rows: readonly Row[]): Section[] {
  const known = new Set(headers.filter((header) => readHeading(header)).map((header) => header.toLowerCase()));
  let current: Section = { headers, rows: [] };
  const found = [current];
  for (const row of rows) {
    const repeated = row.cells.filter((cell) => known.has(cell.toLowerCase())).length;
    if (repeated === 0 || repeated < Math.min(2, known.size) || headerScore(row.cells) === 0) current.rows.push(row);
    else if (row.cells.join().toLowerCase() !== current.headers.join().toLowerCase()) {
      current = { headers: row.cells, rows: [] };
      found.push(current);
    }
  }
  return found.flatMap(blocks).filter((section) => section.rows.length > 0);
}

/** Sorting a sheet may carry its headings down among the players. */
function playersAbove(rows: readonly Row[], { cells: headers, end }: Header): Row[] {
  const above = rows.slice(0, end);
  const name = headers.findIndex(isListHeading);
  const rating = headers.findIndex((header) => readHeading(header)?.role === "rating");
  const isPlayer = ({ cells }: Row): boolean =>
    isRating(cells[rating] ?? "") && !isNote(cells[name] ?? "", true) && !readHeading(cells[name] ?? "");
  const isUnbroken = rows[end]?.number === (rows[0]?.number ?? 0) + end;
  return name >= 0 && isUnbroken && above.filter(isPlayer).length * 2 > above.length ? above : [];
}

function refuseLateHeader(rows: readonly Row[]): void {
  const row = findLateHeader(rows)?.number;
  if (row === undefined) return;
  throw new RosterError("late-headings", { reason: "lateHeadings", row, most: ROWS_SEARCHED });
}

/** A table with no known heading. Its first row is a header all the same if it has a word above the ratings. */
function unheaded(all: readonly Row[], warn: Warn): Section {
  // Labels with their values may stand above the list, with an empty row between.
  const gap = all.slice(0, 9).findIndex((row, index) => index > 0 && row.number > (all[index - 1]?.number ?? 0) + 1);
  const above = all.slice(0, Math.max(0, gap));
  const isPreamble =
    above.some((row) => isNote(filled(row)[0] ?? "", true)) && !above.some((row) => row.cells.some(isRating));
  if (isPreamble) warn("skipped-row", null, { reason: "titleRows", row: all[gap]?.number ?? 0 });
  const rows = isPreamble ? all.slice(gap) : all;
  const start = rows.findIndex((row) => filled(row).length > 1);
  const cells = rows[start]?.cells ?? [];
  const body = rows.slice(start + 1);
  const rating = cells[guessColumns(body, cells.length).findIndex((heading) => heading?.role === "rating")] ?? "";
  const isHeader = !fitsRating(rating) && readRating(rating).value === null && /^\p{L}/u.test(rating);
  return isHeader ? { headers: cells, rows: body } : { headers: [], rows: [...rows] };
}

function report(layout: Layout): Omit<Table, "entries"> {
  const { all, name, ratings, ratingChoices, official, details } = layout;
  const isOfficial = ({ index }: { index: number }): boolean => official.some((column) => column.index === index);
  const more = ratingChoices.filter(
    (column) => isOfficial(column) && !ratings.some(({ index }) => index === column.index),
  );
  const kept = layout.grouping.flatMap((column) => {
    const role = fieldOf(column);
    return role ? { ...column, role } : [];
  });
  const isDropped = (column: Column): boolean =>
    !isRead(layout, column) && !kept.some(({ index }) => index === column.index);
  return {
    columns: [...name, ...ratings, ...more, ...details, ...kept].map(({ index, header, role }) => ({
      header,
      field: role as RosterColumn["field"],
      ...(isOfficial({ index }) && { isOfficial: true }),
    })),
    ignoredColumns: all.filter(isDropped).map(({ header }) => header),
    ratingColumns: ratingChoices.map(({ header }) => header),
  };
}

export function isList(rows: readonly Row[]): boolean {
  const places = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  return places.size <= 1;
}

/** The entries of a grid. With `commas`, a row longer than its header may have had a cell split. */
export function readTable(rows: readonly Row[], commas: boolean, options: RosterOptions, warn: Warn): Table {
  const list = isList(rows);
  const header = list ? undefined : findHeader(rows);
  if (!header && !list) refuseLateHeader(rows);
  let parts: Section[];
  if (list) parts = [{ headers: LIST_HEADERS, rows: listRows(rows, warn) }].filter((part) => part.rows.length > 0);
  else if (header) parts = sections(header.cells, [...playersAbove(rows, header), ...rows.slice(header.end + 1)]);
  else parts = [unheaded(rows, warn)];
  const tables = parts.map(({ headers, rows: body }): Table => {
    const layout = findLayout(headers, body, options, warn);
    if (headers.length === 0 && layout.all.length > layout.ratings.length + 1 && !options.nameColumn) {
      const columns = layout.name.map((column) => column.header);
      warn("guessed-column", null, { reason: "noHeadings", columns });
    }
    const width = commas && !list && headers.length > 0 ? headers.length : Infinity;
    return { ...report(layout), entries: readEntries(body, layout, width, options.year, warn) };
  });
  const entries = tables.flatMap((table) => table.entries);
  const none = { columns: [], ignoredColumns: [], ratingColumns: [] };
  return { ...(list ? none : (tables[0] ?? none)), entries };
}
