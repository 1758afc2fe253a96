import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { chunks } from "../../storage/chunks.js";
import { readJson, writeJson } from "../../storage/json.js";
import type { Change, View } from "../../transaction.js";
import type { Board } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { type Match, matchDetailsSchema } from "../model/match.js";
import { type TeamMatch, teamRules } from "../model/team-tournament.js";
import type { EventTables } from "../tables.js";
import { newBoard } from "./boards.js";

function toMatch(row: EventTables["event_matches"]): Match {
  const { id, event_id: eventId, round, number, home_id: home, away_id: away } = row;
  return Object.assign(readJson(matchDetailsSchema, row.details), { id, eventId, round, number, home, away });
}

/** By round and number. */
export async function matchesOf({ db }: View, eventId: string): Promise<Match[]> {
  const matches = db.selectFrom("event_matches").selectAll().where("event_id", "=", eventId);
  return (await matches.orderBy("round").orderBy("number").execute()).map(toMatch);
}

/** Whether a player has been in the line-up of any of the event's team matches. */
export async function isFielded(view: View, eventId: string, entryId: string): Promise<boolean> {
  const lineups = (await matchesOf(view, eventId)).flatMap((match) => Object.values(match.lineups ?? {}));
  return lineups.some((lineup) => lineup.includes(entryId));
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

/** The game on one of a match's boards, from 0, unless a seat is empty. Games are numbered through the round. */
export function newGame(event: ClubEvent, match: TeamMatch, index: number): Board | undefined {
  const { id: matchId, eventId, round, lineups } = match;
  const [home, away] = [lineups.home[index], lineups.away[index]];
  if (!home || !away) return undefined;
  const isHomeWhite = teamRules(event, lineups.home.length).boardColors[index] === "white";
  const [white, black] = isHomeWhite ? [home, away] : [away, home];
  const number = (match.number - 1) * lineups.home.length + index + 1;
  return { ...newBoard({ eventId, round, number, white, black }), matchId };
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
