/** A kind of player, by rating and labels: who may win a prize, or enter a section. */
export interface Category {
  /** The lowest rating that belongs, or null for any. */
  readonly least: number | null;
  /** The highest, so 1599 for `U1600`. */
  readonly most: number | null;
  /** Whether unrated players belong. With a bound they do not, unless it says so: `U1200/unrated`. */
  readonly unrated: "too" | "not" | "only";
  /** A player needs them all. */
  readonly labels: readonly string[];
}

/** What a category asks about. */
export interface Candidate {
  readonly rating: number | null;
  readonly labels: readonly string[];
}

export const EVERYONE: Category = { least: null, most: null, unrated: "too", labels: [] };

/**
 * Other words for a label, without accents, in English, German, Spanish and French. A list's ages and sexes give English
 * labels, whatever the language of its other cells and of the prizes. `juvenil` and `veterano` are left out, since a
 * Spanish list may have them beside `junior` and `senior`.
 */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  women: `woman womens ladies lady female dame damen frau frauen weiblich
    dama damas femenino femeninos femenina femeninas mujer mujeres dames feminin feminine feminines femme femmes`,
  junior: "juniors jugend jugendliche junioren jovenes juniores jeune jeunes",
  senior: "seniors senioren seniores",
  veteran: "veterans",
  student: "students",
  girl: "girls",
};

const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries(OTHER_WORDS).flatMap(([label, words]) => words.split(/\s+/).map((word) => [word, label] as const)),
);

/** Equal for two spellings of one label, such as `Juniors` and `junior`, or `Year 7` and `year7`. */
export function labelKey(label: string): string {
  const key = label
    .normalize("NFKD")
    .replace(/[\p{M}\p{C}\s'’._-]/gu, "")
    .toLowerCase();
  return SYNONYMS.get(key) ?? key;
}

// A rating has three digits or four, so that `U12` and `50+` are labels.
const RANGE = /(?<!\S)(\d{3,4}) ?[-–] ?(\d{3,4})(?![^\s/])/;
const UNDER = /(?<!\S)(?:u|under|below|<)[ -]?(\d{3,4})(?![^\s/])/i;
const FROM = /(?<!\S)(\d{3,4}) ?\+(?![^\s/])/;
const UNRATED = /(?:(?<!\S)|\/ ?)unr(?:ated)?(?!\S)/i;

/**
 * Reads `U1600`, `1400-1599`, `1800+`, `unrated`, `U1200/unrated`, `open`, a label such as `junior`, or several of them,
 * as in `junior & women U1400`. Undefined for text that is none of these.
 */
export function parseCategory(text: string): Category | undefined {
  let rest = text.replace(/\s+/g, " ").trim();
  if (/^(open|overall|all|everyone|places?)$/i.test(rest)) return EVERYONE;
  function take(pattern: RegExp): number[] | undefined {
    const found = pattern.exec(rest);
    rest = rest.replace(pattern, " ");
    return found?.slice(1).map(Number);
  }
  const bounds = take(RANGE) ?? [take(FROM)?.[0], take(UNDER)?.map((limit) => limit - 1)[0]];
  const [least = null, most = null] = bounds;
  const isBounded = least !== null || most !== null;
  const unrated = take(UNRATED) ? (isBounded ? "too" : "only") : isBounded ? "not" : "too";
  const labels = rest.split("&").flatMap((part) => part.trim() || []);
  // What is left of a rating that was mistyped is no label.
  const isLabel = (label: string): boolean => /[\p{L}\p{N}]/u.test(label) && !/[,;:]|^[u<-]?\d{3,}\+?$/i.test(label);
  if (!labels.every(isLabel)) return undefined;
  if ((least ?? 0) > (most ?? Number.POSITIVE_INFINITY) || (unrated === "too" && !isBounded && labels.length === 0))
    return undefined;
  return { least, most, unrated, labels };
}

/** Whether a player belongs to a category. */
export function inCategory({ least, most, unrated, labels }: Category, player: Candidate): boolean {
  const { rating } = player;
  const isInBounds =
    rating === null
      ? unrated !== "not"
      : unrated !== "only" && rating >= (least ?? rating) && rating <= (most ?? rating);
  return isInBounds && labels.every((label) => player.labels.some((own) => labelKey(own) === labelKey(label)));
}
