import { excerpt } from "../error.js";
import { federationOfCountry } from "../federation.js";
import type { Detail, Warn } from "../model.js";
import type { Column } from "./headings.js";

const NOTHING =
  /^(0+|[-–—?./x]+|n\/?a|none|null|no|unknown|tb[acd]|new|pending|keine?|nein|aucune?|non|ningun[oa]|#.*[!?A])$/i;

/** FIDE's letters of old, and the French and Spanish ones. A capital M or F is more likely Monsieur, or a sex. */
const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    GM: ["g", "G", "GMI"],
    IM: ["m", "i", "MI"],
    FM: ["f", "MF"],
    CM: ["c"],
    WGM: ["WG", "GMF"],
    WIM: ["WM", "WI", "MIF"],
    WFM: ["WF", "MFF"],
    WCM: ["WC"],
  }).flatMap(([title, spellings]) => spellings.map((spelling) => [spelling, title] as const)),
);
const NO_CHESS_TITLE = /^(m|mrs?|ms|mx|miss|dr|prof|herr|frau|mme|mlle|sra?|.{5,})\.?$/i;

function readTitle(cell: string): string | undefined {
  if (/^[WA]?(GM|IM|FM|CM|NM|LM)$/i.test(cell)) return cell.toUpperCase();
  return OTHER_SPELLINGS.get(cell) ?? OTHER_SPELLINGS.get(cell.toUpperCase());
}

export function isBlank(cell: string): boolean {
  return cell === "" || NOTHING.test(cell);
}

function readId(cell: string): string | undefined {
  const id = cell.replace(/^https?:.*[/=?](?=\w+$)/, "").replace(/^(\d+)[.,]0{1,2}$/, "$1");
  if (/^\d{1,3}([,. '’]\d{3})+$/.test(id)) return id.replace(/\D/g, "");
  const [, digits] = /^\d[.,](\d+)e\+?\d+$/i.exec(id) ?? [];
  if (digits === undefined) return id;
  // An exponent is harmless only while every digit is still written.
  const whole = String(Number(id.replace(",", ".")));
  return /^\d{1,15}$/.test(whole) && whole.length <= digits.length + 1 ? whole : undefined;
}

/** Under `Land` or `Federation`, two letters may as well be a region's. */
const COUNTRY_HEADING = /country|nation|pays|pa[ií]s/i;

function readFederation(cell: string, header: string): string {
  if (/^[a-z]{3}\.?$/i.test(cell)) return cell.slice(0, 3).toUpperCase();
  return (COUNTRY_HEADING.test(header) && federationOfCountry(cell)) || cell;
}

function read(field: Detail, cell: string, header: string): [Detail, string | undefined] {
  switch (field) {
    case "discordId":
    case "discordName": {
      const [, id] = /^(?:<@!?)?(\d{17,20})>?$/.exec(cell) ?? [];
      // A spreadsheet keeps 15 digits and fills up with zeros.
      if (id) return ["discordId", /^\d{15}0{3,}$/.test(id) ? undefined : id];
      return ["discordName", /^[\d.,]+(e\+?\d+)?$/i.test(cell) ? undefined : cell.replace(/^@/, "")];
    }
    case "lichess":
      return [field, /^(?:.*lichess\.org\/@\/|@)?([\w-]{2,30})(?:[/?#].*)?$/i.exec(cell)?.[1]];
    case "fideId":
      return [field, /^0*(\d{1,12})$/.exec(readId(cell) ?? "")?.[1]];
    case "nationalId":
    case "memberId":
      return [field, readId(cell)];
    case "title":
      return [field, readTitle(cell)];
    case "federation":
      return [field, readFederation(cell, header)];
    default:
      return [field, cell];
  }
}

/** A row's ids, accounts, club and title, each in its plain form. */
export function readDetails(
  columns: readonly Column[],
  cells: readonly string[],
  row: number,
  warn: Warn,
): { [field in Detail]?: string } {
  const details: { [field in Detail]?: string } = {};
  for (const { role, index, header } of columns) {
    const cell = cells[index] ?? "";
    if (isBlank(cell) && !(role === "federation" && cell === "NO")) continue;
    const [field, value] = read(role as Detail, cell, header);
    if (value === undefined && field === "title" && NO_CHESS_TITLE.test(cell)) continue;
    if (value !== undefined) details[field] = value.slice(0, 100);
    else {
      const reason = /^[\d.,e+]+$/i.test(cell) ? "roundedId" : "unusableId";
      warn("unreadable-id", row, { reason, text: excerpt(header) });
    }
  }
  return details;
}
