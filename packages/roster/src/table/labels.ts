import { ageLabels, type Labels, sexLabels } from "../labels.js";
import type { RosterColumn, RosterPlayer } from "../model.js";
import { isBlank } from "./details.js";
import type { Column } from "./headings.js";

// The columns that sort players into groups: the section that they enter, their place in a squad, and their labels.

const SECTION = /^(?:(?:which|what|your|preferred|entered) )?(sections?|sect?|division|secci[oó]n|sektion|sezione)\b/i;
const BOARD = /^(board|bd|brett|[eé]chiquier|tablero)\.?( ?(no\.?|number|order|#))?$/i;
const LIST = /^(labels?|tags?|etiquetas?|[eé]tiquettes?)$/i;
const GROUP =
  /^(cat(egory|egor[ií]a|[eé]gorie)?|(age|year) ?group|kategorie|groupe?|gruppe|grupo|(school )?(year|grade)|yr|classe?|form|house|curso|(alters)?klasse)\.?$/i;
const TEAM = /^(team( name)?|mannschaft(sname)?|(nombre del )?equipo|(nom de l['’])?[eé]quipe)\.?$/i;
const SCHOOL = /^(school|schule|colegio|[eé]cole)\.?$/i;
const TICK = /^(junior|senior|veteran|student|wom[ae]n|girl)s?\??$/i;
const SEX = /^(sex|gender|geschlecht|sexe|genre|sexo|g[ée]nero)$/i;
const YES = /^(y|yes|ja|oui|s[ií]|x|true|1|✓|✔)$/i;

const LONGEST_LABEL = 32;
const MOST_IN_CELL = 10;

type Kind = "section" | "board" | "list" | "group" | "tick" | "sex" | "age";

export interface GroupingColumn extends Column {
  readonly kind: Kind;
}

function kindOf({ header, role }: Column): Kind | undefined {
  if (SECTION.test(header)) return "section";
  if (LIST.test(header)) return "list";
  if (TICK.test(header)) return "tick";
  if (SEX.test(header)) return "sex";
  // "Age group" has the role of a birth date, and so has a "Year" that holds years.
  if (role === "birth") return /group|grup|cat[ée]g/i.test(header) ? "group" : "age";
  return [GROUP, TEAM, SCHOOL].some((heading) => heading.test(header)) ? "group" : undefined;
}

function subjectOf({ kind, header }: GroupingColumn): string {
  if (kind === "age" || kind === "sex") return kind;
  if (TEAM.test(header)) return "team";
  return SCHOOL.test(header) ? "school" : header.toLowerCase();
}

export function groupingColumns(unread: readonly Column[], hasBoards: boolean): GroupingColumn[] {
  return unread.flatMap((column) => {
    const kind = hasBoards && BOARD.test(column.header) ? "board" : kindOf(column);
    return kind ? { ...column, kind } : [];
  });
}

/** What such a column is kept as. A birth date and a sex are not kept: they only give a label. */
export function fieldOf({ kind }: GroupingColumn): RosterColumn["field"] | undefined {
  if (kind === "age" || kind === "sex") return undefined;
  return kind === "section" || kind === "board" ? kind : "labels";
}

/** Undefined where the cell tells nothing. */
function labelsIn({ kind, header }: GroupingColumn, cell: string, year: number): string[] | undefined {
  const heading = header.replace(/[?.]$/, "");
  if (kind === "tick") return YES.test(cell) ? [heading.toLowerCase().replace(/s$/, "").replace("woman", "women")] : [];
  if (isBlank(cell)) return undefined;
  if (kind === "age") return ageLabels(cell, year);
  if (kind === "sex") return sexLabels(cell);
  if (kind === "list") return cell.split(/\s*[,;|]\s*/, MOST_IN_CELL).filter(Boolean);
  // "7" or "7b" means nothing without its heading.
  return [
    /^(\d+\p{L}?|\p{L})$/u.test(cell) ? `${heading.replace(/^school | ?group$/gi, "") || heading} ${cell}` : cell,
  ];
}

/** Without a `year` to count ages in, no labels are read. */
export function readGrouping(
  columns: readonly GroupingColumn[],
  cells: readonly string[],
  year: number | undefined,
): Pick<RosterPlayer, "section" | "board" | "labels"> {
  const labels: Record<string, Labels[string]> = {};
  let section: string | undefined;
  let board: number | undefined;
  for (const column of columns) {
    const { kind, index } = column;
    const cell = cells[index] ?? "";
    if (kind === "board") {
      // A reserve may be written as "R1", and has no board.
      board ??= Number(/^(?:b\p{L}* ?)?(\d{1,3})\.?$/iu.exec(cell)?.[1]) || undefined;
      continue;
    }
    if (kind === "section" && !isBlank(cell)) section ??= cell.slice(0, 100);
    const found = kind === "section" || year === undefined ? undefined : labelsIn(column, cell, year);
    if (found) labels[subjectOf(column)] = found.filter((label) => label.length <= LONGEST_LABEL);
  }
  return { ...(section && { section }), ...(board && { board }), ...(Object.keys(labels).length > 0 && { labels }) };
}
