/** A number stays a number in a spreadsheet. Null is an empty cell. */
export type Cell = string | number | null;

export interface Column {
  readonly header: string;
  /** `name` is people's text, set to the left; `game` is a crosstable cell; `change` shows its sign. */
  readonly kind: "rank" | "name" | "points" | "number" | "change" | "game";
  /** Its numbers have two decimals or none. */
  readonly isMoney?: boolean;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** The column whose tie-break settled this row's place. */
  readonly decisive?: number;
}

/** A table as plain data, to be shown as text, CSV or a picture. Page it by slicing `rows`. */
export interface Table {
  readonly title: string;
  readonly subtitle: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
}

/** Users' text on one line, with nothing that could steer a terminal or reverse the text around it. */
export function plainLine(text: string): string {
  return text
    .replace(/\s/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .trim();
}

function decimalsOf(value: number, isMoney: boolean): number {
  return Number.isInteger(value) ? 0 : !isMoney && Math.round(value * 100) % 10 === 0 ? 1 : 2;
}

/** Every cell as text, with as many decimals down a column as its longest number needs. */
export function cellTexts({ columns, rows }: Table, decimalSign: string): string[][] {
  const decimals = columns.map(({ isMoney = false }, index) =>
    rows.reduce((most, { cells }) => {
      const cell = cells[index];
      return typeof cell === "number" ? Math.max(most, decimalsOf(cell, isMoney)) : most;
    }, 0),
  );
  return rows.map(({ cells }) =>
    cells.map((cell, index) => {
      if (typeof cell !== "number") return plainLine(cell ?? "");
      const sign = columns[index]?.kind === "change" && cell > 0 ? "+" : "";
      return sign + cell.toFixed(decimals[index]).replace(".", decimalSign);
    }),
  );
}
