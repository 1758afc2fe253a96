import { isUnfinished } from "@rookery/tournament";
import { DAY, HOUR } from "../../clock.js";
import { parseTimeZone } from "../../clubs/time-zones.js";
import { ClubError } from "../../errors.js";
import { ensureOwnPlayer, playersOfAccount, updatePlayer } from "../../members/players.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import type { Board } from "../model/board.js";
import { boardSettings } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { resultOf } from "../model/results.js";
import { gameLength, isLeague } from "../model/settings.js";
import { needsNoZone, parseTime } from "../model/times.js";
import { type BoardCard, cardOf } from "../queries/sheets.js";
import { loadOwnBoard, type OwnBoard, type OwnBoardRequest } from "../results/own-board.js";
import { findBoard, saveBoards } from "../store/boards.js";
import { refreshCard, tellBoard } from "../store/notices.js";
import { findRound } from "../store/rounds.js";
import { boardVenue } from "../venues/index.js";

const MOST_OFFERS = 100;

/** A player who owes an answer is nudged after a seventh of the round, and named to the directors after two. */
export function scheduleContact(
  tx: Change,
  event: ClubEvent,
  board: Board,
  stage: "nudge" | "silent" = "nudge",
): Promise<void> {
  const at = tx.now + ((event.settings.days ?? 7) * DAY) / 7;
  const payload = { eventId: event.id, boardId: board.id, stage };
  return tx.schedule(board.id, "event-contact", payload, { name: "contact", at });
}

/** For an hour before the agreed time, if that is still to come. */
export function scheduleReminder(tx: Change, { id: boardId, eventId, agreedTime }: Board): Promise<void> {
  const at = (agreedTime ?? 0) - HOUR;
  if (at <= tx.now) return tx.cancel(boardId, "soon");
  return tx.schedule(boardId, "event-game-soon", { eventId, boardId }, { name: "soon", at });
}

async function saveZone(tx: Change, actor: Actor, typed: string): Promise<string> {
  const zone = parseTimeZone(typed);
  const players = await playersOfAccount(tx, actor.accountId);
  for (const { id } of players.length > 0 ? players : [await ensureOwnPlayer(tx, actor)])
    await updatePlayer(tx, id, { time_zone: zone });
  return zone;
}

/** For all the players that the account acts for. */
export function setOwnTimeZone(services: Services, actor: Actor, typed: string): Promise<string> {
  return change(services, actor, (tx) => saveZone(tx, actor, typed));
}

async function loadBoardToSchedule(tx: Change, actor: Actor, request: OwnBoardRequest): Promise<OwnBoard> {
  const own = await loadOwnBoard(tx, actor, request);
  const { event, board } = own;
  if (!isUnfinished(board.whiteResult)) {
    throw new ClubError("result-stands", { eventId: event.id, boardId: board.id, result: resultOf(board) });
  }
  if (boardVenue(board).hostsGames) throw new ClubError("played-in-discord", {});
  if (!isLeague(event.settings) && board.whiteResult !== "postponed") throw new ClubError("not-a-league", {});
  return own;
}

async function checkFits(tx: Change, { event, board }: OwnBoard, time: number): Promise<void> {
  const deadline = (await findRound(tx, event.id, { number: board.round }))?.deadline;
  if (!deadline || event.paused || board.whiteResult === "postponed") return;
  const latestStart = deadline - gameLength(boardSettings(event, board));
  if (time > latestStart) throw new ClubError("cannot-finish-in-time", { deadline, latestStart });
}

async function agree(tx: Change, own: OwnBoard, time: number): Promise<BoardCard> {
  const { event, board, me } = own;
  await checkFits(tx, own, time);
  board.agreedTime = time;
  await saveBoards(tx, [board]);
  await tx.log("time-agreed", event.id, { round: board.round, number: board.number, entryId: me.id, time });
  await tx.cancel(board.id, "contact");
  await scheduleReminder(tx, board);
  await tellBoard(tx, board, { kind: "agreed" });
  await refreshCard(tx, event, board);
  return cardOf(tx, event, board, me.id);
}

