import { DAY, MINUTE, SECOND } from "../clock.js";

/** What one member may have or do. docs/limits.md states them. */
export const LIMITS = {
  engineGames: 3,
  memberGames: 20,
  challenges: 5,
  /** Reviews and analyses together. */
  studiesPerHour: 30,
  reviewMoves: 300,
} as const;

/** Reviews and analyses under way in one process, so that the last still ends while its answer can be shown. */
export const MOST_STUDIES_AT_ONCE = 12;

/** A tap that follows the last one sooner than this is the second half of a double tap. */
export const DOUBLE_TAP: number = 1.5 * SECOND;

export const CHALLENGE_LIFE: number = 3 * DAY;

/** Whoever asks for a real-time game is waiting to play it now. */
export const REAL_TIME_CHALLENGE_LIFE: number = 20 * MINUTE;

/** How long an event's game that was called off can go on where it stood. The engine stays out of it until then. */
export const HOLD_TIME: number = 7 * DAY;

/** In an untimed game: how long a player must wait for a move before they start a clock, and the time on it. */
export const CLAIM: { readonly wait: number; readonly time: number } = { wait: 7 * DAY, time: 3 * DAY };

export const MOVE_TIME_RANGE: { readonly shortest: number; readonly longest: number } = {
  shortest: MINUTE,
  longest: 14 * DAY,
};

/** The clocks of real-time games. docs/limits.md states them. */
export const REAL_TIME = {
  shortestBase: MINUTE,
  longestBase: 180 * MINUTE,
  longestIncrement: 180 * SECOND,
  /** Enough to get from Discord to the board. */
  firstMoveWait: MINUTE,
  /** Of each move's way to and from the player, this much is not charged to them. */
  lagAllowance: 500,
  /** So much of what earlier moves did not need of it is kept for a hiccup. */
  mostSpareLag: SECOND,
  /** After an outage or a pause, the clocks wait this long for the players. */
  timeToReturn: 20 * SECOND,
} as const;
