import ical, { ICalEventStatus } from "ical-generator";
import { HOUR, MINUTE } from "../../clock.js";
import type { ClubEvent } from "../model/event.js";
import { type EventSettings, gameLength, isLeague } from "../model/settings.js";

const USUAL_EVENING: number = 3 * HOUR;
const LONGEST_DAY: number = 10 * HOUR;

/** An estimate, since no event has a planned end. What goes on for days is entered as its first hour. */
function expectedLength(settings: EventSettings): number {
  const { clock, rounds, countdownMinutes } = settings;
  if (isLeague(settings) || clock?.kind === "per-move") return HOUR;
  if (!clock) return USUAL_EVENING;
  return Math.min(rounds * (gameLength(settings) + (countdownMinutes ?? 5) * MINUTE), LONGEST_DAY);
}

/** The event as an iCalendar file, or undefined while it has no start. A later one replaces the entry of an earlier. */
export function eventCalendar({
  id,
  name,
  section,
  state,
  version,
  createdAt,
  settings,
}: ClubEvent): string | undefined {
  const { start, description = null } = settings;
  if (start === null) return undefined;
  const calendar = ical({ prodId: { company: "Rookery", product: "Rookery" } });
  calendar.createEvent({
    id: `${section?.parentId ?? id}@rookery`,
    sequence: version,
    stamp: new Date(createdAt),
    start: new Date(start),
    end: new Date(start + expectedLength(settings)),
    summary: section?.eventName ?? name,
    description,
    status: state === "canceled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return `${calendar.toString()}\r\n`;
}
