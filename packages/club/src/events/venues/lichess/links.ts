import { createHash } from "node:crypto";
import { type Clock, checkClock, LichessError, type Terms } from "@rookery/lichess";
import { DAY } from "../../../clock.js";
import { ClubError } from "../../../errors.js";
import type { Change } from "../../../transaction.js";
import { type Board, gameIdOf } from "../../model/board.js";
import type { ClubEvent, Entry } from "../../model/event.js";
import type { LichessBoard, RetiredLink } from "../../model/lichess.js";
import type { EventSettings } from "../../model/settings.js";
import { eventsOfPlayer, saveEvent } from "../../store/events.js";

export function onLichess({ play }: Pick<Board, "play">): LichessBoard | undefined {
  return play.venue === "lichess" ? play : undefined;
}

/** Whether lichess has to be asked about the board. */
export function isFollowed({ play }: Board): boolean {
  return play.venue === "lichess" && (play.state === "open" || play.state === "playing");
}

export function beganOnLichess({ play }: Board): boolean {
  return play.venue === "lichess" && (play.state === "playing" || play.state === "over" || play.state === "held");
}

/** Whether the board has no game yet, on lichess or in the club. */
export function isFreeForLink(board: Board): boolean {
  return !beganOnLichess(board) && gameIdOf(board) === null;
}

/** Talk with lichess has a subject of its own, so that a slow answer holds up none of the event's timers. */
function lichessSubject(eventId: string): string {
  return `lichess:${eventId}`;
}

export function scheduleSync(tx: Change, eventId: string, name: "changed" | "poll", at: number): Promise<void> {
  return tx.schedule(lichessSubject(eventId), "lichess-sync", { eventId }, { name, at });
}

/** Follows every change to an event. lichess often marks a cheat only after some hours. */
export async function wakeLichess(tx: Change, { id: eventId, round, finishedAt }: ClubEvent): Promise<void> {
  if (round === 0) return;
  await scheduleSync(tx, eventId, "changed", tx.now);
  if (finishedAt === null || finishedAt + DAY <= tx.now) return;
  await scheduleReview(tx, eventId, 0, finishedAt + DAY);
}

export function scheduleReview(tx: Change, eventId: string, from: number, at: number): Promise<void> {
  return tx.schedule(lichessSubject(eventId), "lichess-review", { eventId, from }, { name: "review", at });
}

/** For a player whose account has changed. */
export async function wakePlayersEvents(tx: Change, playerId: string): Promise<void> {
  for (const { id } of await eventsOfPlayer(tx, playerId, ["running"])) await scheduleSync(tx, id, "changed", tx.now);
}

/** Saves the event without these of its retired links. */
export async function forgetLinks(tx: Change, event: ClubEvent, isGone: (link: RetiredLink) => boolean): Promise<void> {
  if (!event.retiredLinks.some(isGone)) return;
  event.retiredLinks = event.retiredLinks.filter((link) => !isGone(link));
  await saveEvent(tx, event);
}

/** Tries to cancel the link of a board that no longer needs it, and follows it until that has worked. */
export async function retireLink(tx: Change, event: ClubEvent, board: Board): Promise<void> {
  const { id, url, clock = null, expiresAt = 0 } = onLichess(board) ?? {};
  if (!isFollowed(board) || !id || !url) return;
  const { round, white, black } = board;
  // A challenge outlives its expiry while a player keeps coming back to its page.
  const until = Math.max(expiresAt, tx.now) + DAY;
  event.retiredLinks = [...event.retiredLinks, { id, url, round, white, black, clock, until }];
  await saveEvent(tx, event);
  await tx.enqueue(lichessSubject(event.id), "lichess-cancel", { id, eventId: event.id });
}

export function refreshLinks(tx: Change, eventId: string, round: number): Promise<void> {
  return tx.refresh(eventId, "lichess-round", { eventId, round });
}

export function lichessClock({ clock }: EventSettings): Clock | null {
  if (!clock) return null;
  return clock.kind === "clock"
    ? { limit: clock.minutes * 60, increment: clock.incrementSeconds }
    : { days: clock.hours / 24 };
}

export function checkLichessClock(settings: EventSettings): void {
  // Lichess has neither a delay nor a second period.
  if (settings.clock?.kind === "clock" && (settings.clock.delaySeconds || settings.clock.moves))
    throw new ClubError("bad-lichess-clock", { perMove: false });
  const clock = lichessClock(settings);
  try {
    if (clock) checkClock(clock);
  } catch (error) {
    throw error instanceof LichessError
      ? new ClubError("bad-lichess-clock", { perMove: settings.clock?.kind !== "clock" })
      : error;
  }
}

/** Undefined unless both players have linked an account. Games are casual on lichess: the club rates them itself. */
export function termsOf(
  settings: EventSettings,
  white: Entry | undefined,
  black: Entry | undefined,
): Terms | undefined {
  if (!white?.lichessName || !black?.lichessName) return undefined;
  return { white: white.lichessName, black: black.lichessName, clock: lichessClock(settings) };
}

export function termsDigest(boardId: string, terms: Terms): string {
  return createHash("sha256")
    .update(JSON.stringify([boardId, terms]))
    .digest("base64url")
    .slice(0, 16);
}
