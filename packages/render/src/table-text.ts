import stringWidth from "string-width";
import { cellTexts, plainLine, type Table } from "./table.js";

function widthOf(text: string): number {
  // Measuring graphemes is slow, and most cells are digits.
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A table in aligned columns, for a terminal. */
export function tableText(table: Table): string {
  const grid = [table.columns.map((column) => column.header), ...cellTexts(table, ".")];
  const widths = table.columns.map((_, index) =>
    grid.reduce((most, cells) => Math.max(most, widthOf(cells[index] ?? "")), 0),
  );
  const lines = grid.map((cells) =>
    cells
      .map((text, index) => {
        const padding = " ".repeat((widths[index] ?? 0) - widthOf(text));
        return table.columns[index]?.kind === "name" ? text + padding : padding + text;
      })
      .join("  ")
      .trimEnd(),
  );
  return [[table.title, table.subtitle].map(plainLine).filter(Boolean), lines, table.notes]
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n");
}
