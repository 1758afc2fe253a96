import { isUnfinished } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { followDiscordName } from "../../members/rename.js";
import type { Actor, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { type Bye, type ClubEvent, type Entry, STARTED } from "../model/event.js";
import { type BoardCard, cardOf } from "../queries/sheets.js";
import { boardsOfEntry, type EventBoard, loadBoard } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { entriesOfAccount, type OwnRequest, playersOf, resolveOwnEntry } from "../store/entries.js";
import { loadEvent, requireState } from "../store/events.js";
import { loadOwnEvent } from "../store/sections.js";
import { boardVenue } from "../venues/index.js";
import { answerRollCall } from "./roll-call.js";

/** A button names the board. A command names the event, and perhaps the round or the thread that it was typed in. */
export type OwnBoardRequest =
  | { readonly boardId: string; readonly entryId?: string | undefined }
  | (OwnRequest & { readonly round?: number | undefined; readonly threadId?: string | null });

export interface OwnBoard extends EventBoard {
  readonly me: Entry;
  readonly opponent: Entry;
}

async function locate(
  view: View,
  actor: Actor,
  request: OwnBoardRequest,
): Promise<EventBoard & { entryId?: string | undefined }> {
  if ("boardId" in request) return { ...(await loadBoard(view, request.boardId)), entryId: request.entryId };
  const event = await loadOwnEvent(view, actor, request, STARTED);
  const entry = await resolveOwnEntry(view, event, actor, request.player);
  const boards = (await boardsOfEntry(view, entry.id)).filter(({ round }) => round <= event.round);
  const open = boards.filter(({ whiteResult }) => isUnfinished(whiteResult));
  const named = boards.findLast((board) =>
    request.round ? board.round === request.round : board.threadId !== null && board.threadId === request.threadId,
  );
  if (!named && !request.round && open.length > 1)
    throw new ClubError("which-board", { eventId: event.id, rounds: open.map(({ round }) => round) });
  const board = request.round ? named : (named ?? open[0] ?? boards.findLast(({ round }) => round === event.round));
  if (!board) throw new ClubError("no-open-game", { eventId: event.id });
  return { event, board, entryId: entry.id };
}

/** The side of a board that a member acts for. */
export async function loadOwnBoard(view: View, actor: Actor, request: OwnBoardRequest): Promise<OwnBoard> {
  const { event, board, entryId } = await locate(view, actor, request);
  requireState(event, STARTED);
  const [white, black] = await playersOf(view, board);
  const me = [white, black].find(({ id, accountId }) => accountId === actor.accountId && (!entryId || id === entryId));
  if (!me) throw new ClubError("not-your-board", {});
  return { event, board, me, opponent: me === white ? black : white };
}

export interface OwnRound {
  readonly entry: Entry;
  /** The current round's board, and earlier ones that still lack a result. */
  readonly cards: readonly BoardCard[];
  readonly bye: Bye | undefined;
}

export interface OwnGames {
  readonly event: ClubEvent;
  readonly players: readonly OwnRound[];
}

async function roundOf(view: View, event: ClubEvent, entry: Entry): Promise<OwnRound> {
  const cards: BoardCard[] = [];
  for (const board of (await boardsOfEntry(view, entry.id)).reverse()) {
    const isOwed = board.round < event.round && isUnfinished(board.whiteResult);
    // Of a player's matches only the latest game is shown, whatever its round.
    if (board.matchId ? cards.length === 0 || isOwed : isOwed || board.round === event.round)
      cards.push(await cardOf(view, event, board, entry.id));
  }
  const bye = (await byesOf(view, { entry_id: entry.id })).find(({ round }) => round === event.round);
  return { entry, cards, bye };
}

function readOwnGames(services: Services, actor: Actor, eventId: string): Promise<OwnGames> {
  return read(services, actor, async (view) => {
    const event = await loadEvent(view, eventId);
    const players: OwnRound[] = [];
    for (const entry of await entriesOfAccount(view, eventId, actor.accountId))
      players.push(await roundOf(view, event, entry));
    return { event, players };
  });
}

/** What each of the member's players is doing in this round. Looking answers the roll call. */
export async function openOwnGames(services: Services, actor: Actor, eventId: string): Promise<OwnGames> {
  const own = await readOwnGames(services, actor, eventId);
  let hasChanged = false;
  for (const { entry, cards } of own.players) {
    if (entry.own) await followDiscordName(services, actor, { id: entry.playerId, name: entry.name });
    for (const card of cards) {
      await answerRollCall(services, actor, card, entry.id);
      if (await boardVenue(card.board).open(services, actor, card.event, card.board)) hasChanged = true;
    }
  }
  return hasChanged ? readOwnGames(services, actor, eventId) : own;
}
