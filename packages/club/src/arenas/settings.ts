import { MINUTE, SECOND } from "../clock.js";
import { parseTimeZone } from "../clubs/time-zones.js";
import type { TypedCompetitionSettings } from "../competitions/competition.js";
import { ClubError } from "../errors.js";
import { needsNoZone, parseTime } from "../events/model/times.js";
import { readDescription } from "../events/setup/parse.js";
import { isPlayable, readTime } from "../games/time-control.js";
import { ARENA_LIMITS, type ArenaSettings } from "./model.js";

export const DEFAULT_ARENA_SETTINGS: ArenaSettings = {
  base: 3 * MINUTE,
  increment: 2 * SECOND,
  minutes: 60,
  start: null,
  zone: null,
  rated: true,
  streaks: true,
  minimum: 0,
  description: "",
};

/** What is left out stays as it is. */
export interface ArenaChanges {
  /** As typed: `3+2`. */
  readonly clock?: string | undefined;
  readonly minutes?: number | undefined;
  /** As typed: `Friday 20:00`, `in 10 minutes` or `none`. */
  readonly start?: string | undefined;
  readonly zone?: string | undefined;
  readonly rated?: boolean | undefined;
  readonly streaks?: boolean | undefined;
  readonly minimum?: number | undefined;
  readonly description?: string | undefined;
}

function readClock(typed: string): Pick<ArenaSettings, "base" | "increment"> {
  const control = readTime(typed);
  if (control?.kind !== "real-time" || !isPlayable(control)) throw new ClubError("bad-arena-clock", { typed });
  return { base: control.base.white, increment: control.increment };
}

function checkMinutes(minutes: number): number {
  const { shortestMinutes: least, longestMinutes: most } = ARENA_LIMITS;
  if (Number.isInteger(minutes) && minutes >= least && minutes <= most) return minutes;
  throw new ClubError("bad-arena-length", { least, most });
}

/** An hour is never read in a zone that nobody chose. */
function readStart(typed: string, zone: string | null, now: number): number | null {
  if (/^(|none|off)$/i.test(typed)) return null;
  if (zone === null && !needsNoZone(typed)) throw new ClubError("arena-zone-needed", { typed });
  return parseTime(typed, zone ?? "UTC", now);
}

function checkDescription(typed: string): string {
  const read = readDescription(typed);
  if (!read) throw new ClubError("bad-setting", { setting: "description", typed });
  return read.description ?? "";
}

export function applyChanges(current: ArenaSettings, changes: ArenaChanges, now: number): ArenaSettings {
  const { clock, minutes, start, rated, streaks, minimum, description } = changes;
  const zone = changes.zone ? parseTimeZone(changes.zone) : current.zone;
  return {
    ...current,
    ...(clock !== undefined && readClock(clock)),
    minutes: checkMinutes(minutes ?? current.minutes),
    start: start === undefined ? current.start : readStart(start, zone, now),
    zone,
    rated: rated ?? current.rated,
    streaks: streaks ?? current.streaks,
    minimum: minimum ?? current.minimum,
    description: description === undefined ? current.description : checkDescription(description),
  };
}

/** A recurrence keeps its settings as text, and may be given those of an event. */
export function toChanges({ clock, minutes, minimum, description, ...others }: TypedCompetitionSettings): ArenaChanges {
  const [setting] = Object.keys(others).filter((key) => others[key] !== undefined);
  if (setting) throw new ClubError("not-an-arena-setting", { setting });
  const numberOf = (typed: string | undefined): number | undefined => (typed === undefined ? undefined : Number(typed));
  return { clock, description, minutes: numberOf(minutes), minimum: numberOf(minimum) };
}
