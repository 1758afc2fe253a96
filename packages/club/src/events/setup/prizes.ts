import { labelKey, type PrizeProblem, parsePrizes, TiebreakError } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { labelsOfPlayers } from "../../labels/store.js";
import type { Change } from "../../transaction.js";
import type { ClubEvent } from "../model/event.js";
import { entriesOf, saveEntries } from "../store/entries.js";

/** The list on one line, if it can be read. */
export function checkPrizes(typed: string): string {
  try {
    parsePrizes(typed);
  } catch (error) {
    throw error instanceof TiebreakError
      ? new ClubError("bad-prizes", error.details as unknown as PrizeProblem)
      : error;
  }
  return typed.replace(/\s*\n\s*/g, "; ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
}

/** A junior grows up, and the junior prize stays theirs: the labels that the prizes name are kept with the entries. */
export async function fixPrizeLabels(tx: Change, { id, settings: { prizes } }: ClubEvent): Promise<void> {
  const named = new Set(prizes ? parsePrizes(prizes).categories.flatMap(({ labels }) => labels.map(labelKey)) : []);
  if (named.size === 0) return;
  const entries = await entriesOf(tx, id);
  const labels = await labelsOfPlayers(
    tx,
    entries.map(({ playerId }) => playerId),
  );
  for (const entry of entries)
    entry.prizeLabels = labels.get(entry.playerId)?.filter((label) => named.has(labelKey(label)));
  await saveEntries(tx, id, entries);
}
