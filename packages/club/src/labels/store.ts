import type { Labels } from "@rookery/roster";
import { labelKey, parseCategory } from "@rookery/tiebreak";
import { visibleName } from "../members/names.js";
import { chunks } from "../storage/chunks.js";
import type { Change, View } from "../transaction.js";
import type { LabelTables } from "./tables.js";

export const LONGEST_LABEL = 32;

/** Undefined for text that a list of prizes or sections could not name, as it reads as ratings or has their punctuation. */
export function cleanLabel(typed: string): string | undefined {
  const label = visibleName(typed);
  if (!label || label.length > LONGEST_LABEL) return undefined;
  return parseCategory(label)?.labels[0] === label ? label : undefined;
}

/** By player, in alphabetical order. A player with no label is left out. With `subject`, only that column's. */
export async function labelsOfPlayers(
  { db }: View,
  playerIds: readonly string[],
  subject?: string,
): Promise<Map<string, string[]>> {
  const labels = new Map<string, string[]>();
  for (const ids of chunks(playerIds)) {
    const all = db.selectFrom("player_labels").select(["player_id", "label"]).where("player_id", "in", ids);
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
  return db
    .selectFrom("player_labels")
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

/** A label that the player has already stays as it is. */
export async function addLabels(tx: Change, added: readonly NewLabel[]): Promise<void> {
  if (added.length === 0) return;
  const spellings = new Map((await labelsInUse(tx)).map(({ label }) => [labelKey(label), label]));
  const rows = added.map(({ playerId, label: typed, subject }): LabelTables["player_labels"] => {
    const key = labelKey(typed);
    const label = spellings.get(key) ?? typed;
    spellings.set(key, label);
    return { club_id: tx.clubId, player_id: playerId, search_label: key, label, subject };
  });
  for (const part of chunks(rows)) {
    await tx.db
      .insertInto("player_labels")
      .values(part)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Takes a list's labels in the place of those that earlier lists gave on the same subjects, as last year's class. */
export async function importLabels(
  tx: Change,
  listed: readonly { readonly playerId: string; readonly labels?: Labels | undefined }[],
): Promise<void> {
  const told = listed.flatMap(({ playerId, labels = {} }) =>
    Object.entries(labels).map(([subject, texts]) => ({ playerId, subject, texts })),
  );
  for (const subject of new Set(told.map((each) => each.subject))) {
    for (const ids of chunks(told.filter((each) => each.subject === subject).map(({ playerId }) => playerId))) {
      await tx.db.deleteFrom("player_labels").where("player_id", "in", ids).where("subject", "=", subject).execute();
    }
  }
  const added = told.flatMap(({ texts, ...rest }) =>
    texts.flatMap((text) => cleanLabel(text) ?? []).map((label) => ({ ...rest, label })),
  );
  await addLabels(tx, added);
}

/** For a merge. The duplicate's own rows go with its record. */
export async function copyLabels(tx: Change, fromId: string, toId: string): Promise<void> {
  const rows = tx.db.selectFrom("player_labels").select(["label", "subject"]).where("player_id", "=", fromId);
  const copies = (await rows.execute()).map((row) => ({ ...row, playerId: toId }));
  await addLabels(tx, copies);
}

export async function eraseLabels(tx: Change, playerId: string): Promise<void> {
  await tx.db.deleteFrom("player_labels").where("player_id", "=", playerId).execute();
}
