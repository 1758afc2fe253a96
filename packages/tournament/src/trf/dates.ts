import type { EventInfo } from "../model.js";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** Year, month and day. FIDE's form has the year first; most others have the day first, unless that cannot be. */
function dateParts(text: string): readonly (number | undefined)[] {
  const numbers = (text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3").match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  if (month > 0) return [numbers.find((each) => each > 1900), month, numbers.find((each) => each <= 31) ?? 1];
  const [first = 0, second = 0, third] = numbers;
  if (first > 1900 || /^\d\d\/\d\d\/\d\d$/.test(text)) return numbers;
  return second > 12 ? [third, first, second] : [third, second, first];
}

/** A date as files write it, as `2026-05-02`. */
export function isoDay(text: string | undefined): string | undefined {
  const [year, month, day] = dateParts(text ?? "");
  if (!year || !month || !day || month > 12 || day > 31 || (year > 99 && year < 1900) || year > 9999) return undefined;
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** The day on which an event began, as `2026-05-02`: by its start date, its first round's or its end date. */
export function startDay({ startDate, roundDates, endDate }: EventInfo): string | null {
  return isoDay(startDate) ?? isoDay(roundDates?.[0]) ?? isoDay(endDate) ?? null;
}
