import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { chunks } from "../../storage/chunks.js";
import { readJson, writeJson } from "../../storage/json.js";
import type { Change, View } from "../../transaction.js";
import { type Match, matchDetailsSchema } from "../model/match.js";
import type { EventTables } from "../tables.js";

function toMatch(row: EventTables["event_matches"]): Match {
  const { id, event_id: eventId, round, number, home_id: home, away_id: away } = row;
  return Object.assign(readJson(matchDetailsSchema, row.details), { id, eventId, round, number, home, away });
}

/** By round and number. */
export async function matchesOf({ db }: View, eventId: string): Promise<Match[]> {
  const matches = db.selectFrom("event_matches").selectAll().where("event_id", "=", eventId);
  return (await matches.orderBy("round").orderBy("number").execute()).map(toMatch);
}

export async function loadMatch({ db, clubId }: View, id: string): Promise<Match> {
  const matches = db.selectFrom("event_matches").selectAll().where("club_id", "=", clubId);
  const row = await matches.where("id", "=", id).executeTakeFirst();
  if (!row) throw new ClubError("pairing-gone", {});
  return toMatch(row);
}

export function newMatch(place: Pick<Match, "eventId" | "round" | "number" | "home" | "away">): Match {
  return { ...place, id: newId(), winner: null, decidedBy: null, needsRuling: false };
}

export async function saveMatches(tx: Change, matches: readonly Match[]): Promise<void> {
  const rows = matches.map((match) => ({
    id: match.id,
    club_id: tx.clubId,
    event_id: match.eventId,
    round: match.round,
    number: match.number,
    home_id: match.home,
    away_id: match.away,
    details: writeJson(matchDetailsSchema, match),
  }));
  for (const part of chunks(rows)) {
    await tx.db
      .insertInto("event_matches")
      .values(part)
      .onConflict((conflict) => conflict.column("id").doUpdateSet(({ ref }) => ({ details: ref("excluded.details") })))
      .execute();
  }
}

/** Their boards are the caller's to discard. */
export async function deleteMatches(tx: Change, matches: readonly Match[]): Promise<void> {
  for (const ids of chunks(matches.map(({ id }) => id))) {
    await tx.db.deleteFrom("event_matches").where("id", "in", ids).execute();
  }
}
