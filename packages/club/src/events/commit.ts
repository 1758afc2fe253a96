import { MINUTE } from "../clock.js";
import { requireDirector } from "../clubs/authority.js";
import { competitionChanged } from "../competitions/changed.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import { eventFormat, nextStep } from "./formats/index.js";
import type { ClubEvent, EventState, Round } from "./model/event.js";
import { anyAwaiting } from "./store/boards.js";
import { loadEvent, saveEvent, sectionsOf } from "./store/events.js";
import { findRound } from "./store/rounds.js";
import { eventVenue } from "./venues/index.js";

/** Sections keep one timetable, so the break begins when the round is over in all of them. */
async function waitsForSections(tx: Change, event: ClubEvent): Promise<boolean> {
  for (const other of await sectionsOf(tx, event)) {
    const isLevel = other !== event && other.state === "running" && other.round <= event.round;
    if (isLevel && (await anyAwaiting(tx, other, "pending"))) return true;
  }
  return false;
}

/** When the next step is to be taken without a director, if it is. */
async function countdownEnd(tx: Change, event: ClubEvent, round: Round | undefined): Promise<number | null> {
  const { countdownMinutes, start } = event.settings;
  if (countdownMinutes === null || event.paused) return null;
  const step = await nextStep(tx, event);
  if (step.waitsFor || (step.kind !== "pair" && step.kind !== "finish")) return null;
  if (step.kind === "pair" && (await waitsForSections(tx, event))) return null;
  const countdown = countdownMinutes * MINUTE;
  if (!round && start === null) return null;
  // A countdown that has begun is not started again.
  if (event.nextAt !== null) return event.nextAt;
  if (!round) return start !== null && start > tx.now ? start : tx.now + countdown;
  // A league keeps its weekly rhythm, even when everyone plays early.
  const earliest = step.kind === "pair" ? (round.deadline ?? 0) : 0;
  return Math.max(tx.now, earliest) + countdown;
}

async function setCountdown(tx: Change, event: ClubEvent): Promise<Round | undefined> {
  const eventId = event.id;
  const round = event.round > 0 ? await findRound(tx, eventId, { number: event.round }) : undefined;
  const nextAt = await countdownEnd(tx, event, round);
  if (nextAt === null) await tx.cancel(eventId, "next");
  else if (nextAt !== event.nextAt) await tx.schedule(eventId, "event-next", { eventId }, { name: "next", at: nextAt });
  event.nextAt = nextAt;
  return round;
}

/** A result in one section can start or stop the countdown of the others. */
async function setOtherCountdowns(tx: Change, event: ClubEvent): Promise<void> {
  for (const other of (await sectionsOf(tx, event)).filter((each) => each !== event && each.state === "running")) {
    const before = other.nextAt;
    const round = await setCountdown(tx, other);
    if (!round || other.nextAt === before) continue;
    await saveEvent(tx, other);
    await tx.refresh(other.id, "event-round", { eventId: other.id, roundId: round.id });
  }
}

/**
 * Ends every change to an event: saves it under a new version, starts or stops the countdown, and has its posts brought
 * up to date. Pass `signUp: false` for a change that the sign-up post does not show, such as most results.
 */
export async function commitEvent(
  tx: Change,
  event: ClubEvent,
  { signUp }: { signUp: boolean } = { signUp: true },
): Promise<void> {
  const eventId = event.id;
  const round = await setCountdown(tx, event);
  event.stoppedAt = event.paused || event.state === "canceled" ? (event.stoppedAt ?? tx.now) : null;
  event.version++;
  await saveEvent(tx, event);
  if (event.settings.countdownMinutes !== null) await setOtherCountdowns(tx, event);
  const parentId = event.section?.parentId ?? eventId;
  if (signUp) await tx.refresh(parentId, "event-post", { eventId: parentId });
  if (round) await tx.refresh(eventId, "event-round", { eventId, roundId: round.id });
  if (event.state === "finished") await tx.refresh(eventId, "event-final", { eventId });
  if (event.state === "running" && eventFormat(event.settings).matches)
    await tx.schedule(eventId, "event-advance", { eventId }, { name: "advance", at: tx.now });
  if (event.state === "finished" || event.state === "canceled") await competitionChanged(tx, parentId);
  await eventVenue(event.settings).eventChanged(tx, event);
}

/** A director's change to an event that is in one of these states. */
export function asDirector<Result>(
  services: Services,
  actor: Actor,
  eventId: string,
  states: readonly EventState[],
  work: (tx: Change, event: ClubEvent) => Promise<Result>,
): Promise<Result> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    return work(tx, await loadEvent(tx, eventId, states));
  });
}
