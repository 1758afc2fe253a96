import type { Color } from "@rookery/notation";
import type { Change } from "../../transaction.js";
import { isRealTime } from "../game.js";
import type { GameClock } from "../game-clock.js";
import { REAL_TIME } from "../limits.js";
import { findGame, updateGame } from "../store.js";
import { scheduleRealTimeTurn } from "./timers.js";

/** False if the game is not a real-time one that is under way. */
async function setClock(tx: Change, gameId: string, set: (clock: GameClock) => GameClock): Promise<boolean> {
  const game = await findGame(tx, gameId);
  if (game?.phase !== "live" || !isRealTime(game)) return false;
  await scheduleRealTimeTurn(tx, await updateGame(tx, game, { ...game, clock: set(game.clock) }));
  return true;
}

/** Stops both clocks, as an arbiter does. Nobody may move until `restartClocks`. */
export function stopClocks(tx: Change, gameId: string): Promise<boolean> {
  return setClock(tx, gameId, (clock) => clock.stop(tx.now));
}

/** Lets stopped clocks go on, once the players have had time to return. */
export function restartClocks(tx: Change, gameId: string): Promise<boolean> {
  return setClock(tx, gameId, (clock) =>
    clock.state.stopped ? clock.restart(tx.now + REAL_TIME.timeToReturn) : clock,
  );
}

/** Gives each of these sides this many milliseconds more. */
export function addTime(tx: Change, gameId: string, sides: readonly Color[], time: number): Promise<boolean> {
  return setClock(tx, gameId, (clock) => sides.reduce((added, side) => added.addTime(side, time), clock));
}

/** Gives back the time that has passed since `from`, and lets none pass before `until`. */
export function skipDowntime(tx: Change, gameId: string, from: number, until: number): Promise<boolean> {
  return setClock(tx, gameId, (clock) => (clock.state.stopped ? clock : clock.stop(from).restart(until)));
}
