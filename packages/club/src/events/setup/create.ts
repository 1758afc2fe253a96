import { isDeepStrictEqual } from "node:util";
import { MINUTE } from "../../clock.js";
import { requireDirector } from "../../clubs/authority.js";
import { parseTimeZone } from "../../clubs/time-zones.js";
import { usualZone } from "../../clubs/usual-zone.js";
import { newId } from "../../ids.js";
import { cleanName } from "../../members/names.js";
import { inheritPrivacy } from "../../pages/addresses.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { scheduleCheckin } from "../entry/checkin.js";
import type { ClubEvent } from "../model/event.js";
import { DEFAULT_EVENT_SETTINGS, type EventSettings, type TypedSettings } from "../model/settings.js";
import { resolveNamedEvent } from "../queries/find.js";
import { copySections } from "../sections/arrange.js";
import { liveEvents, sectionsOf } from "../store/events.js";
import { entriesOfAll } from "../store/sections.js";
import { requireReachable } from "../venues/index.js";
import { applySettings } from "./parse.js";
import { withZone } from "./zone.js";

export interface NewEvent extends TypedSettings {
  readonly channelId: string;
  /** An earlier event, whose settings and name are the defaults. */
  readonly like?: string | undefined;
  /** Names an event that has no other name, from its date. By default the name is the date alone. */
  readonly nameFor?: (date: number, zone: string) => string;
}

/** How long after a first try the same request is taken for a retry. */
const RETRY_WINDOW: number = 15 * MINUTE;

/** A quad's system and rounds follow from its field. */
function hasSettings({ settings, section }: ClubEvent, wanted: EventSettings): boolean {
  const { system, rounds, accelerated } = settings;
  return isDeepStrictEqual(settings, section?.isQuad ? { ...wanted, system, rounds, accelerated } : wanted);
}

/** The same event, just made and still empty, as when the answer to a first try was lost. */
async function earlierTry(tx: Change, event: ClubEvent, model: ClubEvent | undefined): Promise<ClubEvent | undefined> {
  for (const other of await liveEvents(tx)) {
    const { id, name, channelId, state, section } = other;
    const isRecent = id !== model?.id && state === "open" && tx.now - other.createdAt < RETRY_WINDOW;
    const isSame =
      (section?.parentId ?? id) === id &&
      (section?.eventName ?? name) === event.name &&
      channelId === event.channelId &&
      Boolean(section) === Boolean(model?.section) &&
      hasSettings(other, event.settings) &&
      other.zoneUnknown?.start?.typed === event.zoneUnknown?.start?.typed;
    if (isRecent && isSame && (await entriesOfAll(tx, await sectionsOf(tx, other))).length === 0) return other;
  }
  return undefined;
}

function isoDay(date: number, timeZone: string): string {
  return new Date(date).toLocaleDateString("sv", { timeZone });
}

/** Open for sign-up, and not saved yet. */
export function blankEvent(
  tx: Change,
  { channelId, name, settings }: Pick<ClubEvent, "channelId" | "name" | "settings">,
): ClubEvent {
  return {
    id: newId(),
    sequence: tx.nextSequence(),
    channelId,
    createdAt: tx.now,
    name,
    state: "open",
    settings,
    version: 0,
    round: 0,
    draft: null,
    checkinOpen: false,
    paused: false,
    stoppedAt: null,
    nextAt: null,
    startedAt: null,
    finishedAt: null,
    groups: [],
    initialColor: "white",
    acceleration: null,
    adjustments: [],
    lichessDown: false,
    retiredLinks: [],
  };
}

/** For a caller who has checked authority, or with no actor for a timer. */
export async function addEvent(tx: Change, actor: Actor | undefined, input: NewEvent): Promise<ClubEvent> {
  const [model] = input.like ? await sectionsOf(tx, await resolveNamedEvent(tx, input.like)) : [];
  const modelZone = model?.zoneUnknown ? undefined : model?.settings.zone;
  const zone = input.zone ? parseTimeZone(input.zone) : (modelZone ?? (actor && (await usualZone(tx, actor))));
  const { typed, zoneUnknown } = withZone(input, {}, zone, tx.now);
  const settings = applySettings({ ...(model?.settings ?? DEFAULT_EVENT_SETTINGS), start: null }, typed, tx.now);
  if (actor) requireReachable(tx, settings);
  const { nameFor = isoDay } = input;
  const name = cleanName(
    input.name ?? model?.section?.eventName ?? model?.name ?? nameFor(settings.start ?? tx.now, settings.zone),
  );
  const event = { ...blankEvent(tx, { channelId: input.channelId, name, settings }), zoneUnknown };
  const earlier = await earlierTry(tx, event, model);
  if (earlier) return earlier;
  await tx.log("event-created", event.id);
  await commitEvent(tx, event);
  await scheduleCheckin(tx, event);
  if (model) await inheritPrivacy(tx, model.id, event.id);
  if (model?.section)
    await copySections(tx, model, event, (own) => applySettings({ ...own.settings, start: null }, typed, tx.now));
  return event;
}

export function createEvent(services: Services, actor: Actor, input: NewEvent): Promise<ClubEvent> {
  return change(services, actor, (tx) => {
    requireDirector(tx, actor);
    return addEvent(tx, actor, input);
  });
}
