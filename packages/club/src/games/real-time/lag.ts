import type { GameClock } from "../game-clock.js";
import { REAL_TIME } from "../limits.js";

export interface Arrival {
  /** When the move reached the server, before it waited for the database. */
  readonly arrivedAt: number;
  /** For how long the player's board says that it had shown the position. */
  readonly thought?: number | undefined;
}

/** Until when a move is charged. The player's own count is believed, but only as far as the allowance for lag. */
export function chargedUntil({ state }: GameClock, { arrivedAt, thought }: Arrival): number {
  if (thought === undefined) return arrivedAt;
  const claimed = state.since + thought;
  return Math.min(arrivedAt, Math.max(claimed, arrivedAt - REAL_TIME.lagAllowance));
}
