import type { Player } from "@rookery/tournament";

/**
 * A player's labels, by what they tell: `age`, `sex`, `team`, `school`, or a column's heading in lower case. A later
 * list replaces the labels of the same subject, so an empty list says that the player has none of those.
 */
export type Labels = Readonly<Record<string, readonly string[]>>;

/** A junior is younger than this when the year begins. */
const ADULT_AGE = 18;
/** A senior reaches this age during the year, as in FIDE's senior championships. */
const SENIOR_AGE = 50;
/** A workbook counts days from the end of 1899. */
const WORKBOOK_EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;

function birthYear(written: string, year: number): number | undefined {
  if (/^\d{5}(\.\d+)?$/.test(written)) return new Date(WORKBOOK_EPOCH + Number(written) * DAY).getUTCFullYear();
  const [, whole] = /(?<!\d)((?:19|20)\d\d)(?:\d{4})?(?!\d)/.exec(written) ?? [];
  if (whole) return Number(whole);
  const [, short] = /^\d\d?[-./ ]\w+[-./ ](\d\d)$/.exec(written) ?? [];
  return short === undefined ? undefined : year - ((year - Number(short)) % 100);
}

/** `junior`, `senior` or neither, in `year`, from an age or a birth date. Undefined for text that is neither. */
export function ageLabels(written: string, year: number): string[] | undefined {
  if (/^\d\d?$/.test(written)) {
    return Number(written) < ADULT_AGE ? ["junior"] : Number(written) >= SENIOR_AGE ? ["senior"] : [];
  }
  const born = birthYear(written, year);
  if (born === undefined || born > year) return undefined;
  return year - born <= ADULT_AGE ? ["junior"] : year - born >= SENIOR_AGE ? ["senior"] : [];
}

export function sexLabels(written: string): string[] {
  return /^(f|w|female|wom[ae]n|girl|weiblich|frau|mädchen|femme|fille|f[ée]minine?|femenin[oa]|mujer|niña)$/i.test(
    written,
  )
    ? ["women"]
    : [];
}

/** What a TRF's birth date and sex make a player in `year`. */
export function labelsOfPlayer({ birthDate, sex }: Pick<Player, "birthDate" | "sex">, year: number): Labels {
  const age = birthDate && ageLabels(birthDate, year);
  return { ...(age && { age }), ...(sex && { sex: sexLabels(sex) }) };
}
