import type { Competition } from "../competitions/competition.js";
import { pickNamed } from "../competitions/named.js";
import { findSeries } from "../series/store.js";
import type { Scope, Services } from "../services.js";
import { read, type View } from "../transaction.js";
import type { Recurrence } from "./model.js";
import { latestOf, type NextEvent, nextEvent } from "./opening.js";
import { comingOccurrences, type Occurrence } from "./schedule.js";
import { allRecurrences } from "./store.js";

/** As many as a menu holds. */
const DAYS_SHOWN = 25;

export interface RecurrenceState {
  readonly recurrence: Recurrence;
  readonly latest: Competition;
  /** The event after the latest. Undefined while it is stopped, or waits for a zone. */
  readonly next: NextEvent | undefined;
  /** The schedule's coming days, skipped ones too. */
  readonly days: readonly Occurrence[];
  readonly seriesName: string | undefined;
}

async function stateOf(view: View, recurrence: Recurrence): Promise<RecurrenceState> {
  const { schedule, seriesId } = recurrence;
  const latest = await latestOf(view, recurrence);
  const days: Occurrence[] = [];
  for (const each of schedule ? comingOccurrences(schedule, view.now) : []) if (days.push(each) === DAYS_SHOWN) break;
  const seriesName = seriesId ? (await findSeries(view, seriesId))?.name : undefined;
  return { recurrence, latest, next: nextEvent(recurrence, latest, view.now), days, seriesName };
}

/** By id or name. Without either, the club's only one. */
export function getRecurrence(services: Services, scope: Scope, typed: string | undefined): Promise<RecurrenceState> {
  return read(services, scope, async (view) =>
    stateOf(view, pickNamed("recurring", await allRecurrences(view), typed)),
  );
}

/** Newest first. */
export function listRecurrences(services: Services, scope: Scope): Promise<Recurrence[]> {
  return read(services, scope, allRecurrences);
}
