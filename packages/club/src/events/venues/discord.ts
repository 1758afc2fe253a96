import { isUnfinished } from "@rookery/tournament";
import { HOUR } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { moveGame, resumeGame, setMoveTime } from "../../games/event-games.js";
import type { JobHandlers } from "../../outbox/kinds.js";
import { type Change, change } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import { type Board, boardSettings, gameIdOf, type Play } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { RESULT_BY_CODE } from "../model/results.js";
import { findBoard, liveGameOf, openBoards, saveBoards } from "../store/boards.js";
import { playersOf } from "../store/entries.js";
import { OWN_GAMES, startGameAt } from "./own-games.js";
import type { OnResult, Venue } from "./venue.js";

function moveTimeAt(event: ClubEvent, board: Board): number | null {
  const { clock } = boardSettings(event, board);
  return clock?.kind === "per-move" && !event.paused ? clock.hours * HOUR : null;
}

/** A game needs both players' own accounts. Without them, the two meet as they like and report. */
async function start(
  tx: Change,
  event: ClubEvent,
  board: Board,
  [white, black]: readonly [Entry, Entry],
): Promise<Play> {
  if (!white.own || !black.own) return { venue: "board" };
  const gameId = await startGameAt(tx, event, board, [white, black], { moveTime: moveTimeAt(event, board) });
  return { venue: "discord", gameId };
}

/** The club's own games, each in a thread. */
export const DISCORD: Venue<"discord"> = {
  ...OWN_GAMES,
  clocks: { kind: "per-move", usual: null },
  graceMinutes: 5,
  checkSettings({ clock }): void {
    if (clock?.kind === "clock") throw new ClubError("clock-needs-lichess", {});
  },
  start,
  async checkReport(view, _event, board): Promise<void> {
    if (await liveGameOf(view, board)) throw new ClubError("played-in-discord", {});
  },
  setPaused: (tx, event, board) => setMoveTime(tx, board.play.gameId, moveTimeAt(event, board)),
  /** A game that the engine may have looked at since it was called off is replaced by a new one. */
  async resume(tx, event, board): Promise<void> {
    const players = await playersOf(tx, board);
    if (players.some(({ own }) => !own)) return;
    if ((await resumeGame(tx, board.play.gameId, moveTimeAt(event, board))) !== "lapsed") return;
    await saveBoards(tx, [Object.assign(board, { play: await start(tx, event, board, players) })]);
  },
  async eventMoved(tx, event): Promise<void> {
    for (const { play } of await openBoards(tx, event)) {
      if (play.venue === "discord") await moveGame(tx, play.gameId, event.channelId);
    }
  },
};

export function discordJobs(onResult: OnResult): JobHandlers<Pick<EventJobs, "event-game-ended">> {
  return {
    // Only the game bound to a board counts, and it never overrules a director.
    "event-game-ended": (services, scope, { boardId, gameId, result, played }) =>
      change(services, scope, async (tx) => {
        const found = await findBoard(tx, boardId);
        if (!found || gameIdOf(found.board) !== gameId || !isUnfinished(found.board.whiteResult)) return;
        const forfeit = result === "1-0" ? "+-" : "-+";
        const code = result === null ? "--" : result === "1/2-1/2" ? "1/2" : played ? result : forfeit;
        await onResult(tx, found.event, found.board, RESULT_BY_CODE[code]);
      }),
  };
}
