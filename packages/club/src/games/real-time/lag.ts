import { GameClock } from "../game-clock.js";
import { REAL_TIME } from "../limits.js";

export interface Arrival {
  /** When the move reached the server, before it waited for the database. */
  readonly arrivedAt: number;
  /** For how long the player's board says that it had shown the position. */
  readonly thought?: number | undefined;
}

/** The most lag that the running side's move may be forgiven. */
export function lagAllowance({ state: { spareLag, running } }: GameClock): number {
  return REAL_TIME.lagAllowance + (spareLag?.[running] ?? 0);
}

/** The player's own count is believed, but only as far as the allowance. */
export function forgivenLag(clock: GameClock, { arrivedAt, thought }: Arrival): number {
  if (thought === undefined) return 0;
  return Math.max(0, Math.min(arrivedAt - clock.state.since - thought, lagAllowance(clock)));
}

/** The clock with what is left of the running side's allowance saved. */
export function spendLag(clock: GameClock, lag: number): GameClock {
  const { control, firstMoves, running, spareLag = { white: 0, black: 0 } } = clock.state;
  if (control.kind !== "real-time" || firstMoves) return clock;
  const spare = Math.min(REAL_TIME.mostSpareLag, lagAllowance(clock) - lag);
  return new GameClock({ ...clock.state, spareLag: { ...spareLag, [running]: spare } });
}
