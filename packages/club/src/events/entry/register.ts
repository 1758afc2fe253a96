import { ClubError } from "../../errors.js";
import type { Change } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import type { Bye, ClubEvent, Entry } from "../model/event.js";
import { byesOf, saveByes, setBye } from "../store/byes.js";

// Once an event is running, its register is about the next round alone. An absence is a zero-point bye in that round,
// so a player who was away one week is paired again the week after.

/** Leaves these players out of the next round. One who has a bye in it keeps that. */
export async function markAbsent(tx: Change, event: ClubEvent, entries: readonly Entry[]): Promise<void> {
  const round = event.round + 1;
  const reason = eventFormat(event.settings).refusesByes;
  if (reason) throw new ClubError("bye-refused", { reason, limit: 0 });
  if (round > event.settings.rounds)
    throw new ClubError("all-rounds-paired", { eventId: event.id, rounds: event.round });
  const given = await byesOf(tx, { event_id: event.id, round });
  const excused = new Set(given.filter(({ source }) => source !== "pairing").map(({ entryId }) => entryId));
  const absences = entries
    .filter(({ id, status }) => status === "active" && !excused.has(id))
    .map(({ id }): Bye => ({ entryId: id, round, kind: "zero-bye", source: "register" }));
  await saveByes(tx, event.id, absences);
  await tx.logEach(
    "bye-set",
    absences.map(({ entryId, kind }) => ({ subjectId: event.id, details: { entryId, round, kind } })),
  );
}

/** Takes back the player's bye in the next round, if it has one of these sources. Returns whether it had. */
export async function markPresent(
  tx: Change,
  event: ClubEvent,
  entry: Entry,
  sources: readonly Bye["source"][],
): Promise<boolean> {
  if (event.round === 0) return false;
  const bye = (await byesOf(tx, { entry_id: entry.id })).find(({ round }) => round === event.round + 1);
  if (!bye || !sources.includes(bye.source)) return false;
  await setBye(tx, event.id, bye, null);
  return true;
}
