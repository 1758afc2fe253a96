import { type BoardResult, isUnfinished } from "@rookery/tournament";
import { MINUTE } from "../../clock.js";
import { requireDirector } from "../../clubs/authority.js";
import { checkDirector } from "../../clubs/configure.js";
import { ClubError } from "../../errors.js";
import { readLog } from "../../log.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import { followRuling } from "../matches/rulings.js";
import { type Board, resultFor } from "../model/board.js";
import { type ClubEvent, type Entry, STARTED } from "../model/event.js";
import { codeOf, isSameResult, RESULT_BY_CODE, type ResultCode, ratedScoreOf, resultOf } from "../model/results.js";
import { type BoardCard, cardOf } from "../queries/sheets.js";
import { swapColors } from "../rounds/by-hand.js";
import { type BoardChoice, boardsOfRound, loadChosenBoard, saveBoards } from "../store/boards.js";
import { requireState } from "../store/events.js";
import { tellBoard } from "../store/notices.js";
import { boardVenue, findLichessGame, hasBegun } from "../venues/index.js";
import { recordGameResult } from "./from-venues.js";
import { rateBoard, recordResult } from "./record.js";

export interface ResultChoice {
  readonly score: ResultCode;
  readonly reason?: string | undefined;
  /** The result that a button was made for, so that a late tap does not overwrite what came in meanwhile. */
  readonly from?: ResultCode | undefined;
  /** The `token` of a `touches-later-games`, which lets it take those games back. */
  readonly confirmed?: string | undefined;
}

export interface Ruled extends BoardCard {
  readonly before: BoardResult;
  readonly isCorrection: boolean;
  /** A player had called the result wrong, and it stays. */
  readonly isUpheld: boolean;
  /** After a correction: how many later rounds were paired from the old result. */
  readonly pairedSince: number;
  /** The ruling that takes this one back, where one can. */
  readonly undo: { readonly from: ResultCode; readonly score: ResultCode } | undefined;
  /** Players in the event who have just forfeited their game of the current round. */
  readonly absent: readonly Entry[];
  /** The correction came too late for the table, and changed only the ratings. */
  readonly ratingOnly: boolean;
  /** When the previous round was corrected: how many boards of the current one could still be paired again. */
  readonly notBegun: number;
}

async function correctRatingOnly(
  tx: Change,
  event: ClubEvent,
  board: Board,
  { score, reason }: ResultChoice,
): Promise<void> {
  const [before, result] = [resultOf(board), RESULT_BY_CODE[score]];
  board.ratedScore = ratedScoreOf(result);
  board.contested = false;
  await saveBoards(tx, [board]);
  await rateBoard(tx, event, board);
  const { round, number, white, black } = board;
  await tx.log("result-rated", event.id, { round, number, entryIds: [white, black], before, result, reason });
  await tellBoard(tx, board, { kind: "corrected", before, ratingOnly: result });
  if (event.state === "finished") await tx.refresh(event.id, "event-final", { eventId: event.id });
}

/** Enough for the results that other boards can get between two taps. */
const RECENT_RESULTS = 20;

/** If this director has just given the board the result that it has: the one that it had until then. */
async function justReplaced(tx: Change, { accountId }: Actor, board: Board): Promise<BoardResult | undefined> {
  const lines = await readLog(tx, board.eventId, ["result-set"], { limit: RECENT_RESULTS });
  const latest = lines.find(({ details }) => details.round === board.round && details.number === board.number);
  if (latest?.accountId !== accountId || latest.at < tx.now - MINUTE) return undefined;
  const { by, before, result } = latest.details;
  return by === "director" && isSameResult(result, board) ? before : undefined;
}

function corrects(before: BoardResult, result: BoardResult): boolean {
  return !isUnfinished(before.whiteResult) && !isSameResult(before, result);
}

function undoOf({ event, board }: BoardCard, before: BoardResult): Ruled["undo"] {
  const [from, score] = [codeOf(board), codeOf(before)];
  const isAllowed = event.state === "running" || !isUnfinished(before.whiteResult);
  return from && score && from !== score && isAllowed ? { from, score } : undefined;
}

