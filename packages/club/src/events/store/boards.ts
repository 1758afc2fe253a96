import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { ClubError } from "../../errors.js";
import type { LiveGame } from "../../games/game.js";
import { findGame } from "../../games/store.js";
import { newId } from "../../ids.js";
import { chunks } from "../../storage/chunks.js";
import { readJson, writeJson } from "../../storage/json.js";
import { prepared } from "../../storage/prepared.js";
import type { Schema } from "../../storage/schema.js";
import type { Change, View } from "../../transaction.js";
import { type Board, boardDetailsSchema, gameIdOf } from "../model/board.js";
import { roundToName } from "../model/cup.js";
import { type ClubEvent, STARTED } from "../model/event.js";
import type { EventTables } from "../tables.js";
import { loadEvent, sectionsOf } from "./events.js";
import { loadRound } from "./rounds.js";

type Filter<Values> = (row: ExpressionBuilder<Schema, "event_boards">, values: Values) => Expression<SqlBool>;

function toBoard(row: EventTables["event_boards"]): Board {
  // Node 20 takes ten times as long to spread an object and then add to it.
  return Object.assign(readJson(boardDetailsSchema, row.details), {
    id: row.id,
    eventId: row.event_id,
    round: row.round,
    order: row.number,
    white: row.white_id,
    black: row.black_id,
    whiteResult: row.white_result,
    blackResult: row.black_result,
    threadId: row.thread_id,
  });
}

function boardsWhere<Values>(filter: Filter<Values>): (view: View, values: Values) => Promise<Board[]> {
  const select = prepared((db, values: Values) =>
    db
      .selectFrom("event_boards")
      .selectAll()
      .where((row) => filter(row, values)),
  );
  return async ({ db }, values) =>
    (await select(db, values)).map(toBoard).sort((one, other) => one.round - other.round || one.number - other.number);
}

type Columns = Partial<Pick<EventTables["event_boards"], "id" | "club_id" | "event_id" | "round" | "white_result">>;

const boardsMatching = boardsWhere<Columns>((row, where) => row.and(where));
const boardsUpTo = boardsWhere<Columns & { last: number }>((row, { last, ...where }) =>
  row.and(where).and("round", "<=", last),
);
const boardsWithSide = boardsWhere<string>((row, entryId) => row.or({ white_id: entryId, black_id: entryId }));

export function publishedBoards(view: View, { id, round }: ClubEvent): Promise<Board[]> {
  return boardsUpTo(view, { event_id: id, last: round });
}

export function boardsOfRound(view: View, eventId: string, round: number): Promise<Board[]> {
  return boardsMatching(view, { event_id: eventId, round });
}

/** A draft's board is among them. */
export function boardsOfEntry(view: View, entryId: string): Promise<Board[]> {
  return boardsWithSide(view, entryId);
}

export function boardsAwaiting(view: View, event: ClubEvent, result: "pending" | "postponed"): Promise<Board[]> {
  return boardsUpTo(view, { event_id: event.id, white_result: result, last: event.round });
}

/** The published boards without a result, the postponed ones last. */
export async function openBoards(view: View, event: ClubEvent): Promise<Board[]> {
  return [...(await boardsAwaiting(view, event, "pending")), ...(await boardsAwaiting(view, event, "postponed"))];
}

export async function anyAwaiting({ db }: View, event: ClubEvent, result: "pending" | "postponed"): Promise<boolean> {
  const boards = db.selectFrom("event_boards").select("id").where("event_id", "=", event.id);
  const awaiting = boards.where("white_result", "=", result).where("round", "<=", event.round);
  return (await awaiting.limit(1).executeTakeFirst()) !== undefined;
}

export interface EventBoard {
  readonly event: ClubEvent;
  readonly board: Board;
}

/** A published board of this club. */
export async function findBoard(view: View, id: string): Promise<EventBoard | undefined> {
  const [board] = await boardsMatching(view, { id, club_id: view.clubId });
  if (!board) return undefined;
  const event = await loadEvent(view, board.eventId);
  return board.round <= event.round ? { event, board } : undefined;
}

