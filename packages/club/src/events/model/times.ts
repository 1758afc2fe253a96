import { casual, type ParsedResult } from "chrono-node/en";
import { DateTime, FixedOffsetZone, type Zone } from "luxon";
import { DAY } from "../../clock.js";
import { offsetOf, parseTimeZone, zonesMeant, zonesOfAbbreviation } from "../../clubs/time-zones.js";
import { ClubError, type Refusals } from "../../errors.js";

const ZONE_NAME = /\bEtc\/GMT[+-]\d+|\b[A-Za-z]+(?:\/[A-Za-z_-]{2,})+/i;
const OFFSET = /\(?(?<![a-z])(?:UTC|GMT)\b\s*([+\-−]\s*[\d:.]+)?\)?/i;
const NAMED_DAY = /\b(mon|tue|wed|thu|fri|sat|sun|tomorrow)|\d(st|nd|rd|th)\b/i;
/** A date without a year that lies further ahead than this has only just gone by. */
const FURTHEST_WITHOUT_YEAR: number = 330 * DAY;

/** What is left of the words around the time that was found in them. */
function unread(words: string, found: ParsedResult | undefined): string {
  return words
    .replace(found?.text ?? "", "")
    .replace(/\b(at|on|in|time)\b|[(),]/gi, " ")
    .trim();
}

/** Takes out the zone that the text names, if any: `Europe/Oslo`, `UTC+2`, `EST` or `Mumbai`. */
function splitZone(typed: string): { words: string; zone?: string | Zone } {
  const named = ZONE_NAME.exec(typed);
  if (named) return { words: typed.replace(ZONE_NAME, ""), zone: parseTimeZone(named[0]) };
  const offset = OFFSET.exec(typed);
  if (offset) {
    const minutes = offset[1] ? offsetOf(offset[1]) : 0;
    if (minutes === undefined) throw new ClubError("bad-time", { typed, problem: "unreadable" });
    return { words: typed.replace(OFFSET, ""), zone: FixedOffsetZone.instance(minutes) };
  }
  // Before chrono sees it, which would take EST for winter time in July too, and IST for India's without asking.
  const short = typed.match(/\b[a-z]{2,}\b/gi)?.find((word) => zonesOfAbbreviation(word).length > 0);
  if (short) return { words: typed.replace(new RegExp(`\\(?\\b${short}\\b\\)?`), ""), zone: parseTimeZone(short) };
  const [found] = casual.parse(typed);
  const place = unread(typed, found);
  if (!found || !place || zonesMeant(place).length === 0) return { words: typed };
  return { words: found.text, zone: parseTimeZone(place) };
}

/** The same, for what outlasts one instant: an offset is given as a zone that has it all year. */
export function withoutZone(typed: string): { words: string; zone?: string } {
  const { words, zone } = splitZone(typed);
  if (zone === undefined) return { words };
  return { words, zone: typeof zone === "string" ? zone : parseTimeZone(zone.name) };
}

/** Whether the text gives the same instant in every zone. */
export function needsNoZone(typed: string): boolean {
  return /^(<t:|in )/i.test(typed) || splitZone(typed).zone !== undefined;
}

/** Why people would not agree on the instant that was read, if they would not. */
function doubtAbout({ start, text }: ParsedResult, time: DateTime): Refusals["unclear-time"]["problem"] | undefined {
  const namesDay = NAMED_DAY.test(text) || (start.isCertain("day") && /\d.*[a-z]{3}|[a-z]{3}.*\d/i.test(text));
  if (/midnight|\b12([:.]00)?\s*a\.?m/i.test(text) && namesDay) return "midnight";
  if (/night/i.test(text) && namesDay && time.hour < 6) return "midnight";
  if (start.isCertain("weekday") && start.get("weekday") !== time.weekday % 7) return "weekday";
  if (/\bnext\s+(mon|tue|wed|thu|fri|sat|sun)/i.test(text) && !start.isCertain("day")) return "next-weekday";
  if (time.hour !== start.get("hour") || time.getPossibleOffsets().length > 1) return "clock-change";
  return undefined;
}

/** The coming instant meant by `Saturday 20:00`, `6 March 8pm UTC`, `in 20 minutes` or a Discord timestamp. */
export function parseTime(typed: string, usualZone: string, now: number): number {
  function refuse(problem: Refusals["bad-time"]["problem"]): never {
    throw new ClubError("bad-time", { typed, problem });
  }
  function read(): number {
    const stamp = /^<t:(\d{1,11})(?::\w)?>$/.exec(typed);
    if (stamp) return Number(stamp[1]) * 1000;
    const { words, zone = usualZone } = splitZone(typed);
    // 3/4 is March to some and April to others.
    if (/\d\/\d|\d\.\d+\.\d/.test(words)) refuse("unreadable");
    const timezone = DateTime.fromMillis(now, { zone }).offset;
    const [found] = casual.parse(words, { instant: new Date(now), timezone }, { forwardDate: true });
    if (!found || found.end || /[\p{L}\d]/u.test(unread(words, found))) refuse("unreadable");
    const { start, text } = found;
    if (!start.isCertain("hour")) refuse("no-hour");
    if (Math.abs(start.get("timezoneOffset") ?? 0) > 14 * 60) refuse("unreadable");
    const part = (unit: "year" | "month" | "day" | "hour" | "minute"): number => start.get(unit) ?? 0;
    const hasOffset = start.isCertain("timezoneOffset");
    if (hasOffset && start.tags().has("result/relativeDate")) return start.date().getTime();
    const isClear = part("hour") > 12 || /[ap]\.?m|noon|midnight|morning|(?<!\d)(0\d|1[0-2]|24)[:.]\d\d/i.test(text);
    if (!isClear) refuse("am-or-pm");
    // Built again in the named zone, whose offset may change between now and then.
    const [year, month, day, hour, minute] = [part("year"), part("month"), part("day"), part("hour"), part("minute")];
    const time = DateTime.fromObject(
      { year, month, day, hour, minute },
      { zone: hasOffset ? FixedOffsetZone.instance(start.get("timezoneOffset") ?? 0) : zone },
    );
    if (!time.isValid) refuse("unreadable");
    if (!/\d{4}/.test(text) && time.toMillis() - now > FURTHEST_WITHOUT_YEAR) refuse("past");
    const problem = doubtAbout(found, time);
    if (problem) throw new ClubError("unclear-time", { typed, problem });
    return time.toMillis();
  }
  const time = read();
  if (!(time < DateTime.fromMillis(now).plus({ years: 5 }).toMillis())) refuse("unreadable");
  return time > now ? time : refuse("past");
}

/** The same time of day in that zone, some days later. */
export function addDays(time: number, days: number, zone: string): number {
  return DateTime.fromMillis(time, { zone }).plus({ days }).toMillis();
}

/** Those of the zones whose clocks change between two instants. */
export function changingZones(zones: readonly (string | null)[], from: number, to: number): string[] {
  if (from === to) return [];
  const offset = (time: number, zone: string): number => DateTime.fromMillis(time, { zone }).offset;
  return [...new Set(zones)].flatMap((zone) => (zone && offset(from, zone) !== offset(to, zone) ? zone : []));
}
