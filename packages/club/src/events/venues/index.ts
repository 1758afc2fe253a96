import { MINUTE } from "../../clock.js";
import { ClubError } from "../../errors.js";
import type { JobHandlers } from "../../outbox/kinds.js";
import type { Change } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import { type Board, gameIdOf } from "../model/board.js";
import { type EventSettings, isLeague } from "../model/settings.js";
import { DISCORD, discordJobs } from "./discord.js";
import type { LichessJobs } from "./lichess/contract.js";
import { LICHESS, lichessJobs } from "./lichess/index.js";
import { LIVE_BOARD } from "./live.js";
import { type OnResult, OVER_THE_BOARD, type Venue } from "./venue.js";

export { findLichessGame } from "./lichess/accept.js";

const VENUES: Readonly<Record<EventSettings["venue"], Venue>> = {
  board: OVER_THE_BOARD,
  live: LIVE_BOARD,
  discord: DISCORD,
  lichess: LICHESS,
};

export const ALL_VENUES: readonly Venue[] = Object.values(VENUES);

export function venueJobs(onResult: OnResult): JobHandlers<LichessJobs & Pick<EventJobs, "event-game-ended">> {
  return { ...discordJobs(onResult), ...lichessJobs(onResult) };
}

/** Where an event's new boards are played. */
export function eventVenue({ venue }: EventSettings): Venue {
  return VENUES[venue];
}

/** Refuses a director's choice of a venue that the club's members could not get to. */
export function requireReachable(tx: Change, settings: EventSettings): void {
  if (eventVenue(settings).isRealTime && !tx.hasWeb) throw new ClubError("live-needs-web", {});
}

export function boardVenue({ play }: Board): Venue {
  return VENUES[play.venue];
}

/** Whether there is any sign that the two have started on their game. */
export function hasBegun(board: Board): boolean {
  const { whiteResult, claim, agreedTime } = board;
  return (
    whiteResult !== "pending" || claim !== null || agreedTime !== null || boardVenue(board).stage(board) === "begun"
  );
}

/** The id under which the club has a board's moves: its game's, or for a copy the board's own. */
export function movesIdOf(board: Board): string | null {
  return boardVenue(board).copyOfGame(board) ? board.id : gameIdOf(board);
}

/** How late a player may be, in milliseconds. */
export function gracePeriod(settings: EventSettings): number {
  return (settings.graceMinutes ?? (isLeague(settings) ? 20 : eventVenue(settings).graceMinutes)) * MINUTE;
}

export function hasRollCall(settings: EventSettings): boolean {
  return eventVenue(settings).needsRollCall && settings.countdownMinutes !== null && !isLeague(settings);
}
