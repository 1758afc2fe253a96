import { ClubError, isRefusal } from "../../errors.js";
import type { ClubEvent } from "../model/event.js";
import type { TypedSettings } from "../model/settings.js";
import { needsNoZone, parseTime } from "../model/times.js";

// An hour is never read in a zone that nobody chose. It waits in the event, as it was typed, until one is known.

export interface Zoned {
  /** What can be applied now. */
  readonly typed: TypedSettings;
  readonly zoneUnknown: ClubEvent["zoneUnknown"];
}

/** Refuses at once what no zone would mend. Which day it is, and whether its clocks change, depends on the zone. */
function checkReadable(typed: string, now: number): void {
  try {
    parseTime(typed, "UTC", now);
  } catch (error) {
    if (!isRefusal(error, "bad-time") || error.details.problem !== "past") throw error;
    // The last zone on earth to reach that hour.
    parseTime(typed, "Etc/GMT+12", now);
  }
}

/** The start that has waited, unless it has gone by or is unclear in this zone. */
function waitingStart({ typed, at }: { typed: string; at: number }, zone: string, now: number): string | undefined {
  try {
    const start = parseTime(typed, zone, at);
    return start > now ? `<t:${Math.floor(start / 1000)}>` : undefined;
  } catch (error) {
    if (error instanceof ClubError) return undefined;
    throw error;
  }
}

/** Prepares settings for an event whose zone is unknown. `zone` is the one that is known by now, if any is. */
export function withZone(
  typed: TypedSettings,
  { start: waiting }: NonNullable<ClubEvent["zoneUnknown"]>,
  zone: string | undefined,
  now: number,
): Zoned {
  if (zone) {
    const start = typed.start ?? (waiting && waitingStart(waiting, zone, now));
    const isStillWaiting = waiting && start === undefined;
    return { typed: { ...typed, zone, start }, zoneUnknown: isStillWaiting ? { start: waiting } : undefined };
  }
  const start = typed.start?.trim();
  const rest = { ...typed, zone: undefined };
  if (start === undefined) return { typed: rest, zoneUnknown: { start: waiting } };
  // Without an hour it is `none`, or is refused as it would be in any zone.
  if (!/\d|noon|midnight/i.test(start) || needsNoZone(start)) return { typed: rest, zoneUnknown: {} };
  checkReadable(start, now);
  return { typed: { ...rest, start: "none" }, zoneUnknown: { start: { typed: start, at: now } } };
}
