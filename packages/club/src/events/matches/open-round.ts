import type { Change } from "../../transaction.js";
import { nextDeadline, scheduleDeadline } from "../league/deadline.js";
import type { ClubEvent } from "../model/event.js";
import { addDays } from "../model/times.js";
import { refreshRound } from "../store/notices.js";
import { findRound, newRound, saveRound } from "../store/rounds.js";

/** A round that opens while the one before still has time gets its days after that one's. */
async function deadlineOfNext(tx: Change, event: ClubEvent): Promise<number | null> {
  const { days, zone } = event.settings;
  const before = (await findRound(tx, event.id, { number: event.round }))?.deadline ?? 0;
  return days !== null && before > tx.now ? addDays(before, days, zone) : nextDeadline(tx, event);
}

/** Publishes the next round, whether or not earlier ones are over. Its boards come through `addBoards`. */
export async function openRound(tx: Change, event: ClubEvent): Promise<void> {
  const round = { ...newRound(event.round + 1), publishedAt: tx.now, deadline: await deadlineOfNext(tx, event) };
  await refreshRound(tx, event, event.round);
  if (round.number === 1) event.startedAt = tx.now;
  Object.assign(event, { state: "running", round: round.number, nextAt: null });
  await saveRound(tx, event.id, round);
  await scheduleDeadline(tx, event, round);
  await tx.log("round-published", event.id, { round: round.number });
  await tx.notify(event.id, "event-pairings", { eventId: event.id, roundId: round.id });
}
