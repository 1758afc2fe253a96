import { phrase } from "./dom.js";
import type { ClockReading, Side } from "./protocol.js";

/** Below this, a clock shows tenths. */
export const LOW_TIME = 10_000;

/** A side's time at the server's time `now`; null if it has none to show. */
export function timeLeft({ left, running, since }: ClockReading, side: Side, now: number): number | null {
  const time = left[side];
  return time === null ? null : Math.max(0, time - (side === running ? Math.max(0, now - since) : 0));
}

export function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function clockText(milliseconds: number): string {
  if (milliseconds < LOW_TIME) return `${minutesAndSeconds(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;
  const [minutes, hours] = [Math.floor(milliseconds / 60_000), Math.floor(milliseconds / 3_600_000)];
  if (hours >= 48) return phrase("daysLeft", { days: Math.floor(hours / 24) });
  return hours > 0 ? phrase("hoursLeft", { hours, minutes: minutes % 60 }) : minutesAndSeconds(milliseconds);
}
