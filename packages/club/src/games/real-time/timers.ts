import type { Change } from "../../transaction.js";
import { isEngineTurn, type LiveGame } from "../game.js";
import { lagAllowance } from "./lag.js";

/** A real-time game has one timer, which is never later than its flag. It runs whether or not Discord is in reach. */
export const TURN_TIMER = { name: "turn", lane: "real-time" } as const;

/** Sets the engine thinking, or the flag of a member's turn. The flag waits for a move that may be on its way. */
export async function scheduleRealTimeTurn(tx: Change, game: LiveGame): Promise<void> {
  const { id, version } = game;
  const flagAt = game.clock.flagAt();
  if (flagAt === null) await tx.cancel(id, TURN_TIMER.name);
  else if (isEngineTurn(game)) await tx.schedule(id, "engine-move", { version }, { ...TURN_TIMER, at: tx.now });
  else {
    // Players find their board through Discord, so nobody is a no-show while that is out of reach.
    const lane = game.clock.state.firstMoves ? "job" : TURN_TIMER.lane;
    const at = flagAt + lagAllowance(game.clock);
    await tx.schedule(id, "game-flag", {}, { name: TURN_TIMER.name, lane, at, orEarlier: true });
  }
  tx.touch(id);
}
