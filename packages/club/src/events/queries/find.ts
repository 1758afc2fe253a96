import { pointsFor, toTenths } from "@rookery/tournament";
import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { gameInThread } from "../../games/store.js";
import { nameMatcher } from "../../members/name-search.js";
import { searchName } from "../../members/names.js";
import { findOwnPlayer, resolvePlayer } from "../../members/players.js";
import type { Actor, Scope, Services } from "../../services.js";
import { prepared } from "../../storage/prepared.js";
import { read, type View } from "../../transaction.js";
import { resultFor } from "../model/board.js";
import { type ClubEvent, isLive } from "../model/event.js";
import { asWhole, withoutSection } from "../model/sections.js";
import { boardsOfEntry } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { findEventById, liveEvents, loadEvent, sectionsOf, toEvent } from "../store/events.js";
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
  { started, rewrites }: EventSearch,
): Promise<ClubEvent | undefined> {
  const { db, clubId } = view;
  const live = await liveEvents(view);
  const isRunning = ({ state }: ClubEvent): boolean => state === "running";
  function meant(candidates: readonly ClubEvent[]): ClubEvent | undefined {
    const running = candidates.filter(isRunning);
    return onlyOne(started && running.length > 0 ? running : candidates);
  }
  for (const channel of new Set([channelId, homeChannelId])) {
    const running = meant(live.filter((event) => event.channelId === channel));
    if (running) return running;
    const [latest] = await selectNewest(db, { club_id: clubId, channel_id: channel });
    if (latest) return onlyOne([...(rewrites ? live.filter(isRunning) : []), toEvent(latest)]);
  }
  const [latest] = await selectNewest(db, { club_id: clubId });
  return meant(live) ?? (latest && toEvent(latest));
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
    const event = named || ofThread || (await eventHere(view, place, search));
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

const EVENTS_PER_PAGE = 10;

export interface Listed {
  readonly event: ClubEvent;
  /** The player's score, in a list of one player's events. */
  readonly points?: number;
}

export interface EventPage {
  readonly events: readonly Listed[];
  readonly hasMore: boolean;
}

function pageOf(events: readonly Listed[]): EventPage {
  return { events: events.slice(0, EVENTS_PER_PAGE), hasMore: events.length > EVENTS_PER_PAGE };
}

/** Newest first, with an event in sections once. Pages count from 0. */
export function listEvents(services: Services, scope: Scope, page: number): Promise<EventPage> {
  return read(services, scope, async (view) => {
    const rows = await view.db
      .selectFrom("events")
      .selectAll()
      .where("club_id", "=", view.clubId)
      .where((row) => row.or([row("parent_id", "is", null), row("parent_id", "=", row.ref("id"))]))
      .orderBy("sequence", "desc")
      .limit(EVENTS_PER_PAGE + 1)
      .offset(page * EVENTS_PER_PAGE)
      .execute();
    const events: Listed[] = [];
    for (const row of rows) events.push({ event: asWhole(await sectionsOf(view, toEvent(row))) });
    return pageOf(events);
  });
}

async function pointsOf(view: View, event: ClubEvent, entryId: string): Promise<number> {
  const isPublished = ({ round }: { round: number }): boolean => round <= event.round;
  const boards = (await boardsOfEntry(view, entryId)).filter(isPublished);
  const byes = (await byesOf(view, { entry_id: entryId })).filter(isPublished);
  const outcomes = [...boards.map((board) => resultFor(board, entryId)), ...byes.map(({ kind }) => kind)];
  const adjustments = event.adjustments.filter((each) => each.player === entryId && isPublished(each));
  const parts = [
    ...outcomes.map((outcome) => pointsFor(outcome, event.settings.points)),
    ...adjustments.map(({ points }) => points),
  ];
  return parts.reduce((sum, points) => sum + toTenths(points), 0) / 10;
}

/** The events that a player took part in or is signed up for, newest first; by default the member's own. */
export function listPlayerEvents(
  services: Services,
  actor: Scope & { readonly accountId?: string },
  { player: typed, page }: { readonly player?: string | undefined; readonly page: number },
): Promise<EventPage & { readonly player: { readonly id: string; readonly name: string } | undefined }> {
  return read(services, actor, async (view) => {
    const player = await (typed ? resolvePlayer(view, typed) : findOwnPlayer(view, actor.accountId ?? ""));
    const rows = await view.db
      .selectFrom("event_entries")
      .innerJoin("events", "events.id", "event_entries.event_id")
      .selectAll("events")
      .select("event_entries.id as entryId")
      .where("player_id", "=", player?.id ?? "")
      .where("events.state", "!=", "canceled")
      .where((row) =>
        row.or([
          row("status", "=", "active"),
          row.exists(
            row
              .selectFrom("event_boards")
              .select("event_boards.id")
              .where((board) =>
                board.or([
                  board("white_id", "=", board.ref("event_entries.id")),
                  board("black_id", "=", board.ref("event_entries.id")),
                ]),
              ),
          ),
        ]),
      )
      .orderBy("events.sequence", "desc")
      .limit(EVENTS_PER_PAGE + 1)
      .offset(page * EVENTS_PER_PAGE)
      .execute();
    const events: Listed[] = [];
    for (const row of rows) {
      const event = toEvent(row);
      events.push({ event, points: await pointsOf(view, event, row.entryId) });
    }
    return { ...pageOf(events), player };
  });
}
