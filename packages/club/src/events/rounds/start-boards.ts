import type { Change } from "../../transaction.js";
import { resumeDeadline } from "../league/deadline.js";
import { scheduleContact, scheduleReminder } from "../league/schedule.js";
import { type Board, sidesOf } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { isLeague } from "../model/settings.js";
import { startClaim } from "../results/claims.js";
import { scheduleRollCall } from "../results/roll-call.js";
import { openBoards, saveBoards } from "../store/boards.js";
import { playersOf } from "../store/entries.js";
import { refreshCard } from "../store/notices.js";
import { boardVenue, eventVenue, gracePeriod, hasBegun, hasRollCall } from "../venues/index.js";

/** Holds or restarts the countdown, a league's deadline, reports of absence, and the clocks of the club's own games. */
export async function setPaused(tx: Change, event: ClubEvent, paused: boolean): Promise<void> {
  if (event.paused === paused) return;
  event.paused = paused;
  if (!paused) await resumeDeadline(tx, event);
  for (const board of await openBoards(tx, event)) {
    await boardVenue(board).setPaused(tx, event, board);
    if (board.claim?.report === "absent") await startClaim(tx, event, board, board.claim);
    if (!boardVenue(board).hostsGames) await refreshCard(tx, event, board);
  }
}

/** Has the timers of a board whose game the club does not host look after its players, if both can be reached. */
async function watchBoard(tx: Change, event: ClubEvent, board: Board, players: readonly Entry[]): Promise<void> {
  if (players.some(({ accountId }) => accountId === null)) return;
  const { settings } = event;
  if (isLeague(settings)) await scheduleContact(tx, event, board);
  if (hasRollCall(settings)) await scheduleRollCall(tx, board, tx.now + gracePeriod(settings));
}

/** Sets an open board going again after its event was canceled. Whoever has yet to come gets a new grace period. */
export async function restartBoard(tx: Change, event: ClubEvent, board: Board): Promise<void> {
  await boardVenue(board).resume(tx, event, board, "reopened");
  if (boardVenue(board).hostsGames) return;
  await scheduleReminder(tx, board);
  if (hasBegun(board)) return;
  board.startedAt = tx.now;
  await saveBoards(tx, [board]);
  await watchBoard(tx, event, board, await playersOf(tx, board));
}

/** Sets going the boards of the current round that have just become public, each in the way of the event's venue. */
export async function startBoards(
  tx: Change,
  event: ClubEvent,
  boards: readonly Board[],
  entries: readonly Entry[],
): Promise<void> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const board of boards) {
    const [white, black] = sidesOf(board).map((id) => byId.get(id));
    board.startedAt = tx.now;
    if (!white || !black || board.whiteResult !== "pending") continue;
    board.play = await eventVenue(event.settings).start(tx, event, board, [white, black]);
    if (boardVenue(board).hostsGames) continue;
    await refreshCard(tx, event, board);
    await watchBoard(tx, event, board, [white, black]);
  }
  await saveBoards(tx, boards);
}
