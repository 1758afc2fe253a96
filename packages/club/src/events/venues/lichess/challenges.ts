import { type Challenge, LichessError, type Terms } from "@rookery/lichess";
import { isUnfinished } from "@rookery/tournament";
import { DAY, HOUR, MINUTE } from "../../../clock.js";
import { lichessOf } from "../../../members/lichess-site.js";
import type { Scope, Services } from "../../../services.js";
import { type Change, change, read } from "../../../transaction.js";
import { type Board, boardSettings } from "../../model/board.js";
import type { ClubEvent } from "../../model/event.js";
import type { LichessBoard } from "../../model/lichess.js";
import { isLeague } from "../../model/settings.js";
import { findBoard, publishedBoards, saveBoards } from "../../store/boards.js";
import { entriesOf, playersOf } from "../../store/entries.js";
import { loadEvent } from "../../store/events.js";
import { isFreeForLink, onLichess, retireLink, scheduleSync, termsDigest, termsOf } from "./links.js";
import { setLichess } from "./outcome.js";

/**
 * lichess deletes a challenge with a running clock this long after a player has opened and left it, and tells nobody.
 * So such a link is trusted no longer, and later ones are made when a player asks.
 */
const CLOCKED_LIFE: number = 3 * HOUR;
/** A player who asks gets a link with this much life left, unless their opponent may be waiting behind the old one. */
const LEAST_LIFE_LEFT: number = HOUR;
const LONGEST_WAIT_FOR_OPPONENT: number = 30 * MINUTE;

function hasRunningClock({ clock }: Terms): boolean {
  return clock !== null && "limit" in clock;
}

/** In a league, a day short of lichess's limit. */
function lifetime({ settings }: ClubEvent, terms: Terms): number {
  if (hasRunningClock(terms)) return CLOCKED_LIFE;
  return isLeague(settings) ? 13 * DAY : DAY;
}

/** How long a link is sure to work. One that has become a game works until that is deleted. */
function lifeLeft({ expiresAt = 0, plies }: LichessBoard, terms: Terms, now: number): number {
  if (plies !== undefined) return Infinity;
  // Release 1.0.0 gave such links a longer expiry, which lichess does not honor.
  return hasRunningClock(terms) && expiresAt > now + CLOCKED_LIFE ? 0 : expiresAt - now;
}

export function awaitsLichessGame(event: ClubEvent, board: Board): boolean {
  return event.state === "running" && event.settings.venue === "lichess" && isUnfinished(board.whiteResult);
}

function isUpToDate(event: ClubEvent, board: Board, terms: Terms | undefined, now: number): boolean {
  const lichess = onLichess(board);
  if (!isFreeForLink(board)) return true;
  if (!awaitsLichessGame(event, board)) return lichess?.state !== "open";
  if (!terms) return lichess?.state === "unlinked";
  if (lichess?.state === "expired") return hasRunningClock(terms);
  return lichess?.terms === termsDigest(board.id, terms) && lifeLeft(lichess, terms, now) > 0;
}

/** Null if lichess will not have it, as when an account is closed. */
async function challenge(
  services: Services,
  event: ClubEvent,
  board: Board,
  terms: Terms,
  expiresAt: number,
): Promise<Challenge | null> {
  try {
    const name = `${event.name}, round ${board.round}, board ${board.number}`;
    return await lichessOf(services).createChallenge({ ...terms, name, expiresAt });
  } catch (error) {
    if (error instanceof LichessError && ["refused", "bad-username"].includes(error.code)) return null;
    throw error;
  }
}

async function newLink(services: Services, event: ClubEvent, board: Board, terms: Terms): Promise<LichessBoard> {
  const expiresAt = services.clock.now() + lifetime(event, terms);
  const made = await challenge(services, event, board, terms, expiresAt);
  const common = {
    terms: termsDigest(board.id, terms),
    clock: terms.clock,
    expiresAt,
    replays: onLichess(board)?.replays ?? 0,
  };
  return made ? { ...common, state: "open", id: made.id, url: made.url } : { ...common, state: "refused" };
}

