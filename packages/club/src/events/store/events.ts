import { ClubError } from "../../errors.js";
import { searchName } from "../../members/names.js";
import { readJson, writeJson } from "../../storage/json.js";
import { prepared } from "../../storage/prepared.js";
import type { Change, View } from "../../transaction.js";
import { type ClubEvent, type EventState, eventDetailsSchema, LIVE } from "../model/event.js";
import type { EventTables } from "../tables.js";

export function toEvent({ id, sequence, channel_id, name, state, details }: EventTables["events"]): ClubEvent {
  return Object.assign(readJson(eventDetailsSchema, details), { id, sequence, channelId: channel_id, name, state });
}

const selectEvent = prepared((db, key: { club_id: string; id: string }) =>
  db
    .selectFrom("events")
    .selectAll()
    .where((row) => row.and(key)),
);

export async function findEventById({ db, clubId }: View, id: string): Promise<ClubEvent | undefined> {
  const [row] = await selectEvent(db, { club_id: clubId, id });
  return row && toEvent(row);
}

const selectLive = prepared((db, clubId: string) =>
  db.selectFrom("events").selectAll().where("club_id", "=", clubId).where("state", "in", LIVE),
);

export async function liveEvents({ db, clubId }: View): Promise<ClubEvent[]> {
  return (await selectLive(db, clubId)).map(toEvent);
}

const selectSections = prepared((db, key: { club_id: string; parent_id: string }) =>
  db
    .selectFrom("events")
    .selectAll()
    .where((row) => row.and(key)),
);

/** All the sections of an event, in order, with the given record itself among them. Without sections it is alone. */
export async function sectionsOf({ db, clubId }: View, event: ClubEvent): Promise<ClubEvent[]> {
  if (!event.section) return [event];
  const rows = await selectSections(db, { club_id: clubId, parent_id: event.section.parentId });
  const others = rows.filter(({ id }) => id !== event.id).map(toEvent);
  return [event, ...others].sort((one, other) => (one.section?.order ?? 0) - (other.section?.order ?? 0));
}

export function requireState(event: ClubEvent, states: readonly EventState[]): void {
  if (!states.includes(event.state)) throw new ClubError("wrong-event-state", { name: event.name, state: event.state });
}

/** Every use case starts here, so whatever it then finds through the event is the club's own. */
export async function loadEvent(view: View, id: string, states?: readonly EventState[]): Promise<ClubEvent> {
  const event = await findEventById(view, id);
  if (!event) throw new ClubError("unknown-event", { typed: id });
  if (states) requireState(event, states);
  return event;
}

const upsertEvent = prepared((db, row: EventTables["events"]) => {
  const { id: _id, club_id: _club, sequence: _sequence, ...changing } = row;
  return db
    .insertInto("events")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changing));
});

export async function saveEvent(tx: Change, event: ClubEvent): Promise<void> {
  const { id, sequence, channelId, name, state } = event;
  const details = writeJson(eventDetailsSchema, event);
  const parent_id = event.section?.parentId ?? null;
  const changing = { channel_id: channelId, name, search_name: searchName(name), state, parent_id, details };
  await upsertEvent(tx.db, { id, club_id: tx.clubId, sequence, ...changing });
}

/** The events that a player has entered, of those in these states. */
export async function eventsOfPlayer(
  { db }: View,
  playerId: string,
  states: readonly EventState[],
): Promise<ClubEvent[]> {
  const entered = db.selectFrom("event_entries").innerJoin("events", "events.id", "event_entries.event_id");
  const events = entered.selectAll("events").where("player_id", "=", playerId).where("events.state", "in", states);
  return (await events.execute()).map(toEvent);
}
