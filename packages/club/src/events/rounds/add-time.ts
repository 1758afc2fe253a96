import { SECOND } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { COLORS } from "../../games/game.js";
import { addTime } from "../../games/real-time/clocks.js";
import type { Actor, Services } from "../../services.js";
import { asDirector } from "../commit.js";
import { gameIdOf } from "../model/board.js";
import { STARTED } from "../model/event.js";
import { boardsAwaiting } from "../store/boards.js";
import { sectionsOf } from "../store/events.js";

export const MOST_ADDED_SECONDS = 3600;

export interface AddedTime {
  readonly eventId: string;
  readonly seconds: number;
  /** By its number in the hall. Left out, it is every board that is being played. */
  readonly board?: number | undefined;
  /** Left out, it is both. */
  readonly side?: "white" | "black" | undefined;
}

/** Puts more time on running clocks, in any of the event's sections. Gives the number of games that got it. */
export function addTimeToBoards(services: Services, actor: Actor, added: AddedTime): Promise<number> {
  const { eventId, seconds, board: number, side } = added;
  return asDirector(services, actor, eventId, STARTED, async (tx, given) => {
    if (!Number.isInteger(seconds) || seconds < 1 || seconds > MOST_ADDED_SECONDS)
      throw new ClubError("bad-added-time", { most: MOST_ADDED_SECONDS });
    let games = 0;
    for (const event of await sectionsOf(tx, given)) {
      for (const board of await boardsAwaiting(tx, event, "pending")) {
        const gameId = gameIdOf(board);
        if (!gameId || board.number !== (number ?? board.number)) continue;
        if (!(await addTime(tx, gameId, side ? [side] : COLORS, seconds * SECOND))) continue;
        await tx.log("time-added", event.id, { seconds, number: board.number, entryId: side && board[side] });
        games++;
      }
    }
    if (games === 0) throw new ClubError("no-running-clock", { isOneBoard: number !== undefined });
    return games;
  });
}
