import { requireDirector } from "../clubs/authority.js";
import { keepFirstZone } from "../clubs/configure.js";
import { parseTimeZone } from "../clubs/time-zones.js";
import { usualZone } from "../clubs/usual-zone.js";
import type { TypedCompetitionSettings } from "../competitions/competition.js";
import { kindOf, resolveCompetition } from "../competitions/kinds.js";
import { pickNamed, requireFreeName } from "../competitions/named.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { cleanName, LONGEST_NAME } from "../members/names.js";
import { resolveSeries } from "../series/store.js";
import type { Actor, Scope, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import type { Recurrence, Schedule } from "./model.js";
import { announce, commitRecurrence, joinSeries, latestOf, nextOccurrence, numbered } from "./opening.js";
import { dayAt, dayBefore, inZone, parseOccurrence, parseSchedule } from "./schedule.js";
import { allRecurrences } from "./store.js";

/** With room for " #1234". */
const LONGEST_STEM: number = LONGEST_NAME - 6;

/** `Friday Blitz #37` begins at 37. */
function splitName(typed: string): { name: string; number?: number } {
  const [, stem = typed, number] = /^(.+?)\s*#\s*(\d{1,4})$/.exec(typed) ?? [];
  const name = cleanName(stem);
  if ([...name].length > LONGEST_STEM) throw new ClubError("bad-name", { longest: LONGEST_STEM });
  return { name, ...(number && { number: Number(number) }) };
}

function given(settings: TypedCompetitionSettings = {}): TypedCompetitionSettings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export interface RecurrenceChanges {
  readonly name?: string | undefined;
  readonly when?: string | undefined;
  readonly zone?: string | undefined;
  /** A series' id or name. Null, in these two, is none. */
  readonly series?: string | null | undefined;
  readonly roleId?: string | null | undefined;
  /** For the open event, or else the next. Each event hands its settings on. */
  readonly settings?: TypedCompetitionSettings;
}

export interface NewRecurrence extends RecurrenceChanges {
  readonly name: string;
  readonly when: string;
  readonly channelId: string;
  /** An event whose settings the first one takes. If it is open for the first day already, it is the first. */
  readonly like?: string | undefined;
  /** Where there is no `like`. By default they are events. */
  readonly kind?: Recurrence["kind"] | undefined;
}

/** Opens the first event at once. While no zone is known that has no start, and no other follows. */
export function createRecurrence(services: Services, actor: Actor, input: NewRecurrence): Promise<Recurrence> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const zone = input.zone ? parseTimeZone(input.zone) : await usualZone(tx, actor);
    const schedule = parseSchedule(input.when, zone, tx.now);
    const model = input.like ? await resolveCompetition(tx, input.like) : undefined;
    const recurrence: Recurrence = {
      id: newId(),
      sequence: tx.nextSequence(),
      number: 1,
      ...splitName(input.name),
      kind: model?.kind ?? input.kind ?? "event",
      when: input.when,
      schedule,
      roleId: input.roleId ?? null,
      seriesId: input.series ? (await resolveSeries(tx, input.series)).id : null,
      latestId: "",
      doneThrough: null,
      skipped: [],
      nextSettings: {},
      stopped: false,
    };
    const others = await allRecurrences(tx);
    requireFreeName("recurring", others, recurrence);
    const first = nextOccurrence(recurrence, tx.now);
    const timing = schedule && first ? { start: first.start, zone: schedule.zone } : undefined;
    const [kind, settings] = [kindOf(recurrence), given(input.settings)];
    const isFree = model?.state === "open" && !others.some(({ latestId }) => latestId === model.id);
    if (isFree && model.start === first?.start) {
      recurrence.latestId = model.id;
      await kind.configure(tx, model.id, settings, timing);
    } else {
      const opening = { name: numbered(recurrence), channelId: input.channelId, modelId: model?.id, timing, settings };
      recurrence.latestId = await kind.open(tx, opening);
    }
    recurrence.doneThrough = first?.day ?? null;
    await tx.log("recurrence-created", recurrence.id);
    await joinSeries(tx, recurrence);
    if (first) await announce(tx, recurrence);
    await commitRecurrence(tx, recurrence);
    return recurrence;
  });
}

function changeRecurrence(
  services: Services,
  actor: Actor,
  typed: string | undefined,
  work: (tx: Change, recurrence: Recurrence) => Promise<void>,
): Promise<Recurrence> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const recurrence = pickNamed("recurring", await allRecurrences(tx), typed);
    await work(tx, recurrence);
    await commitRecurrence(tx, recurrence);
    return recurrence;
  });
}

/** An event that is still to come moves to the first day of the new schedule. */
async function reschedule(tx: Change, recurrence: Recurrence, schedule: Schedule): Promise<void> {
  const isFirst = recurrence.schedule === null;
  const latest = await latestOf(tx, recurrence);
  recurrence.schedule = schedule;
  if (latest.state !== "open" || (latest.start !== null && latest.start <= tx.now)) {
    recurrence.doneThrough = dayAt(schedule, latest.date);
    return;
  }
  const first = nextOccurrence({ ...recurrence, doneThrough: null }, tx.now);
  if (!first) return;
  recurrence.doneThrough = first.day;
  await kindOf(recurrence).configure(tx, latest.id, {}, { start: first.start, zone: schedule.zone });
  if (isFirst) await announce(tx, recurrence);
}

