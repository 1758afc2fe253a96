import { parseTimeControl } from "@rookery/tournament";
import { DAY, HOUR, MINUTE, SECOND } from "../clock.js";
import { ClubError } from "../errors.js";
import { perMove, type RealTimeControl, type TimeControl } from "./game-clock.js";
import { MOVE_TIME_RANGE, REAL_TIME } from "./limits.js";

/** `5 minutes` is a clock for the whole game, unless `per move` follows. */
const TIME_PER_MOVE = /^(\d+) ?(m|h|hours?|d|days?|min(?:utes?)?(?= (?:per|a) move))(?: (?:per|a) move)?$/;
const UNITS: Readonly<Record<string, number>> = { m: MINUTE, h: HOUR, d: DAY };

/** In milliseconds. `more` gives the sides different times, or another wait for the first moves. */
export function realTime(
  base: number,
  increment: number,
  more: Partial<Pick<RealTimeControl, "base" | "firstMoveWait">> = {},
): RealTimeControl {
  const { firstMoveWait } = REAL_TIME;
  return { kind: "real-time", base: { white: base, black: base }, increment, firstMoveWait, ...more };
}

function isWithin(time: number, shortest: number, longest: number): boolean {
  return Number.isInteger(time) && time >= shortest && time <= longest;
}

/** Whether members may ask for it. */
export function isPlayable(control: TimeControl): boolean {
  if (control.kind === "untimed") return true;
  if (control.kind === "per-move") return isWithin(control.time, MOVE_TIME_RANGE.shortest, MOVE_TIME_RANGE.longest);
  const { shortestBase, longestBase, longestIncrement } = REAL_TIME;
  const hasBase = Object.values(control.base).every((base) => isWithin(base, shortestBase, longestBase));
  return hasBase && isWithin(control.increment, 0, longestIncrement);
}

export function requirePlayable(control: TimeControl | undefined): TimeControl {
  if (!control || !isPlayable(control)) throw new ClubError("bad-move-time", {});
  return control;
}

/** Reads `none`, a time for each move such as `5m` or `1 day`, or a clock such as `3+2`. Undefined for anything else. */
export function readTime(typed: string): TimeControl | undefined {
  const text = typed.trim().toLowerCase();
  if (text === "none" || text === "untimed") return perMove(null);
  const [, count, unit] = TIME_PER_MOVE.exec(text) ?? [];
  if (unit) return perMove(Number(count) * (UNITS[unit.charAt(0)] ?? 0));
  const clock = parseTimeControl(text);
  if (!clock || clock.moves || clock.delaySeconds) return undefined;
  return realTime(clock.minutes * MINUTE, clock.incrementSeconds * SECOND);
}
