import type { Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import type { ClubEvent } from "../model/event.js";
import { isEmptyPlan, type MatchPlan } from "../model/match-plan.js";
import { discardBoards, takeBackRound } from "../rounds/unpair.js";
import { saveByes } from "../store/byes.js";
import { findEventById } from "../store/events.js";
import { deleteMatches, matchesOf, saveMatches } from "../store/matches.js";
import { refreshRound } from "../store/notices.js";
import { addBoards, tellUnseated } from "./add-boards.js";
import { openRound } from "./open-round.js";

/** Takes back the last rounds if they have no match left. */
async function closeEmptyRounds(tx: Change, event: ClubEvent): Promise<void> {
  const last = (await matchesOf(tx, event.id)).at(-1)?.round ?? 1;
  while (event.round > last) await takeBackRound(tx, event);
}

/** A pause holds back new games. Who has won is stored all the same. */
function withinPause(event: ClubEvent, plan: MatchPlan): MatchPlan {
  return event.paused ? { ...plan, added: [] } : plan;
}

/** Makes all the changes of a plan, and commits the event. */
export async function carryOut(tx: Change, event: ClubEvent, plan: MatchPlan): Promise<void> {
  const { saved, removed, added, discarded, byes } = withinPause(event, plan);
  const stuck = new Set((await matchesOf(tx, event.id)).flatMap(({ id, needsRuling }) => (needsRuling ? id : [])));
  const wasAt = event.round;
  for (const board of discarded) await discardBoards(tx, event, [board]);
  await deleteMatches(tx, removed);
  await saveMatches(tx, saved);
  await saveByes(tx, event.id, byes);
  if (removed.length > 0) await closeEmptyRounds(tx, event);
  const published = event.round;
  const last = Math.max(published, ...saved.map(({ round }) => round));
  while (event.round < last) await openRound(tx, event);
  await addBoards(tx, event, added, published);
  await tellUnseated(tx, event, discarded, added);
  const touched = new Set([...saved, ...removed, ...added, ...discarded].map(({ round }) => round));
  // The next round's post names those who have come through.
  for (const { round } of saved) touched.add(round + 1);
  for (const round of touched) await refreshRound(tx, event, round);
  for (const { id: matchId, needsRuling } of [...saved, ...removed]) {
    if (needsRuling || stuck.has(matchId))
      await tx.refresh(event.id, "event-match-ruling", { eventId: event.id, matchId });
  }
  await commitEvent(tx, event, { signUp: event.round !== wasAt });
}

/** Starts whatever the results so far have made possible. */
export async function moveMatchesOn(tx: Change, event: ClubEvent): Promise<void> {
  if (event.state !== "running") return;
  const plan = await eventFormat(event.settings).matches?.plan(tx, event, { kind: "progress" });
  if (plan && !isEmptyPlan(withinPause(event, plan))) await carryOut(tx, event, plan);
}

/** The job that follows every change to an event with matches. */
export function advanceMatches(services: Services, scope: Scope, { eventId }: { eventId: string }): Promise<void> {
  return change(services, scope, async (tx) => {
    const event = await findEventById(tx, eventId);
    if (event) await moveMatchesOn(tx, event);
  });
}
