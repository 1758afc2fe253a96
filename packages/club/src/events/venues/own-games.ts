import { holdGame, type NewBoardGame, releaseGame, showRuling, startBoardGame } from "../../games/event-games.js";
import type { Change } from "../../transaction.js";
import type { Board } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { liveGameOf } from "../store/boards.js";
import { OVER_THE_BOARD, type Venue } from "./venue.js";

/** Gives the id of the board's new game. */
export function startGameAt(
  tx: Change,
  event: ClubEvent,
  board: Board,
  [white, black]: readonly [Entry, Entry],
  clock: Pick<NewBoardGame, "moveTime" | "realTime">,
): Promise<string> {
  return startBoardGame(tx, {
    eventId: event.id,
    boardId: board.id,
    round: board.round,
    board: board.number,
    cup: board.stage && { rounds: event.settings.rounds, isThirdPlace: board.isThirdPlace === true },
    whiteId: white.playerId,
    blackId: black.playerId,
    channelId: event.channelId,
    ...clock,
  });
}

/** What the venues share whose games the club runs itself. Each game's end comes as the job `event-game-ended`. */
export const OWN_GAMES: Venue<"discord" | "live"> = {
  ...OVER_THE_BOARD,
  hostsGames: true,
  stage: () => "begun",
  isUnderWay: async (view, board) => ((await liveGameOf(view, board))?.history.length ?? 0) >= 2,
  stop: (tx, { play }) => holdGame(tx, play.gameId),
  overrule: (tx, { play }) => showRuling(tx, play.gameId),
  discard: (tx, _event, { play }) => releaseGame(tx, play.gameId),
};
