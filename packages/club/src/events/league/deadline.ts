import { DAY, HOUR, MINUTE } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { downtimeSince } from "../../outbox/uptime.js";
import type { Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import type { EventJobs } from "../contract.js";
import { eventFormat } from "../formats/index.js";
import type { Board } from "../model/board.js";
import type { ClubEvent, Round } from "../model/event.js";
import { RESULT_BY_CODE, type ResultCode } from "../model/results.js";
import { addDays } from "../model/times.js";
import { mayPlayUnseen } from "../results/from-venues.js";
import { recordResult } from "../results/record.js";
import { anyAwaiting, boardsAwaiting } from "../store/boards.js";
import { playersOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { announce, refreshCard } from "../store/notices.js";
import { findRound, saveRound } from "../store/rounds.js";
import { boardVenue } from "../venues/index.js";

/** A shorter outage moves the deadline without an announcement. */
const NOTABLE_OUTAGE: number = 5 * MINUTE;

/** Keeps the league's weekday and hour in its own zone, unless the round was published far off that rhythm. */
export async function nextDeadline(tx: Change, event: ClubEvent): Promise<number | null> {
  const { days, zone, start } = event.settings;
  if (days === null) return null;
  const first = await findRound(tx, event.id, { number: 1 });
  const anchor = start ?? first?.publishedAt ?? tx.now;
  const onRhythm = addDays(anchor, days * (Math.round((tx.now - anchor) / (days * DAY)) + 1), zone);
  return Math.abs((onRhythm - tx.now) / (days * DAY) - 1) < 0.3 ? onRhythm : addDays(tx.now, days, zone);
}

/** The rounds whose deadlines count, earliest first: the latest round, and with matches every one that has games to play. */
async function roundsInPlay(tx: Change, event: ClubEvent): Promise<number[]> {
  const open = eventFormat(event.settings).matches ? await boardsAwaiting(tx, event, "pending") : [];
  return [...new Set([...open.map(({ round }) => round), event.round])];
}

/** Where several rounds can be in play, each has timers of its own. */
function timerName({ settings }: ClubEvent, { number }: Round, name: "deadline" | "deadline-near"): string {
  return eventFormat(settings).matches ? `${name} ${number}` : name;
}

export async function scheduleDeadline(tx: Change, event: ClubEvent, round: Round): Promise<void> {
  const { id, deadline } = round;
  const [due, near] = [timerName(event, round, "deadline"), timerName(event, round, "deadline-near")];
  const payload = { eventId: event.id, roundId: id };
  await tx.cancel(event.id, near);
  if (deadline === null) return tx.cancel(event.id, due);
  await tx.schedule(event.id, "event-deadline", payload, { name: due, at: deadline });
  const at = deadline - ((event.settings.days ?? 0) > 2 ? DAY : 4 * HOUR);
  if (at > tx.now) await tx.schedule(event.id, "event-deadline-near", payload, { name: near, at });
}

/** Gives a round, by default the earliest in play, a new deadline. Downtime before now no longer puts it off. */
export async function moveDeadline(
  tx: Change,
  event: ClubEvent,
  deadline: number,
  { quietly = false, number }: { quietly?: boolean; number?: number } = {},
): Promise<void> {
  const [earliest = event.round] = await roundsInPlay(tx, event);
  const round = await findRound(tx, event.id, { number: number ?? earliest });
  if (!round || round.deadline === null) throw new ClubError("not-a-league", {});
  round.deadline = deadline;
  round.credited = await downtimeSince(tx, round.publishedAt ?? tx.now);
  event.nextAt = null;
  event.stoppedAt &&= tx.now;
  await saveRound(tx, event.id, round);
  await scheduleDeadline(tx, event, round);
  if (quietly) return;
  await announce(tx, event, { kind: "deadline-moved", round: round.number });
  for (const board of await boardsAwaiting(tx, event, "pending")) await refreshCard(tx, event, board);
}

/**
 * A game that is added to a cup's round has at least half a round's days, for which the deadline moves if need be. In a
 * team event it stays, or any captain could put it off for all by changing a line-up.
 */
export async function leaveTimeToPlay(tx: Change, event: ClubEvent, number: number): Promise<void> {
  const { days, zone } = event.settings;
  const round = days !== null && (await findRound(tx, event.id, { number }));
  if (!round || round.deadline === null) return;
  const least = addDays(tx.now, Math.ceil(days / 2), zone);
  const isShort = round.deadline < least && eventFormat(event.settings).bracket !== undefined;
  await (isShort ? moveDeadline(tx, event, least, { number }) : scheduleDeadline(tx, event, round));
}

/** Puts the deadlines off by the time for which the event was paused or canceled, and sets their timers again. */
export async function resumeDeadline(tx: Change, event: ClubEvent): Promise<void> {
  const stoppedAt = event.stoppedAt ?? tx.now;
  for (const number of await roundsInPlay(tx, event)) await resumeRound(tx, event, number, stoppedAt);
}

async function resumeRound(tx: Change, event: ClubEvent, number: number, stoppedAt: number): Promise<void> {
  const round = await findRound(tx, event.id, { number });
  if (!round?.deadline || round.publishedAt === null) return;
  if (round.deadline < stoppedAt) return;
  if (!(await anyAwaiting(tx, event, "pending"))) return scheduleDeadline(tx, event, round);
  const downBefore = (await downtimeSince(tx, round.publishedAt)) - (await downtimeSince(tx, stoppedAt));
  await moveDeadline(tx, event, round.deadline + tx.now - stoppedAt + Math.max(0, downBefore - round.credited), {
    number,
  });
}

/** A player who offered a time wins against one who did not. A game that may have been played is only postponed. */
async function resultAtDeadline(tx: Change, board: Board): Promise<ResultCode> {
  const unreachable = (await playersOf(tx, board)).some(({ accountId }) => accountId === null);
  if (board.agreedTime !== null || boardVenue(board).stage(board) === "begun" || unreachable) return "postponed";
  const tried = (entryId: string): boolean => board.offers.some(({ by }) => by === entryId);
  if (tried(board.white)) return tried(board.black) ? "==" : "+-";
  return tried(board.black) ? "-+" : "--";
}

async function roundInPlay(
  tx: Change,
  { eventId, roundId }: EventJobs["event-deadline"],
): Promise<[ClubEvent, Round] | []> {
  const event = await loadEvent(tx, eventId);
  const round = await findRound(tx, eventId, { id: roundId });
  const isInPlay = round && (await roundsInPlay(tx, event)).includes(round.number);
  return event.state === "running" && !event.paused && isInPlay ? [event, round] : [];
}

export function warnOfDeadline(services: Services, scope: Scope, job: EventJobs["event-deadline-near"]): Promise<void> {
  return change(services, scope, async (tx) => {
    const [event, round] = await roundInPlay(tx, job);
    if (!event || !round || tx.now >= (round.deadline ?? 0)) return;
    await tx.cancel(event.id, timerName(event, round, "deadline-near"));
    await announce(tx, event, { kind: "deadline-near", round: round.number });
  });
}

export async function enforceDeadline(
  services: Services,
  scope: Scope,
  job: EventJobs["event-deadline"],
): Promise<void> {
  const isUnseen = await mayPlayUnseen(services, scope, job.eventId);
  return change(services, scope, async (tx) => {
    const [event, round] = await roundInPlay(tx, job);
    if (!event || !round?.deadline || round.deadline > tx.now) return;
    const open = (await boardsAwaiting(tx, event, "pending")).filter(
      (board) => board.round === round.number && !board.claim,
    );
    const owed = (await downtimeSince(tx, round.publishedAt ?? tx.now)) - round.credited;
    if (open.length > 0 && owed > 0) {
      const isNotable = owed > NOTABLE_OUTAGE;
      await moveDeadline(tx, event, Math.max(round.deadline + owed, isNotable ? tx.now + HOUR : 0), {
        quietly: !isNotable,
        number: round.number,
      });
      await tx.log("deadline-put-off", event.id, { round: round.number });
      return commitEvent(tx, event, { signUp: false });
    }
    if (isUnseen && open.length > 0)
      return tx.schedule(event.id, "event-deadline", job, {
        name: timerName(event, round, "deadline"),
        at: tx.now + MINUTE,
      });
    for (const board of open)
      await recordResult(tx, event, board, RESULT_BY_CODE[await resultAtDeadline(tx, board)], { by: "timer" });
    await tx.notify(event.id, "event-departures", { eventId: event.id });
  });
}
