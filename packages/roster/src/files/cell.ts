import { stripVTControlCharacters } from "node:util";
import { RosterError } from "../error.js";
import { MOST_COLUMNS, type Row } from "../model.js";

const MOST_CHARACTERS = 500;
const MOST_CELLS = 5_000_000;

/** A cell as a person sees it: composed accents, single spaces, nothing invisible, no spreadsheet guard. */
function cleanCell(raw: string): string {
  let text = raw.length > MOST_CHARACTERS ? raw.trim().slice(0, MOST_CHARACTERS) : raw;
  if (/[^ -~]/.test(text)) {
    text = stripVTControlCharacters(text)
      .replace(/[\uFEFF\u200B\u200E\u200F\u2060\u00AD\u202A-\u202E\u2066-\u2069\p{Cs}]/gu, "")
      .replace(/[\s\p{Cc}]/gu, " ")
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
      .normalize("NFC");
  }
  return text
    .replace(/ {2,}/g, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[=+\-@]|\d+$)/, "");
}

/** A cleaned row, or none if it is empty or only a ruler. */
export function toRows(number: number, raw: readonly (string | undefined)[]): Row[] {
  const cells = Array.from(raw.slice(0, MOST_COLUMNS), (cell) => (cell ? cleanCell(cell) : ""));
  const isCut = raw.slice(MOST_COLUMNS).some((cell) => cell?.trim());
  return cells.some((cell) => /[^\s\-=_+:|*~.,;─-╿]/.test(cell)) || isCut ? [{ number, cells, isCut }] : [];
}

/** A `toRows` for one workbook, which counts its cells: a few bytes can stand for a whole row of them. */
export function countingRows(): typeof toRows {
  let count = 0;
  return (number, raw) => {
    count += raw.length;
    if (count <= MOST_CELLS) return toRows(number, raw);
    throw new RosterError("file-too-large", { reason: "tooManyCells" });
  };
}