/** Proposes or counters a time. An agreed one holds until the new one is accepted. */
export function proposeTime(
  services: Services,
  actor: Actor,
  input: OwnBoardRequest & { readonly time: string; readonly zone?: string | undefined },
): Promise<BoardCard> {
  return change(services, actor, async (tx) => {
    const saved = input.zone ? await saveZone(tx, actor, input.zone) : undefined;
    const own = await loadBoardToSchedule(tx, actor, input);
    const { event, board, me, opponent } = own;
    const zone = saved ?? me.timeZone;
    if (!zone && !needsNoZone(input.time)) throw new ClubError("zone-needed", { eventId: event.id, boardId: board.id });
    const time = parseTime(input.time, zone ?? "UTC", tx.now);
    const last = board.offers.at(-1);
    if (last?.time === time) return last.by === me.id ? cardOf(tx, event, board, me.id) : agree(tx, own, time);
    await checkFits(tx, own, time);
    const offer = { by: me.id, time, at: tx.now };
    // Past the limit the player's previous offer gives way, so that the record still shows who has tried.
    const spare = board.offers.length >= MOST_OFFERS ? board.offers.findLast(({ by }) => by === me.id) : undefined;
    board.offers = [...board.offers.filter((each) => each !== spare), offer];
    if (opponent.accountId === null || opponent.accountId === actor.accountId) return agree(tx, own, time);
    await saveBoards(tx, [board]);
    await tx.log("time-offered", event.id, { round: board.round, number: board.number, entryId: me.id, time });
    await scheduleContact(tx, event, board);
    await tellBoard(tx, board, { kind: "offer", index: board.offers.length - 1 });
    await refreshCard(tx, event, board);
    return cardOf(tx, event, board, me.id);
  });
}

/** Accepts the opponent's latest offer. A button says which `time` it was shown with. */
export function acceptTime(
  services: Services,
  actor: Actor,
  input: OwnBoardRequest & { readonly time?: number },
): Promise<BoardCard> {
  return change(services, actor, async (tx) => {
    const own = await loadBoardToSchedule(tx, actor, input);
    const { event, board, me } = own;
    const offer = board.offers.at(-1);
    if (!offer || offer.time !== (input.time ?? offer.time) || offer.time < tx.now)
      throw new ClubError("offer-gone", {});
    if (offer.time === board.agreedTime) return cardOf(tx, event, board, me.id);
    if (offer.by === me.id) throw new ClubError("own-claim", {});
    return agree(tx, own, offer.time);
  });
}

export function chaseContact(
  services: Services,
  scope: Scope,
  { boardId, stage }: EventJobs["event-contact"],
): Promise<void> {
  return change(services, scope, async (tx) => {
    const found = await findBoard(tx, boardId);
    if (found?.event.state !== "running") return;
    const { event, board } = found;
    if (!isUnfinished(board.whiteResult) || board.claim || board.agreedTime !== null) return;
    if (event.paused) return scheduleContact(tx, event, board, stage);
    // The timer goes in the same commit as its notice, so that a restart cannot send that twice.
    await tx.cancel(boardId, "contact");
    await tellBoard(tx, board, { kind: stage });
    if (stage === "nudge") await scheduleContact(tx, event, board, "silent");
  });
}

export function remindOfGame(services: Services, scope: Scope, { boardId }: { boardId: string }): Promise<void> {
  return change(services, scope, async (tx) => {
    const found = await findBoard(tx, boardId);
    if (found?.event.state !== "running" || !isUnfinished(found.board.whiteResult)) return;
    const left = (found.board.agreedTime ?? 0) - tx.now;
    if (left <= 0 || left > HOUR) return;
    await tx.cancel(boardId, "soon");
    await tellBoard(tx, found.board, { kind: "soon" });
  });
}

/** Lets commands that are typed in the board's thread find their event and game. */
export function noteBoardThread(services: Services, scope: Scope, boardId: string, threadId: string): Promise<void> {
  return change(services, scope, async (tx) => {
    const board = tx.db.updateTable("event_boards").where("club_id", "=", tx.clubId).where("id", "=", boardId);
    await board.set({ thread_id: threadId }).execute();
  });
}