export async function loadBoard(view: View, id: string): Promise<EventBoard> {
  const found = await findBoard(view, id);
  if (!found) throw new ClubError("pairing-gone", {});
  return found;
}

/** A button names a board by id, and a director's command by number, in the latest round by default. */
export type BoardChoice =
  | { readonly boardId: string }
  | { readonly eventId: string; readonly board: number; readonly round?: number | undefined };

/** Matches of several rounds are played at once. */
async function boardOfAnyMatch(view: View, event: ClubEvent, table: number): Promise<Board | undefined> {
  return (await publishedBoards(view, event)).findLast(({ matchId, number }) => matchId && number === table);
}

/** Tables are numbered through the hall, so the number tells the section. */
async function boardInHall(
  view: View,
  given: ClubEvent,
  table: number,
  round?: number,
): Promise<EventBoard | undefined> {
  const sections = given.section ? [...new Set([given, ...(await sectionsOf(view, given))])] : [];
  const started = sections.filter((event) => STARTED.includes(event.state) && (round ?? 0) <= event.round);
  for (const event of started) {
    const board = (await boardsOfRound(view, event.id, round ?? event.round)).find(({ number }) => number === table);
    if (board) return { event, board };
  }
  for (const event of round ? [] : started) {
    const board = await boardOfAnyMatch(view, event, table);
    if (board) return { event, board };
  }
  return undefined;
}

export async function loadChosenBoard(view: View, choice: BoardChoice): Promise<EventBoard> {
  if ("boardId" in choice) return loadBoard(view, choice.boardId);
  const found = await boardInHall(view, await loadEvent(view, choice.eventId), choice.board, choice.round);
  if (found) return found;
  const event = await loadEvent(view, choice.eventId, STARTED);
  const { number: round } = await loadRound(view, event, choice.round);
  let board = (await boardsOfRound(view, event.id, round)).find(({ number }) => number === choice.board);
  if (!board && !choice.round) board = await boardOfAnyMatch(view, event, choice.board);
  if (!board)
    throw new ClubError("no-such-board", { round: choice.round ?? roundToName(event, round), board: choice.board });
  return { event, board };
}

export function newBoard(place: Pick<Board, "eventId" | "round" | "number" | "white" | "black">): Board {
  return {
    ...place,
    id: newId(),
    order: place.number,
    whiteResult: "pending",
    blackResult: "pending",
    ratedScore: null,
    brokenRules: [],
    startedAt: null,
    present: [],
    claim: null,
    answeredCall: false,
    contested: false,
    offers: [],
    agreedTime: null,
    play: { venue: "board" },
    threadId: null,
  };
}

const upsertBoards = prepared((db, rows: EventTables["event_boards"][]) =>
  db
    .insertInto("event_boards")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(({ ref }) => ({
        white_id: ref("excluded.white_id"),
        black_id: ref("excluded.black_id"),
        white_result: ref("excluded.white_result"),
        black_result: ref("excluded.black_result"),
        thread_id: ref("excluded.thread_id"),
        details: ref("excluded.details"),
      })),
    ),
);

export async function saveBoards(tx: Change, boards: readonly Board[]): Promise<void> {
  const rows = boards.map((board) => ({
    id: board.id,
    club_id: tx.clubId,
    event_id: board.eventId,
    round: board.round,
    number: board.order,
    white_id: board.white,
    black_id: board.black,
    white_result: board.whiteResult,
    black_result: board.blackResult,
    thread_id: board.threadId,
    details: writeJson(boardDetailsSchema, board),
  }));
  for (const part of chunks(rows)) await upsertBoards(tx.db, part);
}

export async function deleteBoards(tx: Change, boards: readonly Board[]): Promise<void> {
  for (const ids of chunks(boards.map(({ id }) => id))) {
    await tx.db.deleteFrom("event_boards").where("id", "in", ids).execute();
  }
}

/** The club's own game at a board, while it is going on. */
export async function liveGameOf(view: View, board: Board): Promise<LiveGame | undefined> {
  const gameId = gameIdOf(board);
  const game = gameId ? await findGame(view, gameId) : undefined;
  return game?.phase === "live" ? game : undefined;
}
