import { downtimeSince } from "../../outbox/uptime.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change, type View } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import type { Board } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { RESULT_BY_CODE } from "../model/results.js";
import { confirmWait } from "../model/settings.js";
import { type EventBoard, findBoard, saveBoards } from "../store/boards.js";
import { tellBoard } from "../store/notices.js";
import { eventVenue, gracePeriod, hasRollCall } from "../venues/index.js";
import { mayPlayUnseen } from "./from-venues.js";
import { recordResult } from "./record.js";

export function scheduleRollCall(tx: Change, board: Board, at: number, calledAt: number | null = null): Promise<void> {
  const payload = { eventId: board.eventId, boardId: board.id, calledAt };
  return tx.schedule(board.id, "event-roll-call", payload, { name: "roll-call", at });
}

export async function answerRollCall(
  services: Services,
  actor: Actor,
  seen: EventBoard,
  entryId: string,
): Promise<void> {
  const { whiteResult, present, id } = seen.board;
  if (!hasRollCall(seen.event.settings) || whiteResult !== "pending" || present.includes(entryId)) return;
  await change(services, actor, async (tx) => {
    const board = (await findBoard(tx, id))?.board;
    if (board) await saveBoards(tx, [{ ...board, present: [...board.present, entryId] }]);
  });
}

/** When a player who has not come is late. The time for which the bot was down does not count. */
export async function graceEnd(view: View, { settings }: ClubEvent, { startedAt }: Board): Promise<number> {
  return startedAt === null ? 0 : startedAt + gracePeriod(settings) + (await downtimeSince(view, startedAt));
}

/** Where neither player has shown a sign of life, calls them once, and then forfeits both. */
export async function callRoll(
  services: Services,
  scope: Scope,
  { eventId, boardId, calledAt }: EventJobs["event-roll-call"],
): Promise<void> {
  const isUnseen = calledAt !== null && (await mayPlayUnseen(services, scope, eventId));
  return change(services, scope, async (tx) => {
    const found = await findBoard(tx, boardId);
    if (found?.event.state !== "running" || !hasRollCall(found.event.settings)) return;
    const { event, board } = found;
    if (board.whiteResult !== "pending" || board.claim || board.answeredCall || board.present.length > 0) return;
    // They may be playing unseen, have no link yet, or be waiting for the event to go on. The call starts afresh later.
    if (isUnseen || event.paused || eventVenue(event.settings).isDown(event))
      return scheduleRollCall(tx, board, tx.now + gracePeriod(event.settings));
    const lateAt = calledAt === null ? await graceEnd(tx, event, board) : 0;
    if (lateAt > tx.now) return scheduleRollCall(tx, board, lateAt);
    const since = calledAt ?? tx.now;
    const dueAt = since + confirmWait(event.settings) + (await downtimeSince(tx, since));
    if (calledAt === null) await tellBoard(tx, board, { kind: "roll-call" });
    if (dueAt > tx.now) return scheduleRollCall(tx, board, dueAt, since);
    await recordResult(tx, event, board, RESULT_BY_CODE["--"], { by: "timer" });
  });
}
