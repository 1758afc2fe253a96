import type { BoardResult } from "@rookery/tournament";
import { isDirector } from "../../clubs/authority.js";
import { refreshPosts } from "../../games/lifecycle.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, read } from "../../transaction.js";
import { type Board, gameIdOf } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { findEventById } from "../store/events.js";
import { ALL_VENUES } from "../venues/index.js";
import { recordResult } from "./record.js";

/** What venues are handed, to tell of a finished game. */
export async function recordGameResult(tx: Change, event: ClubEvent, board: Board, result: BoardResult): Promise<void> {
  await recordResult(tx, event, board, result, { by: "game" });
  // Its last post shows what it did to the ratings, which is known only now.
  const gameId = gameIdOf(board);
  if (gameId && event.settings.rated && board.ratedScore !== null) await refreshPosts(tx, gameId);
}

/** Collects the games that have ended unseen, and says whether every venue could be reached. */
async function catchUp(services: Services, { clubId }: Scope, event: ClubEvent | undefined): Promise<boolean> {
  let isComplete = true;
  for (const venue of ALL_VENUES) {
    // Only the club's id is passed on, so that the log names nobody for what the games bring.
    if (event && !(await venue.catchUp(services, { clubId }, event, recordGameResult))) isComplete = false;
  }
  return isComplete;
}

/** For a director who is about to take boards apart. A venue that is down stops nobody: its games stay followed. */
export async function catchUpForDirector(services: Services, actor: Actor, eventId: string): Promise<void> {
  const event = await read(services, actor, (view) =>
    isDirector(view, actor) ? findEventById(view, eventId) : undefined,
  );
  await catchUp(services, actor, event);
}

/** For a timer that is about to forfeit somebody, and must wait if they may be playing at a venue that is down. */
export async function mayPlayUnseen(services: Services, scope: Scope, eventId: string): Promise<boolean> {
  return !(await catchUp(services, scope, await read(services, scope, (view) => findEventById(view, eventId))));
}
