import { randomInt } from "node:crypto";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import type { ClubPlayer } from "../../members/model.js";
import { searchName } from "../../members/names.js";
import type { Actor } from "../../services.js";
import { chunks } from "../../storage/chunks.js";
import { readJson, writeJson } from "../../storage/json.js";
import { prepared } from "../../storage/prepared.js";
import type { Schema } from "../../storage/schema.js";
import type { Change, View } from "../../transaction.js";
import type { Board } from "../model/board.js";
import { type ClubEvent, type Entry, entryDetailsSchema, LIVE } from "../model/event.js";
import { eventsOfPlayer } from "./events.js";

type Filter<Values> = (
  row: ExpressionBuilder<Schema, "event_entries" | "players">,
  values: Values,
) => Expression<SqlBool>;

/** Makes a function that finds an event's entries, in order of sign-up. */
function entriesWhere<Values>(
  filter: Filter<Values>,
): (view: View, eventId: string, values: Values) => Promise<Entry[]> {
  const select = prepared((db, { eventId, values }: { eventId: string; values: Values }) =>
    db
      .selectFrom("event_entries")
      .innerJoin("players", "players.id", "event_entries.player_id")
      .where("event_id", "=", eventId)
      .where((row) => filter(row, values))
      .select(["event_entries.id", "sequence", "player_id as playerId", "status", "details"])
      .select(["name", "account_id as accountId", "own", "time_zone as timeZone", "start_rating as startRating"])
      .select("lichess_name as lichessName")
      .orderBy("sequence"),
  );
  return async ({ db }, eventId, values) =>
    (await select(db, { eventId, values })).map(({ details, own, ...columns }) =>
      Object.assign(readJson(entryDetailsSchema, details), columns, { own: own === 1 }),
    );
}

const entriesMatching = entriesWhere<{ player_id?: string; "players.club_id"?: string; account_id?: string }>(
  (row, where) => row.and(where),
);
const entriesWithIds = entriesWhere<string[]>((row, ids) => row("event_entries.id", "in", ids));
const entriesCalled = entriesWhere<{ id: string; name: string }>((row, { id, name }) =>
  row.or([row("event_entries.id", "=", id), row("player_id", "=", id), row("search_name", "=", name)]),
);

/** In order of sign-up. */
export function entriesOf(view: View, eventId: string): Promise<Entry[]> {
  return entriesMatching(view, eventId, {});
}

export async function findEntry(view: View, eventId: string, id: string): Promise<Entry | undefined> {
  return (await entriesWithIds(view, eventId, [id]))[0];
}

export async function entryOfPlayer(view: View, eventId: string, playerId: string): Promise<Entry | undefined> {
  return (await entriesMatching(view, eventId, { player_id: playerId }))[0];
}

/** A player's entry in each of their events, in order of sign-up. */
export async function entriesOfPlayer(view: View, playerId: string): Promise<{ event: ClubEvent; entry: Entry }[]> {
  const found = [];
  for (const event of await eventsOfPlayer(view, playerId, [...LIVE, "finished", "canceled"])) {
    const entry = await entryOfPlayer(view, event.id, playerId);
    if (entry) found.push({ event, entry });
  }
  return found.sort((one, other) => one.entry.sequence - other.entry.sequence);
}

export function entriesOfAccount(view: View, eventId: string, accountId: string): Promise<Entry[]> {
  return entriesMatching(view, eventId, { "players.club_id": view.clubId, account_id: accountId });
}

/** White and Black. */
export async function playersOf(view: View, board: Board): Promise<[Entry, Entry]> {
  const both = await entriesWithIds(view, board.eventId, [board.white, board.black]);
  return (both[0]?.id === board.white ? both : both.reverse()) as [Entry, Entry];
}

/** The entry meant by an entry's or a player's id, or by a typed name that only one player in the event has. */
export async function resolveEntry(view: View, event: ClubEvent, typed: string): Promise<Entry> {
  const [entry, ...namesakes] = await entriesCalled(view, event.id, { id: typed, name: searchName(typed) });
  if (!entry) throw new ClubError("not-entered", { eventId: event.id, name: typed });
  if (namesakes.length > 0) throw new ClubError("ambiguous-player", { typed, count: namesakes.length + 1 });
  return entry;
}

/** `player` is an id or a name, for an account that acts for several. */
export interface OwnRequest {
  readonly eventId: string;
  readonly player?: string | undefined;
}

/** The entry that a member acts for: the one named, or else their only one. */
export async function resolveOwnEntry(view: View, event: ClubEvent, actor: Actor, typed?: string): Promise<Entry> {
  const own = await entriesOfAccount(view, event.id, actor.accountId);
  const meant = own.filter(
    ({ id, playerId, name }) => !typed || typed === id || typed === playerId || searchName(typed) === searchName(name),
  );
  if (meant.length > 1) throw new ClubError("which-player", { names: meant.map(({ name }) => name) });
  if (meant[0]) return meant[0];
  throw typed ? new ClubError("not-your-player", {}) : new ClubError("not-entered", { eventId: event.id, name: null });
}

export function newEntry(
  tx: Change,
  { id: playerId, estimated: _guess, official: _official, guest: _guest, erased: _erased, ...player }: ClubPlayer,
): Entry {
  return {
    ...player,
    id: newId(),
    sequence: tx.nextSequence(),
    playerId,
    status: "active",
    checkedIn: false,
    startNumber: null,
    seeded: false,
    rating: null,
    givenRating: null,
    activeFrom: 1,
    table: null,
    house: false,
    lot: randomInt(2 ** 47),
  };
}

export async function saveEntries(tx: Change, eventId: string, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map((entry) => {
    const { id, sequence, playerId, status } = entry;
    const details = writeJson(entryDetailsSchema, entry);
    return { id, club_id: tx.clubId, event_id: eventId, sequence, player_id: playerId, status, details };
  });
  for (const part of chunks(rows)) {
    await tx.db
      .insertInto("event_entries")
      .values(part)
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(({ ref }) => ({ status: ref("excluded.status"), details: ref("excluded.details") })),
      )
      .execute();
  }
}

export async function countEntries({ db }: View, eventId: string): Promise<number> {
  const entries = db.selectFrom("event_entries").where("event_id", "=", eventId);
  return (await entries.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow()).total;
}