function absentAt({ event, board, white, black }: BoardCard): Entry[] {
  if (event.state !== "running" || board.round !== event.round) return [];
  return [white, black].filter(({ id, status }) => status === "active" && resultFor(board, id) === "forfeit-loss");
}

/** Sets or corrects the result of any published board. */
export function setResult(services: Services, actor: Actor, input: BoardChoice & ResultChoice): Promise<Ruled> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const { event, board } = await loadChosenBoard(tx, input);
    const [before, result] = [resultOf(board), RESULT_BY_CODE[input.score]];
    requireState(event, isUnfinished(result.whiteResult) ? ["running"] : STARTED);
    const overwrites = corrects(before, result);
    if (overwrites && input.from && !isSameResult(before, RESULT_BY_CODE[input.from]))
      throw new ClubError("result-changed", {});
    const age = event.round - board.round;
    // A postponed game's result is new whatever its round, so Undo takes it out of the table too.
    const isUndone = input.from !== undefined && input.score === "postponed";
    const ratingOnly =
      overwrites && !board.matchId && !isUndone && age >= 2 && event.settings.oldCorrections === "rating-only";
    const isUpheld = board.contested && isSameResult(before, result);
    if (ratingOnly) await correctRatingOnly(tx, event, board, input);
    else await recordResult(tx, event, board, result, { by: "director", reason: input.reason });
    if (isUpheld) await tellBoard(tx, board, { kind: "upheld" });
    // Undo names the result that it takes back, and leaves the game as it was.
    const why = input.score === "*" && !input.from ? "replay" : "restored";
    if (isUnfinished(board.whiteResult)) await boardVenue(board).resume(tx, event, board, why);
    if (!isSameResult(before, board)) {
      const ruling = { boardId: board.id, score: input.score, from: input.from, reason: input.reason };
      await followRuling(tx, event, { kind: "ruling", board }, { ruling, confirmed: input.confirmed });
    }
    // The second half of a double tap changes nothing, and gets the answer that the first did, with its Undo.
    const replaced = (isSameResult(before, result) && (await justReplaced(tx, actor, board))) || before;
    const isCorrection = corrects(replaced, result);
    const pairedSince = isCorrection && eventFormat(event.settings).pairsByResults ? age : 0;
    const current = pairedSince === 1 ? await boardsOfRound(tx, event.id, event.round) : [];
    const notBegun = current.filter((each) => !hasBegun(each)).length;
    const card = await cardOf(tx, event, board);
    const undo = ratingOnly ? undefined : undoOf(card, replaced);
    const absent = absentAt(card);
    return { ...card, before: replaced, isCorrection, isUpheld, pairedSince, undo, absent, ratingOnly, notBegun };
  });
}

/** Naming the board by id, as the button that asks does, accepts a game with other terms. */
export type Acceptance = BoardChoice & Pick<ResultChoice, "confirmed"> & { readonly game: string };

/** Binds a game that the players made themselves to their board, with the colors that they really had. */
export async function acceptLichessGame(services: Services, actor: Actor, request: Acceptance): Promise<BoardCard> {
  await checkDirector(services, actor);
  const game = await findLichessGame(services, actor, request.game);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const { event, board } = await loadChosenBoard(tx, request);
    requireState(event, STARTED);
    const { isReversed } = await game.check(tx, event, board, "boardId" in request);
    if (isReversed) await swapColors(tx, event, board);
    await boardVenue(board).stop(tx, board);
    await game.bind(tx, event, board, recordGameResult);
    const isNews = game.result !== undefined && !isSameResult(board, game.result);
    if (game.result) await recordResult(tx, event, board, game.result, { by: "director", reason: game.label });
    // Other colors can change who goes through with the same result, as after a draw in Armageddon.
    if (isNews || isReversed) {
      const ruling = { boardId: board.id, lichessGame: game.id };
      await followRuling(tx, event, { kind: "ruling", board }, { ruling, confirmed: request.confirmed });
    }
    return cardOf(tx, event, board);
  });
}
