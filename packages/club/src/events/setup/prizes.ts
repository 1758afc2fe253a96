import { isDeepStrictEqual } from "node:util";
import { labelKey, type PrizeProblem, parsePrizes, TiebreakError } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import type { Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import type { ClubEvent } from "../model/event.js";
import { getPrizes, labelsForPrizes } from "../queries/prizes.js";
import { getStandings } from "../queries/standings.js";
import { entriesOf, findEntry, saveEntries } from "../store/entries.js";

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
export async function fixPrizeLabels(tx: Change, event: ClubEvent): Promise<void> {
  const { prizes } = event.settings;
  const named = new Set(prizes ? parsePrizes(prizes).categories.flatMap(({ labels }) => labels.map(labelKey)) : []);
  if (named.size === 0) return;
  const entries = await entriesOf(tx, event.id);
  const labelsOf = await labelsForPrizes(tx, event, entries);
  for (const entry of entries) {
    const kept = labelsOf(entry).filter((label) => named.has(labelKey(label)));
    entry.prizeLabels = kept.length > 0 ? kept : undefined;
  }
  await saveEntries(tx, event.id, entries);
}

/**
 * Takes their labels from an erased player's entry. One stays only if the prizes would be others without it, as when
 * they won the junior prize. The published list tells that much already.
 */
export async function forgetPrizeLabels(
  services: Services,
  scope: Scope,
  { eventId, entryId }: EventJobs["event-forget-labels"],
): Promise<void> {
  const ranked = await getStandings(services, scope, eventId);
  const published = await getPrizes(services, scope, ranked);
  let kept = ranked.entries.find(({ id }) => id === entryId)?.prizeLabels ?? [];
  for (const label of [...kept]) {
    const prizeLabels = kept.filter((each) => each !== label);
    const entries = ranked.entries.map((entry) => (entry.id === entryId ? { ...entry, prizeLabels } : entry));
    if (isDeepStrictEqual(await getPrizes(services, scope, { ...ranked, entries }), published)) kept = prizeLabels;
  }
  await change(services, scope, async (tx) => {
    const entry = await findEntry(tx, eventId, entryId);
    if (entry) await saveEntries(tx, eventId, [{ ...entry, prizeLabels: kept.length > 0 ? kept : undefined }]);
  });
}
