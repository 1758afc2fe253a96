import { type EventInfo, readSchedule, withSchedule } from "@rookery/tournament";
import { DateTime } from "luxon";
import { z } from "zod";
import type { EventSettings } from "./settings.js";

const text = z.string().exactOptional();

/** What a director or a file has said for the federation's report. Days read like `2026-05-02`. */
export const reportDetailsSchema = z.object({
  city: text,
  federation: text,
  /** The chief arbiter first. */
  arbiters: z.array(z.string()).readonly().exactOptional(),
  /** For an event whose settings have no clock. */
  timeControl: text,
  start: text,
  end: text,
  /** Null for a round that was played elsewhere on an unknown day. Later rounds go by the day of their pairing. */
  roundDays: z.array(z.string().nullable()).readonly().exactOptional(),
});

export type ReportDetails = Readonly<z.infer<typeof reportDetailsSchema>>;

export const LONGEST_DETAIL = 100;
export const MOST_ARBITERS = 10;

export function dayOf(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toISODate() ?? "";
}

/** A time that is on this day in the zone, and in nearly every reader's. */
export function noonOf(day: string, zone: string): number {
  return DateTime.fromISO(`${day}T12:00`, { zone }).toMillis();
}

export function clockInfo({ clock }: EventSettings): EventInfo {
  if (clock?.kind === "per-move") return { timeControl: `${clock.hours} hours per move` };
  return withSchedule({}, { timeControl: clock });
}

/** What a TRF with this many rounds says. */
export function detailsOfFile(info: EventInfo, rounds: number): ReportDetails {
  const { start, end, rounds: days } = readSchedule(info);
  const cut = (words: string): string => words.slice(0, LONGEST_DETAIL);
  const arbiters = [info.chiefArbiter ?? "", ...(info.deputyArbiters ?? [])].slice(0, MOST_ARBITERS).map(cut);
  const onlyDay = start === end ? start : null;
  const roundDays = Array.from({ length: Math.max(rounds, days.length) }, (_, index) => days[index] ?? onlyDay);
  return {
    ...(info.city && { city: cut(info.city) }),
    ...(info.federation && { federation: cut(info.federation) }),
    ...(arbiters.some(Boolean) && { arbiters }),
    ...(info.timeControl && { timeControl: cut(info.timeControl) }),
    ...(start && { start }),
    ...(end && { end }),
    ...(roundDays.length > 0 && { roundDays }),
  };
}
