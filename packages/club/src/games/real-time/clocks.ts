import type { Color } from "@rookery/notation";
import type { Services } from "../../services.js";
import { type Change, change, read } from "../../transaction.js";
import type { Seat } from "../find.js";
import { type Game, isRealTime } from "../game.js";
import { GameClock } from "../game-clock.js";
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

/** Whether this is an event's game that neither player is known to have come to. */
export function isDeserted(game: Game): boolean {
  if (game.phase !== "live" || game.kind !== "event") return false;
  const { firstMoves, blackWaits } = game.clock.state;
  return firstMoves === 2 && !blackWaits;
}

/** White shows up by moving. Black cannot move first, and so earns a forfeit win only by having opened the board. */
export async function noteArrival(services: Services, seat: Seat): Promise<void> {
  if (seat.side !== "black") return;
  const game = await read(services, seat, (view) => findGame(view, seat.gameId));
  if (!game || !isDeserted(game)) return;
  await change(services, seat, (tx) =>
    setClock(tx, game.id, ({ state }) => new GameClock({ ...state, blackWaits: true })),
  );
}
