import { DAY } from "../clock.js";
import type { Competition } from "../competitions/competition.js";
import { describeCompetition, kindOf } from "../competitions/kinds.js";
import { include } from "../series/manage.js";
import type { Scope, Services } from "../services.js";
import { type Change, change, type View } from "../transaction.js";
import type { Recurrence } from "./model.js";
import { comingOccurrences, dayAt, type Occurrence, occurrences } from "./schedule.js";
import { allRecurrences, saveRecurrence } from "./store.js";

/** How long after its start an event that nobody has finished holds up the next one. */
const PATIENCE: number = DAY;

export function numbered({ name, number }: Pick<Recurrence, "name" | "number">): string {
  return `${name} #${number}`;
}

export function latestOf(view: View, { kind, latestId }: Recurrence): Promise<Competition> {
  return describeCompetition(view, { kind, id: latestId });
}

/** The first day that has not begun, is not skipped and has had no event. Days that passed in an outage get none. */
export function nextOccurrence({ schedule, doneThrough, skipped }: Recurrence, now: number): Occurrence | undefined {
  for (const each of schedule ? comingOccurrences(schedule, now) : []) {
    if (each.day > (doneThrough ?? "") && !skipped.includes(each.day)) return each;
  }
  return undefined;
}

export interface NextEvent extends Occurrence {
  /** When its sign-up opens, at the latest. */
  readonly opensAt: number;
}

/** An event opens when the one before has been played. After a day without one, it opens at that day's hour. */
export function nextEvent(recurrence: Recurrence, latest: Competition, now: number): NextEvent | undefined {
  const { schedule, stopped, doneThrough } = recurrence;
  const next = nextOccurrence(recurrence, now);
  if (!schedule || !next || stopped) return undefined;
  const before = occurrences(schedule, next.day, -1).next().value;
  const followsLatest = before.day === doneThrough;
  if (followsLatest && latest.state === "finished") return { ...next, opensAt: now };
  return { ...next, opensAt: before.start + (followsLatest && latest.state !== "canceled" ? PATIENCE : 0) };
}

/** The recurrence has a new latest event, or one that has just got its first start. */
export async function announce(tx: Change, { id: recurrenceId, latestId: eventId }: Recurrence): Promise<void> {
  // In the event's own line of notices, so that it comes after the sign-up post.
  await tx.notify(eventId, "recurrence-post", { recurrenceId, eventId });
}

export async function joinSeries(tx: Change, { seriesId, kind, latestId }: Recurrence): Promise<void> {
  if (seriesId) await include(tx, seriesId, { kind, id: latestId });
}

async function openNext(
  tx: Change,
  recurrence: Recurrence,
  latest: Competition,
  { day, start }: Occurrence,
): Promise<void> {
  const kind = kindOf(recurrence);
  // Left open, it would make every command ask which event is meant.
  const wasMissed = latest.state === "open" && (latest.start ?? 0) < tx.now;
  if (wasMissed && (await kind.signedUp(tx, latest.id)) < 2) await kind.callOff(tx, latest.id);
  recurrence.doneThrough = day;
  // A director has put the latest event off to this day, or has reopened it.
  const { schedule } = recurrence;
  if (!schedule || (latest.state === "open" && dayAt(schedule, latest.start ?? 0) === day)) return;
  recurrence.number++;
  recurrence.latestId = await kind.open(tx, {
    name: numbered(recurrence),
    channelId: latest.channelId,
    timing: { start, zone: schedule.zone },
    modelId: latest.id,
    settings: recurrence.nextSettings,
  });
  recurrence.nextSettings = {};
  recurrence.skipped = recurrence.skipped.filter((each) => each > day);
  await tx.log("recurrence-opened", recurrence.id, { eventId: recurrence.latestId });
  await joinSeries(tx, recurrence);
  await announce(tx, recurrence);
}

/**
 * Ends every change to a recurrence: opens the next event if it is due, saves, and sets the timer for the one after.
 * The event and the note that its day is done are one transaction, so running this again never makes a second.
 */
export async function commitRecurrence(tx: Change, recurrence: Recurrence): Promise<void> {
  const recurrenceId = recurrence.id;
  const latest = await latestOf(tx, recurrence);
  let next = nextEvent(recurrence, latest, tx.now);
  if (next && next.opensAt <= tx.now) {
    await openNext(tx, recurrence, latest, next);
    next = nextEvent(recurrence, await latestOf(tx, recurrence), tx.now);
  }
  await saveRecurrence(tx, recurrence);
  if (next) await tx.schedule(recurrenceId, "recurrence-due", { recurrenceId }, { name: "next", at: next.opensAt });
  else await tx.cancel(recurrenceId, "next");
}

/** The timer has run out, or the latest event has ended. */
export function openWhenDue(
  services: Services,
  scope: Scope,
  { recurrenceId }: { recurrenceId: string },
): Promise<void> {
  return change(services, scope, async (tx) => {
    const recurrence = (await allRecurrences(tx)).find(({ id }) => id === recurrenceId);
    if (recurrence) await commitRecurrence(tx, recurrence);
  });
}
