import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { gameInThread } from "../../games/store.js";
import { nameMatcher } from "../../members/name-search.js";
import { searchName } from "../../members/names.js";
import type { Actor, Scope, Services } from "../../services.js";
import { prepared } from "../../storage/prepared.js";
import { read, type View } from "../../transaction.js";
import { type ClubEvent, isLive } from "../model/event.js";
import { withoutSection } from "../model/sections.js";
import type { EventSettings } from "../model/settings.js";
import { findEventById, liveEvents, loadEvent, toEvent } from "../store/events.js";
import { sectionMeant } from "./sections.js";

const MOST_FOUND = 25;

export interface Whereabouts {
  readonly channelId: string;
  readonly threadId: string | null;
  readonly homeChannelId: string;
}

async function eventsNamed({ db, clubId }: View, typed: string): Promise<ClubEvent[]> {
  const events = db.selectFrom("events").where("club_id", "=", clubId).orderBy("sequence", "desc");
  const matches = nameMatcher(typed);
  const found = (await events.select(["id", "name"]).execute()).filter(({ name }) => matches(name));
  // The very name is never cut off: after some years, a hundred later events are also like "Club night #1".
  const wanted = searchName(typed);
  const exact = found.filter(({ name }) => [name, withoutSection(name)].map(searchName).includes(wanted));
  const ids = [...new Set([...exact, ...found])].slice(0, MOST_FOUND).map(({ id }) => id);
  return ids.length === 0 ? [] : (await events.selectAll().where("id", "in", ids).execute()).map(toEvent);
}

/** The sections of one event count as one here, and the first of them stands for all. */
function onlyOne(events: readonly ClubEvent[]): ClubEvent | undefined {
  const parents = new Set(events.map(({ id, section }) => section?.parentId ?? id));
  if (parents.size > 1) throw new ClubError("which-event", { events });
  return events.toSorted((one, other) => (one.section?.order ?? 0) - (other.section?.order ?? 0))[0];
}

/** By id, or by name: of several with one name, the one in progress or else the latest. */
export async function resolveNamedEvent(view: View, typed: string): Promise<ClubEvent> {
  const byId = await findEventById(view, typed);
  if (byId) return byId;
  const alike = await eventsNamed(view, typed);
  const exact = alike.filter(({ name, section }) =>
    [name, section?.eventName ?? name].map(searchName).includes(searchName(typed)),
  );
  const event = exact.length > 0 ? (onlyOne(exact.filter(isLive)) ?? exact[0]) : onlyOne(alike);
  if (!event) throw new ClubError("unknown-event", { typed });
  return event;
}

const selectNewest = prepared((db, where: { club_id: string; channel_id?: string }) =>
  db
    .selectFrom("events")
    .selectAll()
    .where((row) => row.and(where))
    .orderBy("sequence", "desc")
    .limit(1),
);

async function eventOfThread(view: View, { threadId }: Whereabouts): Promise<ClubEvent | undefined> {
  const { db, clubId } = view;
  const board =
    threadId &&
    (await db
      .selectFrom("event_boards")
      .select("event_id")
      .where("club_id", "=", clubId)
      .where("thread_id", "=", threadId)
      .executeTakeFirst());
  const eventId = board ? board.event_id : threadId && (await gameInThread(view, threadId))?.board?.eventId;
  return eventId ? loadEvent(view, eventId) : undefined;
}

async function eventHere(
  view: View,
  { channelId, homeChannelId }: Whereabouts,
  { started, rewrites, suits }: EventSearch,
): Promise<ClubEvent | undefined> {
  const { db, clubId } = view;
  const isSuitable = ({ settings }: ClubEvent): boolean => suits?.(settings) ?? true;
  const isRunning = ({ state }: ClubEvent): boolean => state === "running";
  const live = (await liveEvents(view)).filter(isSuitable);
  function meant(candidates: readonly ClubEvent[]): ClubEvent | undefined {
    const running = candidates.filter(isRunning);
    return onlyOne(started && running.length > 0 ? running : candidates);
  }
  for (const channel of new Set([channelId, homeChannelId])) {
    const running = meant(live.filter((event) => event.channelId === channel));
    if (running) return running;
    const [latest] = (await selectNewest(db, { club_id: clubId, channel_id: channel })).map(toEvent).filter(isSuitable);
    if (latest) return onlyOne([...(rewrites ? live.filter(isRunning) : []), latest]);
  }
  const [latest] = (await selectNewest(db, { club_id: clubId })).map(toEvent).filter(isSuitable);
  return meant(live) ?? latest;
}

/** An event that suits the command comes first. With none, the usual one is left for the command to refuse. */
async function eventAssumed(view: View, search: EventSearch): Promise<ClubEvent | undefined> {
  const { place, suits } = search;
  const suitable = suits && (await eventHere(view, place, search));
  return suitable ?? eventHere(view, place, { ...search, suits: undefined });
}

/** The only event in progress that is posted in another channel. */
async function eventElsewhere(view: View, { channelId }: Whereabouts): Promise<ClubEvent | undefined> {
  return onlyOne((await liveEvents(view)).filter((event) => event.channelId !== channelId));
}

export interface EventSearch {
  readonly typed: string | undefined;
  readonly place: Whereabouts;
  readonly directing: boolean;
  /** The command is about play, so a running event comes before one that is at sign-up. */
  readonly started?: boolean | undefined;
  /** The command brings an event here, so one in progress elsewhere comes before the channel's own. */
  readonly elsewhere?: boolean | undefined;
  /** The command can change an event that is over, so the channel's last is not assumed while another is running. */
  readonly rewrites?: boolean | undefined;
  /** The command is only for some kinds of event, such as cups. */
  readonly suits?: ((settings: EventSettings) => boolean) | undefined;
  /** The player whom the command names, and so their section. */
  readonly player?: string | undefined;
}

/** The event that a command means: the one named, or the thread's, the channel's or else the club's. Of its sections, too, it means one. */
export function findEvent(services: Services, actor: Actor, search: EventSearch): Promise<ClubEvent> {
  const { typed, place, directing, elsewhere } = search;
  return read(services, actor, async (view) => {
    if (directing) requireDirector(view, actor);
    const named = typed ? await resolveNamedEvent(view, typed) : elsewhere && (await eventElsewhere(view, place));
    const ofThread = named ? undefined : await eventOfThread(view, place);
    const event = named || ofThread || (await eventAssumed(view, search));
    if (!event) throw new ClubError("no-event", {});
    if (!event.section || ofThread) return event;
    const isExact = typed && (typed === event.id || searchName(typed) === searchName(event.name));
    if (isExact || (typed && !nameMatcher(typed)(event.section.eventName))) return event;
    return sectionMeant(view, event, { player: search.player, accountId: directing ? undefined : actor.accountId });
  });
}

/** Newest first. */
export function searchEvents(
  services: Services,
  actor: Actor,
  typed: string,
  directing: boolean,
): Promise<ClubEvent[]> {
  return read(services, actor, (view) => {
    if (directing) requireDirector(view, actor);
    return eventsNamed(view, typed);
  });
}

export function getEvent(services: Services, scope: Scope, eventId: string): Promise<ClubEvent> {
  return read(services, scope, (view) => loadEvent(view, eventId));
}
