import type { Change } from "../../transaction.js";
import type { Board, Claim } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { saveBoards } from "../store/boards.js";
import { playersOf } from "../store/entries.js";
import { refreshClaim, refreshRound } from "../store/notices.js";

/** Saves the board with this claim, shows it, and sets the timer after which it stands unopposed. */
export async function setClaim(tx: Change, event: ClubEvent, board: Board, claim: Claim | null): Promise<void> {
  if (board.claim?.id !== claim?.id) await refreshClaim(tx, board);
  const showsDispute = Boolean(board.claim?.objection) !== Boolean(claim?.objection);
  board.claim = claim;
  await saveBoards(tx, [board]);
  await refreshClaim(tx, board);
  if (showsDispute) await refreshRound(tx, event, board.round);
  const payload = { eventId: event.id, boardId: board.id };
  if (claim?.dueAt && !claim.objection)
    await tx.schedule(board.id, "event-claim-due", payload, { name: "claim", at: claim.dueAt });
  else await tx.cancel(board.id, "claim");
}

/** Begins the claim's whole wait now, unless the opponent's silence would mean nothing. */
export async function startClaim(
  tx: Change,
  event: ClubEvent,
  board: Board,
  claim: Omit<Claim, "at" | "dueAt">,
): Promise<void> {
  const cannotObject = (await playersOf(tx, board)).some(({ accountId }) => accountId === null);
  const isExcused = event.paused && claim.report === "absent";
  const dueAt = cannotObject || isExcused ? null : tx.now + claim.wait;
  await setClaim(tx, event, board, { ...claim, at: tx.now, dueAt });
}
