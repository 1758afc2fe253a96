import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { readJson, writeJson } from "../../storage/json.js";
import { prepared } from "../../storage/prepared.js";
import type { Change, View } from "../../transaction.js";
import { type ClubEvent, type Round, roundDetailsSchema } from "../model/event.js";

type RoundKey = { readonly number: number } | { readonly id: string };

const selectRound = prepared((db, where: RoundKey & { event_id: string }) =>
  db
    .selectFrom("event_rounds")
    .select(["id", "number", "details"])
    .where((row) => row.and(where)),
);

export async function findRound({ db }: View, eventId: string, where: RoundKey): Promise<Round | undefined> {
  const [row] = await selectRound(db, { event_id: eventId, ...where });
  return row && Object.assign(readJson(roundDetailsSchema, row.details), { id: row.id, number: row.number });
}

/** A published round, or with `drafts` also the draft. By default the latest of those. */
export async function loadRound(
  view: View,
  event: ClubEvent,
  number?: number,
  drafts: boolean = false,
): Promise<Round> {
  const latest = event.round + (drafts && event.draft ? 1 : 0);
  const wanted = number ?? latest;
  const isKnown = Number.isInteger(wanted) && wanted >= 1 && wanted <= latest;
  const round = isKnown && (await findRound(view, event.id, { number: wanted }));
  if (!round) throw new ClubError("no-such-round", { round: wanted, latest });
  return round;
}

export function newRound(number: number): Round {
  return { id: newId(), number, publishedAt: null, deadline: null, credited: 0, edited: false };
}

export async function saveRound(tx: Change, eventId: string, round: Round): Promise<void> {
  const { id, number } = round;
  const details = writeJson(roundDetailsSchema, round);
  await tx.db
    .insertInto("event_rounds")
    .values({ id, club_id: tx.clubId, event_id: eventId, number, details })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ details }))
    .execute();
}

export async function deleteRound(tx: Change, eventId: string, { id, number }: Round): Promise<void> {
  await tx.db.deleteFrom("event_reasons").where("event_id", "=", eventId).where("round", "=", number).execute();
  await tx.db.deleteFrom("event_rounds").where("id", "=", id).execute();
}

/** In order, without a draft. */
export async function publishedRounds({ db }: View, event: ClubEvent): Promise<Round[]> {
  const rounds = db.selectFrom("event_rounds").selectAll().where("event_id", "=", event.id);
  const rows = await rounds.where("number", "<=", event.round).orderBy("number").execute();
  return rows.map(({ id, number, details }) => ({ ...readJson(roundDetailsSchema, details), id, number }));
}
