import { MINUTE, SECOND } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { holdGame, resumeGame } from "../../games/event-games.js";
import type { RealTimeControl } from "../../games/game-clock.js";
import { restartClocks, stopClocks } from "../../games/real-time/clocks.js";
import { isPlayable, realTime } from "../../games/time-control.js";
import type { Change } from "../../transaction.js";
import { type Board, boardSettings, type Play } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { type EventSettings, isLeague } from "../model/settings.js";
import { liveGameOf, saveBoards } from "../store/boards.js";
import { playersOf } from "../store/entries.js";
import { OWN_GAMES, startGameAt } from "./own-games.js";
import type { BoardAt, Resumption, Venue } from "./venue.js";

/** The wait for each side's first move: enough to see the round's post and open the page. */
const GRACE_MINUTES = 2;

/** Undefined for a clock that is more, or less, than a base time and an increment. */
function controlOf({ clock, graceMinutes }: EventSettings, blackMinutes?: number): RealTimeControl | undefined {
  if (clock?.kind !== "clock" || clock.moves || clock.delaySeconds) return undefined;
  const [white, black] = [Math.round(clock.minutes * MINUTE), Math.round((blackMinutes ?? clock.minutes) * MINUTE)];
  const firstMoveWait = (graceMinutes ?? GRACE_MINUTES) * MINUTE;
  return realTime(white, clock.incrementSeconds * SECOND, { base: { white, black }, firstMoveWait });
}

/** A game needs the web board and both players' own accounts. Without them, the two meet as they like and report. */
async function start(
  tx: Change,
  event: ClubEvent,
  board: Board,
  [white, black]: readonly [Entry, Entry],
): Promise<Play> {
  const control = controlOf(boardSettings(event, board), board.blackMinutes);
  if (!tx.hasWeb || !control || !white.own || !black.own) return { venue: "board" };
  const gameId = await startGameAt(tx, event, board, [white, black], { moveTime: null, realTime: control });
  if (event.paused) await stopClocks(tx, gameId);
  return { venue: "live", gameId };
}

/**
 * A game that was called off goes on where it stood. A result that a director clears, as after a no-show, gives a new
 * game, unless the two have moved on to a later round.
 */
async function resume(tx: Change, event: ClubEvent, board: BoardAt<"live">, why: Resumption): Promise<void> {
  const { gameId } = board.play;
  // Left to run, the clock would decide a game that is to be played another day.
  if (board.whiteResult === "postponed") return holdGame(tx, gameId);
  const players = await playersOf(tx, board);
  if (players.some(({ own }) => !own) || (await liveGameOf(tx, board))) return;
  const outcome = await resumeGame(tx, gameId, null);
  if (outcome === "resumed" && event.paused) await stopClocks(tx, gameId);
  const isCurrent = board.round === event.round || board.matchId !== undefined;
  if (outcome === "lapsed" || (outcome === "not-called-off" && why === "replay" && isCurrent))
    await saveBoards(tx, [Object.assign(board, { play: await start(tx, event, board, players) })]);
  tx.touch(event.id);
}

/** The club's own games on its web board, with running clocks. */
export const LIVE_BOARD: Venue<"live"> = {
  ...OWN_GAMES,
  isRealTime: true,
  clocks: { kind: "clock", usual: { kind: "clock", minutes: 5, incrementSeconds: 3 } },
  graceMinutes: GRACE_MINUTES,
  checkSettings(settings): void {
    const control = controlOf(settings);
    if (!control || !isPlayable(control)) throw new ClubError("live-needs-clock", {});
    if (isLeague(settings)) throw new ClubError("live-needs-one-sitting", {});
  },
  start,
  async checkReport(view, _event, board): Promise<void> {
    if (await liveGameOf(view, board)) throw new ClubError("played-live", {});
  },
  async setPaused(tx, { paused }, { play }): Promise<void> {
    await (paused ? stopClocks : restartClocks)(tx, play.gameId);
  },
  resume,
};
