import type { Labels } from "@rookery/roster";
import { labelKey, parseCategory } from "@rookery/tiebreak";
import type { SelectQueryBuilder } from "kysely";
import { DAY } from "../clock.js";
import { visibleName } from "../members/names.js";
import { chunks } from "../storage/chunks.js";
import type { Schema } from "../storage/schema.js";
import type { Change, View } from "../transaction.js";
import type { LabelTables } from "./tables.js";

export const LONGEST_LABEL = 32;

/** Undefined for text that a list of prizes or sections could not name, as it reads as ratings or has their punctuation. */
export function cleanLabel(typed: string): string | undefined {
  const label = visibleName(typed);
  if (!label || label.length > LONGEST_LABEL) return undefined;
  return parseCategory(label)?.labels[0] === label ? label : undefined;
}

/** Those that players have today. */
export function heldLabels(db: View["db"]): SelectQueryBuilder<Schema, "player_labels", object> {
  return db.selectFrom("player_labels").where("taken_at", "is", null);
}

/** By player, in alphabetical order. A player with no label is left out. With `subject`, only that column's. */
export async function labelsOfPlayers(
  { db }: View,
  playerIds: readonly string[],
  subject?: string,
): Promise<Map<string, string[]>> {
  const labels = new Map<string, string[]>();
  for (const ids of chunks(playerIds)) {
    const all = heldLabels(db).select(["player_id", "label"]).where("player_id", "in", ids);
    const rows = subject === undefined ? all : all.where("subject", "=", subject);
    for (const { player_id, label } of await rows.orderBy("search_label").execute()) {
      labels.set(player_id, [...(labels.get(player_id) ?? []), label]);
    }
  }
  return labels;
}

export interface LabelInUse {
  readonly label: string;
  readonly players: number;
}

/** In alphabetical order. */
export function labelsInUse({ db, clubId }: View): Promise<LabelInUse[]> {
  return heldLabels(db)
    .select(({ fn }) => ["label", fn.countAll<number>().as("players")])
    .where("club_id", "=", clubId)
    .groupBy(["search_label", "label"])
    .orderBy("search_label")
    .execute();
}

export interface NewLabel {
  readonly playerId: string;
  readonly label: string;
  readonly subject: string | null;
}

type LabelRow = LabelTables["player_labels"];

function keyOf(playerId: string, label: string): string {
  return `${playerId} ${labelKey(label)}`;
}

async function heldRows({ db }: View, playerIds: readonly string[]): Promise<LabelRow[]> {
  const rows: LabelRow[] = [];
  for (const ids of chunks([...new Set(playerIds)]))
    rows.push(...(await heldLabels(db).selectAll().where("player_id", "in", ids).execute()));
  return rows;
}

/** A row that is there already takes the new end. */
async function saveRows({ db }: Change, rows: readonly LabelRow[]): Promise<void> {
  for (const part of chunks(rows)) {
    await db
      .insertInto("player_labels")
      .values(part)
      .onConflict((conflict) =>
        conflict
          .columns(["player_id", "search_label", "given_at"])
          .doUpdateSet((row) => ({ taken_at: row.ref("excluded.taken_at") })),
      )
      .execute();
  }
}

/** A label that the player has already stays as it is. */
export async function addLabels(tx: Change, added: readonly NewLabel[], givenAt: number = tx.now): Promise<void> {
  if (added.length === 0) return;
  const spellings = new Map((await labelsInUse(tx)).map(({ label }) => [labelKey(label), label]));
  const held = await heldRows(
    tx,
    added.map(({ playerId }) => playerId),
  );
  const known = new Set(held.map(({ player_id, label }) => keyOf(player_id, label)));
  const rows = added.flatMap(({ playerId, label: typed, subject }): LabelRow[] => {
    if (known.has(keyOf(playerId, typed))) return [];
    known.add(keyOf(playerId, typed));
    const key = labelKey(typed);
    const label = spellings.get(key) ?? typed;
    spellings.set(key, label);
    const span = { given_at: givenAt, taken_at: null };
    return [{ club_id: tx.clubId, player_id: playerId, search_label: key, label, subject, ...span }];
  });
  await saveRows(tx, rows);
}

/** A label that has just been taken back within a day was a slip, and is not kept for the past. */
export async function forgetSlips({ db, clubId, now }: Change): Promise<void> {
  const taken = db.deleteFrom("player_labels").where("club_id", "=", clubId).where("taken_at", "=", now);
  await taken.where("given_at", ">", now - DAY).execute();
}

/** Takes a list's labels in the place of those that earlier lists gave on the same subjects, as last year's class. */
export async function importLabels(
  tx: Change,
  listed: readonly { readonly playerId: string; readonly labels?: Labels | undefined }[],
): Promise<void> {
  const told = listed.flatMap(({ playerId, labels = {} }) =>
    Object.entries(labels).map(([subject, texts]) => ({ playerId, subject, texts })),
  );
  const added = told.flatMap(({ texts, ...rest }) =>
    texts.flatMap((text) => cleanLabel(text) ?? []).map((label) => ({ ...rest, label })),
  );
  const subjects = new Set(told.map(({ playerId, subject }) => `${playerId} ${subject}`));
  const confirmed = new Set(added.map(({ playerId, label }) => keyOf(playerId, label)));
  const held = await heldRows(
    tx,
    told.map(({ playerId }) => playerId),
  );
  const outgrown = held.filter(
    ({ player_id, subject, label }) =>
      subjects.has(`${player_id} ${subject}`) && !confirmed.has(keyOf(player_id, label)),
  );
  await saveRows(
    tx,
    outgrown.map((row) => ({ ...row, taken_at: tx.now })),
  );
  if (outgrown.length > 0) await forgetSlips(tx);
  await addLabels(tx, added);
}

/** For a merge. The duplicate's own rows go with its record. Times in which both had a label are joined. */
export async function copyLabels(tx: Change, fromId: string, toId: string): Promise<void> {
  const both = tx.db.selectFrom("player_labels").selectAll().where("player_id", "in", [fromId, toId]);
  const merged: LabelRow[] = [];
  for (const row of await both.orderBy("given_at").execute()) {
    const before = merged.findLast(({ search_label }) => search_label === row.search_label);
    const overlaps = before && row.given_at <= (before.taken_at ?? row.given_at);
    if (!overlaps) merged.push({ ...row, player_id: toId });
    else if (before.taken_at !== null) before.taken_at = row.taken_at && Math.max(before.taken_at, row.taken_at);
  }
  await eraseLabels(tx, toId);
  await saveRows(tx, merged);
}

export async function eraseLabels(tx: Change, playerId: string): Promise<void> {
  await tx.db.deleteFrom("player_labels").where("player_id", "=", playerId).execute();
}
