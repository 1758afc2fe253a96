import { isUnfinished } from "@rookery/tournament";
import type { Change } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import { leaveTimeToPlay } from "../league/deadline.js";
import { assignTables, type Board, sidesOf } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { startBoards } from "../rounds/start-boards.js";
import { publishedBoards, saveBoards } from "../store/boards.js";
import { entriesOf } from "../store/entries.js";
import { announce, tellBoard } from "../store/notices.js";
import { hallOf } from "../store/sections.js";

/**
 * Seats and starts new boards in any published rounds. The players of rounds up to `postedUpTo` are told board by
 * board; later rounds are about to be posted, which calls theirs. The caller commits the event.
 */
export async function addBoards(
  tx: Change,
  event: ClubEvent,
  boards: readonly Board[],
  postedUpTo: number = event.round,
): Promise<void> {
  const entries = await entriesOf(tx, event.id);
  const seated = await publishedBoards(tx, event);
  for (const round of new Set(boards.map((board) => board.round))) {
    const added = boards.filter((board) => board.round === round);
    // A table is taken while its game goes on, and a number names one board of a round for good.
    const inTheWay = seated.filter((board) => board.round === round || board.whiteResult === "pending");
    const hall = await hallOf(tx, event, event.round);
    // In a cup it does so through all rounds, but for a table that a player always has.
    const used = eventFormat(event.settings).bracket ? seated.map(({ number }) => number) : [];
    assignTables({ ...hall, reserved: new Set([...hall.reserved, ...used]) }, added, entries, inTheWay);
    seated.push(...added);
    await saveBoards(tx, added);
    await leaveTimeToPlay(tx, event, round);
    await startBoards(tx, event, added, entries);
    for (const board of round <= postedUpTo ? added : []) {
      await tx.log("board-set", event.id, { round, number: board.number, entryIds: sidesOf(board) });
      if (board.whiteResult === "pending") await tellBoard(tx, board, { kind: "next-game" });
    }
  }
}

/** Tells whoever was waiting to play on a discarded board, and is called to none of the added ones. */
export async function tellUnseated(
  tx: Change,
  event: ClubEvent,
  discarded: readonly Board[],
  added: readonly Board[],
): Promise<void> {
  const isToPlay = ({ whiteResult }: Board): boolean => isUnfinished(whiteResult);
  const called = new Set(added.filter(isToPlay).flatMap(sidesOf));
  for (const board of discarded.filter(isToPlay)) {
    for (const entryId of sidesOf(board).filter((id) => !called.has(id)))
      await announce(tx, event, { kind: "unseated", round: board.round, entryIds: [entryId] });
  }
}