async function linkFor(
  services: Services,
  event: ClubEvent,
  board: Board,
  terms: Terms | undefined,
): Promise<LichessBoard> {
  const lichess = onLichess(board);
  const replays = lichess?.replays ?? 0;
  if (!awaitsLichessGame(event, board)) return { state: "wanted", replays };
  if (!terms) return { state: "unlinked", replays };
  const hasOnlyAged = lichess?.state === "open" && lichess.terms === termsDigest(board.id, terms);
  if (hasOnlyAged && hasRunningClock(terms)) return { state: "expired", replays };
  return newLink(services, event, board, terms);
}

/** Puts a link in the place of the one that the board had, unless the board has moved on since it was read. */
async function replaceLink(tx: Change, board: Board, lichess: LichessBoard): Promise<void> {
  const event = await loadEvent(tx, board.eventId);
  const current = (await findBoard(tx, board.id))?.board;
  const offered = current && onLichess(current);
  const hasNewerLink = offered?.state === "open" && offered.id !== onLichess(board)?.id;
  if (!current || !isFreeForLink(current) || hasNewerLink)
    return retireLink(tx, event, { ...board, play: { ...lichess, venue: "lichess" } });
  await retireLink(tx, event, current);
  await setLichess(tx, current, lichess);
}

/** Gives each waiting board a challenge for its players, colors and clock, and retires those that no longer fit. */
export async function updateChallenges(services: Services, scope: Scope, eventId: string): Promise<void> {
  const { event, boards, entries, now } = await read(services, scope, async (view) => {
    const event = await loadEvent(view, eventId);
    const entries = new Map((await entriesOf(view, eventId)).map((entry) => [entry.id, entry]));
    return { event, entries, boards: await publishedBoards(view, event), now: view.now };
  });
  const outdated = boards
    .map((board) => ({
      board,
      terms: termsOf(boardSettings(event, board), entries.get(board.white), entries.get(board.black)),
    }))
    .filter(({ board, terms }) => !isUpToDate(event, board, terms, now))
    // First those that need no answer from lichess, which may be down.
    .sort((one, other) => Number(Boolean(one.terms)) - Number(Boolean(other.terms)));
  for (const { board, terms } of outdated) {
    const lichess = await linkFor(services, event, board, terms);
    await change(services, scope, (tx) => replaceLink(tx, board, lichess));
  }
}

/** For a player who is about to see their board's link: makes a new one if that could be dead. False if nothing changed. */
export async function freshenLink(services: Services, scope: Scope, event: ClubEvent, board: Board): Promise<boolean> {
  const lichess = onLichess(board);
  if (!awaitsLichessGame(event, board) || (lichess?.state !== "open" && lichess?.state !== "expired")) return false;
  const terms = termsOf(
    boardSettings(event, board),
    ...(await read(services, scope, (view) => playersOf(view, board))),
  );
  if (!terms || !hasRunningClock(terms)) return false;
  const now = services.clock.now();
  const isAwaited = now < (lichess.shownAt ?? 0) + LONGEST_WAIT_FOR_OPPONENT;
  if (lifeLeft(lichess, terms, now) > (isAwaited ? 0 : LEAST_LIFE_LEFT)) {
    await change(services, scope, async (tx) => {
      const current = (await findBoard(tx, board.id))?.board;
      if (current?.play.venue === "lichess")
        await saveBoards(tx, [{ ...current, play: { ...current.play, shownAt: now } }]);
    });
    return false;
  }
  const made = await newLink(services, event, board, terms).catch((error): LichessBoard => {
    if (!(error instanceof LichessError)) throw error;
    // The sync goes on trying, and says that lichess is down.
    return { state: "wanted", replays: lichess.replays };
  });
  await change(services, scope, async (tx) => {
    await replaceLink(tx, board, { ...made, shownAt: now });
    await scheduleSync(tx, event.id, "changed", now);
  });
  return true;
}
