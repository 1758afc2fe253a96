import type { Say } from "@rookery/words";
import { PALETTE, svgDocument, svgText, toPng } from "./picture.js";
import { shortened, textWidth } from "./picture-text.js";
import { type Column, cellTexts, plainLine, type Table } from "./table.js";

const MARGIN = 28;
const GAP = 22;
const ROW_HEIGHT = 38;
const TEXT_SIZE = 19;
const SMALL_SIZE = 15;
const TITLE_SIZE = 28;
const LEAST_WIDTH = 560;
const MOST_NAME_WIDTH = 320;
/** Beyond these a picture cannot be read, and takes much memory. */
const MOST_ROWS = 100;
const MOST_WIDTH = 4000;
const PODIUM = [PALETTE.accent, "#c9ced6", "#d0925c"];

function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function cellColor({ kind }: Column, text: string): string {
  if (kind === "rank") return PODIUM[Number(text) - 1] ?? PALETTE.muted;
  if (kind === "change")
    return text.startsWith("+") ? PALETTE.good : text.startsWith("-") ? PALETTE.bad : PALETTE.muted;
  if (kind === "game") return /[1WUF+]$/.test(text) ? PALETTE.good : /[=DH]$/.test(text) ? PALETTE.text : PALETTE.muted;
  return kind === "number" ? PALETTE.muted : PALETTE.text;
}

function isBold({ kind }: Column): boolean {
  return kind === "rank" || kind === "points";
}

interface Placed extends Column {
  /** The left edge of a name, and the right edge of anything else. */
  readonly x: number;
}

/** Lays the columns out. Spare width goes to the names. */
function placeColumns(columns: readonly Column[], texts: readonly string[][]): { placed: Placed[]; width: number } {
  const widths = columns.map((column, index) =>
    Math.max(
      textWidth(column.header, SMALL_SIZE, true),
      ...texts.map((cells) => textWidth(cells[index] ?? "", TEXT_SIZE, isBold(column))),
    ),
  );
  const needed = widths.reduce((sum, width) => sum + width + GAP, 2 * MARGIN - GAP);
  const width = Math.ceil(Math.max(needed, LEAST_WIDTH));
  let left = MARGIN;
  const placed = columns.map((column, index) => {
    const start = left;
    left += (widths[index] ?? 0) + GAP + (column.kind === "name" ? width - needed : 0);
    return { ...column, x: Math.round(column.kind === "name" ? start : left - GAP) };
  });
  return { placed, width };
}

function drawText(column: Placed, y: number, text: string, size: number, color: string, bold: boolean): string {
  return text && svgText(column.x, y, text, { size, color, bold, anchor: column.kind === "name" ? "start" : "end" });
}

function layOut(say: Say, whole: Table): { svg: string; width: number } {
  const table = { ...whole, rows: whole.rows.slice(0, MOST_ROWS) };
  const texts = cellTexts(table, say.decimalSign).map((cells) =>
    cells.map((text) => shortened(text, TEXT_SIZE, MOST_NAME_WIDTH)),
  );
  const { placed, width } = placeColumns(table.columns, texts);
  const inner = width - 2 * MARGIN;
  const parts: string[] = [];
  let y = MARGIN;
  function addLine(text: string, size: number, color: string, bold = false): void {
    parts.push(svgText(MARGIN, y + size, shortened(text, size, inner, bold), { size, color, bold }));
    y += Math.round(size * 1.5);
  }

  if (table.title) addLine(plainLine(table.title), TITLE_SIZE, PALETTE.text, true);
  if (table.subtitle) addLine(plainLine(table.subtitle), TEXT_SIZE, PALETTE.muted);
  parts.push(...placed.map((column) => drawText(column, y + 28, column.header, SMALL_SIZE, PALETTE.muted, true)));
  y += ROW_HEIGHT;
  texts.forEach((cells, row) => {
    if (row % 2 === 0) {
      const size = `width="${inner + MARGIN}" height="${ROW_HEIGHT}"`;
      parts.push(`<rect x="${MARGIN / 2}" y="${y}" ${size} rx="6" fill="${PALETTE.panel}"/>`);
    }
    placed.forEach((column, index) => {
      const text = cells[index] ?? "";
      const color = table.rows[row]?.decisive === index ? PALETTE.accent : cellColor(column, text);
      parts.push(drawText(column, y + 26, text, TEXT_SIZE, color, isBold(column)));
    });
    y += ROW_HEIGHT;
  });

  y += MARGIN / 2;
  const notes = [
    ...(whole.rows.length > MOST_ROWS
      ? [say("table.firstRows", { shown: MOST_ROWS, players: whole.rows.length })]
      : []),
    ...table.notes,
    ...(table.rows.some((row) => row.decisive !== undefined) ? [say("table.goldValues")] : []),
  ];
  for (const line of notes.flatMap((note) => wrapped(note, SMALL_SIZE, inner)))
    addLine(line, SMALL_SIZE, PALETTE.muted);
  return { svg: svgDocument(width, y + MARGIN / 2, parts.join("")), width };
}

/** A table as SVG. It shows the first 100 rows. */
export function tableSvg(say: Say, table: Table): string {
  return layOut(say, table).svg;
}

/** The same as PNG. Call it in a worker. */
export function tablePng(say: Say, table: Table): Uint8Array {
  const { svg, width } = layOut(say, table);
  return toPng(svg, Math.min(width, MOST_WIDTH));
}
