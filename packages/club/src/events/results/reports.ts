import { isUnfinished } from "@rookery/tournament";
import { MINUTE } from "../../clock.js";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { downtimeSince } from "../../outbox/uptime.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import type { EventJobs } from "../contract.js";
import type { Board, Claim, Report } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { claimedResult, isSameResult, resultOf } from "../model/results.js";
import { confirmWait, isLeague } from "../model/settings.js";
import { type BoardCard, cardOf } from "../queries/sheets.js";
import { findBoard, saveBoards } from "../store/boards.js";
import { tellBoard } from "../store/notices.js";
import { boardVenue, gracePeriod } from "../venues/index.js";
import { setClaim, startClaim } from "./claims.js";
import { mayPlayUnseen } from "./from-venues.js";
import { loadOwnBoard, type OwnBoard, type OwnBoardRequest } from "./own-board.js";
import { recordResult } from "./record.js";
import { graceEnd } from "./roll-call.js";

/** The least time that a player reported absent has to say otherwise. */
const LAST_CALL: number = 2 * MINUTE;

/** How long a report of absence waits for the absent player, in milliseconds. */
async function noShowWait(tx: Change, event: ClubEvent, board: Board): Promise<number> {
  const { settings } = event;
  if (!isLeague(settings) && board.whiteResult !== "postponed")
    return Math.max((await graceEnd(tx, event, board)) - tx.now, LAST_CALL);
  const { agreedTime } = board;
  if (agreedTime === null || agreedTime > tx.now) throw new ClubError("too-early-to-claim", { agreedTime });
  // Long after the agreed time the opponent is not expected to be online, and gets the usual time to answer.
  const isLate = agreedTime + 3 * gracePeriod(settings) < tx.now;
  return Math.max(agreedTime + gracePeriod(settings) - tx.now, isLate ? confirmWait(settings) : LAST_CALL);
}

async function logReport(
  tx: Change,
  board: Board,
  entryId: string,
  report: Report | "dispute" | "here",
): Promise<void> {
  await tx.log("result-reported", board.eventId, { round: board.round, number: board.number, entryId, report });
}

/** Records the result if nobody can object to it. Otherwise the report becomes a claim, or objects to the opponent's. */
async function takeReport(tx: Change, { event, board, me, opponent }: OwnBoard, report: Report): Promise<void> {
  const result = claimedResult(board, me.id, report);
  const { claim } = board;
  const theirClaim = claim?.by === opponent.id ? claim : undefined;
  const actsForBoth = opponent.accountId === me.accountId;
  const agrees = (theirs: Claim["objection"] | undefined): boolean =>
    Boolean(theirs && theirs !== "dispute" && isSameResult(claimedResult(board, opponent.id, theirs), result));
  if (report === "lost" || actsForBoth || agrees(theirClaim?.report))
    return recordResult(tx, event, board, result, { by: "players" });
  if (!theirClaim && claim?.report === report) return;
  const wait = report === "absent" ? await noShowWait(tx, event, board) : confirmWait(event.settings);
  await logReport(tx, board, me.id, report);
  if (theirClaim) return setClaim(tx, event, board, { ...theirClaim, objection: report });
  // An objection outlives a change of claim, so that nobody wins by claiming until the opponent tires.
  const objection = claim?.objection ?? null;
  if (agrees(objection)) return recordResult(tx, event, board, result, { by: "players" });
  return startClaim(tx, event, board, { id: newId(), by: me.id, report, wait, objection });
}

/** A player's word on their own game. An admitted loss stands at once, and so does what both sides say. */
export function reportResult(
  services: Services,
  actor: Actor,
  input: OwnBoardRequest & { readonly report: Report },
): Promise<BoardCard> {
  return change(services, actor, async (tx) => {
    const own = await loadOwnBoard(tx, actor, input);
    const { event, board, me } = own;
    if (isUnfinished(board.whiteResult)) {
      await boardVenue(board).checkReport(tx, event, board, me.id, input.report);
      await takeReport(tx, own, input.report);
    } else if (!isSameResult(board, claimedResult(board, me.id, input.report))) {
      throw new ClubError("result-stands", { eventId: event.id, boardId: board.id, result: resultOf(board) });
    }
    return cardOf(tx, event, board, me.id);
  });
}

export interface ClaimAnswer {
  readonly boardId: string;
  readonly claimId: string;
  /** `here` answers a report of absence. */
  readonly answer: "confirm" | "dispute" | "here";
}

export function answerClaim(
  services: Services,
  actor: Actor,
  { boardId, claimId, answer }: ClaimAnswer,
): Promise<BoardCard> {
  return change(services, actor, async (tx) => {
    const { event, board, me, opponent } = await loadOwnBoard(tx, actor, { boardId });
    const { claim } = board;
    if (claim?.id !== claimId) throw new ClubError("claim-gone", {});
    if (claim.by === me.id && opponent.accountId !== actor.accountId) throw new ClubError("own-claim", {});
    if (answer === "confirm") {
      await recordResult(tx, event, board, claimedResult(board, claim.by, claim.report), { by: "players" });
    } else if (!claim.objection) {
      // Saying "I am here" twice without turning up is for a director to look into.
      const isForgiven = answer === "here" && claim.report === "absent" && !board.answeredCall;
      board.answeredCall ||= isForgiven;
      await logReport(tx, board, me.id, isForgiven ? "here" : "dispute");
      await setClaim(tx, event, board, isForgiven ? null : { ...claim, objection: "dispute" });
    }
    return cardOf(tx, event, board, me.id);
  });
}

/** Tells the directors, once, that a recorded result is wrong. */
export function contestResult(services: Services, actor: Actor, boardId: string): Promise<void> {
  return change(services, actor, async (tx) => {
    const { board, me } = await loadOwnBoard(tx, actor, { boardId });
    if (isUnfinished(board.whiteResult)) throw new ClubError("claim-gone", {});
    if (board.contested) return;
    board.contested = true;
    await saveBoards(tx, [board]);
    await logReport(tx, board, me.id, "dispute");
    await tellBoard(tx, board, { kind: "contested" });
  });
}

/** A claim's timer has run out. It stands, unless the bot was down meanwhile or the game may be going on unseen. */
export async function settleDueClaim(
  services: Services,
  scope: Scope,
  job: EventJobs["event-claim-due"],
): Promise<void> {
  const { eventId, boardId } = job;
  const isUnseen = await mayPlayUnseen(services, scope, eventId);
  return change(services, scope, async (tx) => {
    const found = await findBoard(tx, boardId);
    const claim = found?.board.claim;
    if (!found || !claim?.dueAt || claim.objection || found.event.state !== "running") return;
    const { event, board } = found;
    const dueAt = claim.at + claim.wait + (await downtimeSince(tx, claim.at));
    if (dueAt > tx.now) return setClaim(tx, event, board, { ...claim, dueAt });
    if (isUnseen && claim.report === "absent" && boardVenue(board).stage(board) !== "unwatched")
      return tx.schedule(boardId, "event-claim-due", job, { name: "claim", at: tx.now + MINUTE });
    const result = claimedResult(board, claim.by, claim.report);
    await recordResult(tx, event, board, result, { by: "players", reason: "unopposed" });
  });
}
