export interface RatingReading {
  /** Null when unrated, and undefined when the cell says nothing. */
  readonly value: number | null | undefined;
  /** `doubtful` is a rating taken from among other text. */
  readonly quality: "exact" | "doubtful" | "unreadable";
}

const LOWEST = 100;
const HIGHEST = 4000;
const UNRATED =
  /^(un-?rated|unr|ur|u|nr|n\/r|n\/?a|n\.a|nc|ng|none|null|nil|nan|no|new|beginner|no idea|not sure|unsure|unknown|ungraded|unranked|tb[acd]|(not|non|no)[ -]?(yet )?(rat(ed|ing)|elo)( yet)?|(i )?(don['’]?t|do not) (know|have (one|a rating))|(keine?|ohne)( (dwz|elo|wertung))?|aucun|non class[ée]e?|sans (elo|classement)|ninguno|no tiene|sin (elo|rating)|geen|brak|нет|б\/р|[\p{Pd}?/.]+)\.?$/iu;
/** The zero of each script whose digits phones type: Arabic, Persian, Devanagari, Bengali. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];
const NUMBER = /\d(?:[,. '’]\d{3})+(?!\d|e[+-]\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)?(?:e[+-]?\d+|k\b)?/gi;
/** Provisional and source marks: 1850?, 1850P12, 1850/12, 1850*, 1850 F, and the index of a German 1850-45. */
const MARK = /^ ?([?*]|[PFNEK]\d{0,2}|\(P\d*\)|[/-] ?\d{1,2})?$/i;

function toNumber(text: string): number {
  if (/k$/i.test(text)) return 1000 * toNumber(text.slice(0, -1));
  // No rating is below 10, so 1.850 and 1,850 are both thousands.
  return Number(text.replace(/^(\d)[,. '’](?=\d{3}(?![\de]))/i, "$1").replace(",", "."));
}

function isPlausible(value: number): boolean {
  return value >= LOWEST && value <= HIGHEST;
}

export function readRating(cell: string): RatingReading {
  if (cell === "") return { value: undefined, quality: "exact" };
  if (UNRATED.test(cell)) return { value: null, quality: "exact" };
  const text = cell
    .replace(/[٠-٩۰-۹०-९০-৯]/g, (digit) =>
      String(digit.charCodeAt(0) - (ZEROS.findLast((zero) => zero <= digit.charCodeAt(0)) ?? 0)),
    )
    .replace(/^\+|^\((.*)\)$/, "$1")
    .replace(/\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\b(since|in|from|of) (19|20)\d\d\b|\S+@\S+/gi, "#");
  const written = text.match(NUMBER) ?? [];
  const numbers = written.map(toNumber);
  const [first = ""] = written;
  const alone = first !== "" && text.startsWith(first) && MARK.test(text.slice(first.length));
  if (alone && numbers[0] === 0) return { value: null, quality: "exact" };
  // A spreadsheet that took 1.850 for a decimal drops its last zero.
  if (/^[12][.,]\d\d?$/.test(text)) return { value: Math.round(1000 * toNumber(text)), quality: "doubtful" };
  const [value, next] = numbers.filter(isPlausible);
  if (value === undefined || /^[-−]\d/.test(text)) return { value: null, quality: "unreadable" };
  if (alone && value === numbers[0]) return { value: Math.round(value), quality: "exact" };
  const isRange = next !== undefined && next > value && /\d ?(\p{Pd}|to|and) ?\d/u.test(text);
  return { value: Math.round(isRange ? (value + next) / 2 : value), quality: "doubtful" };
}

/** Whether a cell is a rating and nothing else. */
export function isRating(cell: string): boolean {
  const { value, quality } = readRating(cell);
  return quality === "exact" && typeof value === "number";
}

/** Whether a cell is a rating, says that there is none, or is empty. */
export function fitsRating(cell: string): boolean {
  return readRating(cell).quality === "exact";
}
