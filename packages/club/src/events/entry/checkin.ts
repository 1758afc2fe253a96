import { ClubError } from "../../errors.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { checkinTime } from "../model/settings.js";
import { entriesOf, type OwnRequest, resolveEntry, resolveOwnEntry, saveEntries } from "../store/entries.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { announce } from "../store/notices.js";
import { loadOwnEvent } from "../store/sections.js";
import { admit } from "./admit.js";
import { enter, type Joined } from "./join.js";
import { markAbsent, markPresent } from "./register.js";

/** Only for a start that is still to come, so that an event which a director reopens is not called off again. */
async function scheduleMinimum(
  tx: Change,
  { id: eventId, state, settings: { start, minimum } }: ClubEvent,
): Promise<void> {
  if (state !== "open" || !minimum || start === null || start <= tx.now) return;
  await tx.schedule(eventId, "event-minimum", { eventId }, { name: "minimum", at: start });
}

/** Sets the timers of sign-up: for check-in, and for counting the field at the start. */
export async function scheduleCheckin(tx: Change, event: ClubEvent): Promise<void> {
  const at = event.state === "open" && !event.checkinOpen ? checkinTime(event.settings) : null;
  if (at === null) await tx.cancel(event.id, "checkin");
  else await tx.schedule(event.id, "event-checkin", { eventId: event.id }, { name: "checkin", at });
  await scheduleMinimum(tx, event);
}

/** From now on, only those checked in are paired in round 1. */
async function openCheckin(tx: Change, event: ClubEvent): Promise<void> {
  if (event.checkinOpen || event.state !== "open") return;
  event.checkinOpen = true;
  await tx.log("checkin-opened", event.id);
  await announce(tx, event, { kind: "checkin" });
}

/** The one sign-up post tells everybody that check-in is open, so it is in all the sections or in none. */
async function openInOtherSections(tx: Change, event: ClubEvent): Promise<void> {
  for (const other of event.state === "open" ? await sectionsOf(tx, event) : []) {
    if (other.checkinOpen || other.state !== "open") continue;
    await openCheckin(tx, other);
    await commitEvent(tx, other);
  }
}

export function openCheckinOnTime(services: Services, scope: Scope, { eventId }: { eventId: string }): Promise<void> {
  return change(services, scope, async (tx) => {
    const event = await loadEvent(tx, eventId);
    if ((checkinTime(event.settings) ?? Number.POSITIVE_INFINITY) > tx.now) return;
    await openCheckin(tx, event);
    await commitEvent(tx, event);
  });
}

/** After the start, checking in is a late entry. */
export function checkIn(services: Services, actor: Actor, { eventId, player }: OwnRequest): Promise<Joined> {
  return change(services, actor, async (tx) => {
    const event = await loadOwnEvent(tx, actor, { eventId, player }, LIVE);
    if (event.state === "open" && !event.checkinOpen)
      throw new ClubError("checkin-closed", { opensAt: checkinTime(event.settings) });
    const entry = await resolveOwnEntry(tx, event, actor, player);
    if (!entry.checkedIn) await tx.log("entry-checked-in", event.id, { entryId: entry.id });
    entry.checkedIn = true;
    return enter(tx, event, entry);
  });
}

export interface Attendance {
  readonly eventId: string;
  /** `everybody` is all who have not dropped out. */
  readonly players: readonly string[] | "everybody";
  readonly present: boolean;
  /** The round that a menu was made for. By default the next. */
  readonly round?: number | undefined;
}

async function tickEntry(tx: Change, event: ClubEvent, entry: Entry, present: boolean): Promise<void> {
  entry.checkedIn = present;
  await (present ? admit(tx, event, entry, "director") : saveEntries(tx, event.id, [entry]));
  // Somebody who has come after all wants a game, whatever bye they had.
  if (present) await markPresent(tx, event, entry, ["member", "director"]);
  await tx.log(present ? "entry-checked-in" : "entry-checked-out", event.id, { entryId: entry.id });
}

/** Ticks these players on or off for the next round. Before round 1 that opens check-in. */
export function takeAttendance(
  services: Services,
  actor: Actor,
  { eventId, players, present, round }: Attendance,
): Promise<Entry[]> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    if (round !== undefined && round !== event.round + 1) throw new ClubError("pairing-gone", {});
    await openCheckin(tx, event);
    await openInOtherSections(tx, event);
    const entries: Entry[] = [];
    if (players === "everybody")
      entries.push(...(await entriesOf(tx, eventId)).filter(({ status }) => status === "active"));
    else for (const typed of players) entries.push(await resolveEntry(tx, event, typed));
    if (event.state === "running" && !present) await markAbsent(tx, event, entries);
    else for (const entry of entries) await tickEntry(tx, event, entry, present);
    await commitEvent(tx, event);
    return entries;
  });
}
