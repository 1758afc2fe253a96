import { casual } from "chrono-node/en";
import { DateTime } from "luxon";
import { ClubError, isRefusal } from "../errors.js";
import { parseTime, withoutZone } from "../events/model/times.js";
import type { Schedule } from "./model.js";

// A schedule is days of the calendar and an hour on the wall, never a length of time, so clock changes do not move it.

export interface Occurrence {
  readonly day: string;
  readonly start: number;
}

const WEEKDAY: RegExp = /\b(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?s?\b/gi;
const WEEKDAYS: readonly string[] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const OF_MONTH: RegExp = /\b(first|1st|second|2nd|third|3rd|fourth|4th|last)\s+(?=mon|tue|wed|thu|fri|sat|sun)/i;
const MONTHLY: RegExp = /\b(?:(?:of|in)\s+(?:the|each|every|a)\s+month|monthly)\b/i;
const WEEKS: RegExp = /\bevery\s+(other|(?:[2-4]|two|three|four)(?=\s+weeks))(?:\s+weeks?)?|\bfortnightly\b/i;
const FILLER: RegExp = /\b(?:every|each|weekly|week|the|from|starting)\b/gi;
const COUNTS: Readonly<Record<string, number>> = {
  first: 1,
  second: 2,
  other: 2,
  two: 2,
  third: 3,
  three: 3,
  fourth: 4,
  four: 4,
  last: -1,
};

/** Far enough for each way in which a weekday of the month can fall on a clock change. */
const YEARS_CHECKED = 6;

function countOf(word: string): number {
  return COUNTS[word.toLowerCase()] ?? Number.parseInt(word, 10);
}

/** A day of the calendar, in a zone without clock changes. */
function calendarDay(day: string): DateTime {
  return DateTime.fromISO(day, { zone: "UTC" });
}

function dayOf(time: DateTime): string {
  return time.toISODate() ?? "";
}

export function dayAt({ zone }: Pick<Schedule, "zone">, time: number): string {
  return dayOf(DateTime.fromMillis(time, { zone }));
}

export function dayBefore(day: string): string {
  return dayOf(calendarDay(day).minus({ days: 1 }));
}

/** For a day of the schedule's weekday. */
function isScheduled({ from, repeats }: Schedule, date: DateTime): boolean {
  if ("weeks" in repeats) return date.diff(calendarDay(from), "weeks").weeks % repeats.weeks === 0;
  if (repeats.ofMonth > 0) return Math.ceil(date.day / 7) === repeats.ofMonth;
  return date.plus({ weeks: 1 }).month !== date.month;
}

/** Should a change of law abolish the hour, this is the hour after it. */
function startOn({ zone, hour, minute }: Schedule, { year, month, day }: DateTime): DateTime {
  return DateTime.fromObject({ year, month, day, hour, minute }, { zone });
}

/** Without end, from this day on, or with a `step` of -1 back from the one before it. */
export function* occurrences(schedule: Schedule, day: string, step: 1 | -1 = 1): Generator<Occurrence, never> {
  const begin = calendarDay(step > 0 && day < schedule.from ? schedule.from : day);
  const ahead = (calendarDay(schedule.from).weekday - begin.weekday + 7) % 7;
  for (let date = begin.plus({ days: step > 0 ? ahead : ahead - 7 }); ; date = date.plus({ weeks: step })) {
    if (isScheduled(schedule, date)) yield { day: dayOf(date), start: startOn(schedule, date).toMillis() };
  }
}

/** Those that have not begun, without end. */
export function* comingOccurrences(schedule: Schedule, now: number): Generator<Occurrence, void> {
  for (const each of occurrences(schedule, dayAt(schedule, now))) if (each.start > now) yield each;
}

/** Refuses an hour that the clocks skip or repeat on one of the days. */
function checkHour(schedule: Schedule): void {
  // Clocks change by night, and looking at every week of six years is not free.
  if (schedule.hour > 4 && schedule.hour < 22) return;
  const last = dayOf(calendarDay(schedule.from).plus({ years: YEARS_CHECKED }));
  for (const { day, start } of occurrences(schedule, schedule.from)) {
    if (day > last) return;
    const time = DateTime.fromMillis(start, { zone: schedule.zone });
    const isSkipped = time.hour !== schedule.hour || time.minute !== schedule.minute;
    if (isSkipped || time.getPossibleOffsets().length > 1) {
      throw new ClubError("hour-not-every-week", { day, zone: schedule.zone, isSkipped });
    }
  }
}

/** The same days and hour, on another zone's clocks. */
export function inZone(schedule: Schedule, zone: string): Schedule {
  checkHour({ ...schedule, zone });
  return { ...schedule, zone };
}

function repeatsOf(typed: string): Schedule["repeats"] {
  const [ofMonth, weeks, isMonthly] = [OF_MONTH.exec(typed)?.[1], WEEKS.exec(typed), MONTHLY.test(typed)];
  // "Every second Friday" is every other week to some, and once a month to others.
  const isClear = ofMonth ? !weeks && (isMonthly || /^(first|1st|last)$/i.test(ofMonth)) : !isMonthly;
  if (!isClear) throw new ClubError("bad-schedule", { typed });
  return ofMonth ? { ofMonth: countOf(ofMonth) } : { weeks: weeks ? countOf(weeks[1] ?? "2") : 1 };
}

/** What a schedule's text says, but for its zone. */
function splitWhen(typed: string): { repeats: Schedule["repeats"]; time: string } {
  const weekdays = [...typed.matchAll(WEEKDAY)];
  if (weekdays.length !== 1) throw new ClubError("bad-schedule", { typed });
  const weekday = WEEKDAYS.indexOf(weekdays[0]?.[1]?.toLowerCase() ?? "");
  const rest = [MONTHLY, OF_MONTH, WEEKS, FILLER].reduce((text, words) => text.replace(words, " "), typed);
  const time = rest
    .replace(WEEKDAY, WEEKDAYS[weekday] ?? "")
    .replace(/\s+/g, " ")
    .trim();
  return { repeats: repeatsOf(typed), time };
}

/**
 * Reads `every Friday at 20:00`, `every other Monday 7pm Europe/Oslo` or `last Sunday of the month 14:00`. A date, as in
 * `Friday 5 March 20:00`, is the first day. Null if the text is good, but names no zone and there is no usual one.
 */
export function parseSchedule(typed: string, usualZone: string | undefined, now: number): Schedule | null {
  const { repeats, time } = splitWhen(typed);
  const { words, zone = usualZone } = withoutZone(time);
  // The words are read as the wall shows them, in a zone without clock changes, which `checkHour` then looks for.
  const wallNow = DateTime.fromMillis(now, { zone: zone ?? "Etc/GMT+12" }).setZone("UTC", { keepLocalTime: true });
  let first: DateTime;
  try {
    first = DateTime.fromMillis(parseTime(words, "UTC", wallNow.toMillis()), { zone: "UTC" });
  } catch (error) {
    if (isRefusal(error, "bad-time") && error.details.problem === "unreadable")
      throw new ClubError("bad-schedule", { typed });
    if (isRefusal(error, "bad-time")) throw new ClubError("bad-time", { ...error.details, typed });
    throw isRefusal(error, "unclear-time") ? new ClubError("unclear-time", { ...error.details, typed }) : error;
  }
  if (!zone) return null;
  return inZone({ zone, from: dayOf(first), hour: first.hour, minute: first.minute, repeats }, zone);
}

/** The coming occurrence on the day that `2027-12-24` or `24 December` names. */
export function parseOccurrence(typed: string, schedule: Schedule, now: number): Occurrence {
  const timezone = DateTime.fromMillis(now, { zone: schedule.zone }).offset;
  const [found] = casual.parse(typed, { instant: new Date(now), timezone }, { forwardDate: true });
  // 3/4 is March to some and April to others.
  if (found && !found.end && !/\d\/\d/.test(typed) && found.text.length === typed.trim().length) {
    const part = (unit: "year" | "month" | "day"): number => found.start.get(unit) ?? 0;
    const day = dayOf(DateTime.utc(part("year"), part("month"), part("day")));
    const occurrence = occurrences(schedule, day).next().value;
    if (occurrence.day === day && occurrence.start > now) return occurrence;
  }
  throw new ClubError("not-a-scheduled-day", { typed });
}