async function applyChanges(
  tx: Change,
  recurrence: Recurrence,
  changes: RecurrenceChanges,
  usual?: string,
): Promise<void> {
  const { name, when, zone, series, roleId } = changes;
  if (name !== undefined) {
    const split = splitName(name);
    // A number in the name is that of the next event.
    Object.assign(recurrence, { name: split.name, number: (split.number ?? recurrence.number + 1) - 1 });
    requireFreeName("recurring", await allRecurrences(tx), recurrence);
  }
  const old = recurrence.schedule;
  if (when !== undefined || !old) {
    recurrence.when = when ?? recurrence.when;
    const schedule = parseSchedule(recurrence.when, zone ? parseTimeZone(zone) : (old?.zone ?? usual), tx.now);
    if (schedule) await reschedule(tx, recurrence, schedule);
  } else if (zone) {
    await reschedule(tx, recurrence, inZone(old, parseTimeZone(zone)));
  }
  if (roleId !== undefined) recurrence.roleId = roleId;
  const { state } = await latestOf(tx, recurrence);
  if (series !== undefined) {
    recurrence.seriesId = series === null ? null : (await resolveSeries(tx, series)).id;
    if (state === "open" || state === "running") await joinSeries(tx, recurrence);
  }
  const settings = given(changes.settings);
  if (state !== "open") {
    recurrence.nextSettings = { ...recurrence.nextSettings, ...settings };
    await kindOf(recurrence).checkSettings(tx, recurrence.latestId, recurrence.nextSettings);
  } else if (Object.keys(settings).length > 0) {
    await kindOf(recurrence).configure(tx, recurrence.latestId, settings);
  }
  await tx.log("recurrence-configured", recurrence.id);
}

export function configureRecurrence(
  services: Services,
  actor: Actor,
  which: string | undefined,
  changes: RecurrenceChanges,
): Promise<Recurrence> {
  return changeRecurrence(services, actor, which, async (tx, recurrence) => {
    if (changes.zone && !recurrence.schedule) await keepFirstZone(tx, changes.zone);
    await applyChanges(tx, recurrence, changes, await usualZone(tx, actor));
  });
}

/** The club has chosen its zone, and the recurrences that were waiting for one begin. */
export async function takeClubZone(services: Services, scope: Scope): Promise<void> {
  await change(services, scope, async (tx) => {
    for (const recurrence of (await allRecurrences(tx)).filter(({ schedule }) => !schedule)) {
      let schedule: Schedule | null = null;
      try {
        schedule = parseSchedule(recurrence.when, tx.settings.timeZone, tx.now);
      } catch (error) {
        // It goes on asking, and whoever answers is told what is wrong.
        if (!(error instanceof ClubError)) throw error;
      }
      if (schedule) await reschedule(tx, recurrence, schedule);
      await commitRecurrence(tx, recurrence);
    }
  });
}

export interface Skipping {
  /** As typed. */
  readonly day: string;
  /** False brings a skipped day back. */
  readonly isSkipped: boolean;
  /** Needed to cancel an event for which somebody has signed up. */
  readonly confirmed?: boolean;
}

export function skipDay(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { day: typed, isSkipped, confirmed }: Skipping,
): Promise<Recurrence> {
  return changeRecurrence(services, actor, which, async (tx, recurrence) => {
    const { schedule, skipped } = recurrence;
    if (!schedule) throw new ClubError("no-schedule-yet", {});
    const { day } = parseOccurrence(typed, schedule, tx.now);
    if (skipped.includes(day) === isSkipped) return;
    const [latest, kind] = [await latestOf(tx, recurrence), kindOf(recurrence)];
    if (day === recurrence.doneThrough && latest.state === "running") {
      throw new ClubError("wrong-event-state", { name: latest.name, state: latest.state });
    }
    if (isSkipped && day === recurrence.doneThrough && latest.state === "open") {
      const players = await kind.signedUp(tx, latest.id);
      if (players > 0 && !confirmed) {
        throw new ClubError("confirm-skip", { recurrenceId: recurrence.id, day, name: latest.name, players });
      }
      await kind.callOff(tx, latest.id);
    }
    if (!isSkipped && day === recurrence.doneThrough && latest.state === "canceled")
      recurrence.doneThrough = dayBefore(day);
    recurrence.skipped = isSkipped ? [...skipped, day].sort() : skipped.filter((each) => each !== day);
    await tx.log("recurrence-skipped", recurrence.id, { day, isSkipped });
  });
}

/** While it is stopped no event is opened. One that is open already goes ahead. */
export function stopRecurrence(
  services: Services,
  actor: Actor,
  which: string | undefined,
  stopped: boolean,
): Promise<Recurrence> {
  return changeRecurrence(services, actor, which, async (tx, recurrence) => {
    if (recurrence.stopped === stopped) return;
    recurrence.stopped = stopped;
    await tx.log(stopped ? "recurrence-stopped" : "recurrence-resumed", recurrence.id);
  });
}
