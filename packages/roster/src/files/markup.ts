import { Parser } from "htmlparser2";
import { MOST_COLUMNS, type Row, type Sheet } from "../model.js";
import { countingRows } from "./cell.js";

type Attributes = Readonly<Record<string, string>>;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function withLocalNames(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [localName(name), value]));
}

const TABLES: ReadonlySet<string> = new Set(["table", "Worksheet"]);
const ROWS: ReadonlySet<string> = new Set(["tr", "table-row", "Row"]);
const CELLS: ReadonlySet<string> = new Set(["td", "th", "table-cell", "covered-table-cell", "Cell"]);
const UNSHOWN: ReadonlySet<string> = new Set(["annotation", "Comment", "script", "style"]);
const SPACES: ReadonlySet<string> = new Set(["br", "p", "s", "tab", "line-break", "div"]);

/**
 * The tables of OpenDocument, of Excel's 2003 XML, or of HTML, which sites often hand out under the name `.xls`.
 * hucre is not asked: it lacks the second, drops OpenDocument's grouped rows, and keeps entities such as `&eacute;`.
 */
export function readMarkupTables(markup: string, xmlMode: boolean): Sheet[] {
  const sheets: { name: string; rows: Row[] }[] = [];
  const toRows = countingRows();
  let cells: string[] = [];
  let cell: { text: string; attributes: Attributes } | undefined;
  let [number, rowCount, column, unshown] = [0, 1, 0, 0];
  const open = (tag: string, attributes: Attributes): void => {
    if (TABLES.has(tag)) {
      sheets.push({ name: attributes.name ?? attributes.Name ?? `Table ${sheets.length + 1}`, rows: [] });
      [number, rowCount] = [0, 1];
    } else if (ROWS.has(tag)) {
      number = Number(attributes.Index) || number + rowCount;
      [cells, column, rowCount] = [[], 0, Number(attributes["number-rows-repeated"]) || 1];
    } else if (CELLS.has(tag)) cell = { text: "", attributes };
    else if (UNSHOWN.has(tag)) unshown++;
    else if (SPACES.has(tag) && cell) cell.text += " ";
  };
  const close = (tag: string): void => {
    if (UNSHOWN.has(tag)) unshown--;
    else if (ROWS.has(tag)) sheets.at(-1)?.rows.push(...toRows(number, cells.splice(0)));
    else if (CELLS.has(tag) && cell) {
      const { Index, colspan, MergeAcross, "number-columns-repeated": repeats } = cell.attributes;
      // All that lies past the limit lands in one column, which is enough to have the sheet refused.
      const start = Math.min(MOST_COLUMNS, Math.max(0, Number(Index) - 1 || column));
      column = Math.min(MOST_COLUMNS + 1, start + (Number(repeats ?? colspan) || Number(MergeAcross) + 1 || 1));
      const end = repeats ? column : Math.min(column, start + 1);
      for (let at = start; at < end && cell.text !== ""; at++) cells[at] = cell.text;
      cell = undefined;
    }
  };
  new Parser(
    {
      onopentag: (tag, attributes) => open(localName(tag), withLocalNames(attributes)),
      onclosetag: (tag) => close(localName(tag)),
      ontext(content): void {
        if (cell && unshown === 0) cell.text += content;
      },
    },
    { xmlMode },
  ).end(markup);
  return sheets;
}
