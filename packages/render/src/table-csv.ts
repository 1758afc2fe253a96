import { stringify } from "csv-stringify/sync";
import { type Cell, plainLine, type Table } from "./table.js";

/** Where lists are split at semicolons, a spreadsheet starts a new cell after one, even inside quotes. */
const FORMULA_START = /(^|;)(?=[\s"\p{Cf}]*[=+\-@＝＋－＠])/gu;

function safeCell(cell: Cell): Cell {
  return typeof cell === "string" ? plainLine(cell).replace(FORMULA_START, "$1'") : cell;
}

/**
 * The header and rows as CSV, with the byte-order mark that Excel needs. Text that could pass for a formula gets a `'`.
 * Where numbers have a decimal comma, spreadsheets expect semicolons between the cells.
 */
export function tableCsv({ columns, rows }: Table, decimalSign: string = "."): string {
  const records = [columns.map((column) => column.header), ...rows.map((row) => row.cells)];
  return stringify(
    records.map((cells) => cells.map(safeCell)),
    {
      bom: true,
      record_delimiter: "windows",
      quoted_match: /;/,
      delimiter: decimalSign === "," ? ";" : ",",
      cast: { number: (value) => String(value).replace(".", decimalSign) },
    },
  );
}
