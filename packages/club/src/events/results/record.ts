import { type BoardResult, isUnfinished } from "@rookery/tournament";
import { recordRatedGame } from "../../ratings/facts.js";
import type { Change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { type Board, boardSettings, resultFor, sidesOf } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { ratingListOf } from "../model/ratings.js";
import { claimedResult, isSameResult, ratedScoreOf, resultOf } from "../model/results.js";
import { isLeague } from "../model/settings.js";
import { boardsOfEntry, publishedBoards, saveBoards } from "../store/boards.js";
import { entriesOf, playersOf, saveEntries } from "../store/entries.js";
import { dropClaimAndTimers, refreshCard, refreshRound, tellBoard } from "../store/notices.js";
import { boardVenue } from "../venues/index.js";

/** The board's id is the source of its rating fact. */
export async function rateBoard(
  tx: Change,
  event: ClubEvent,
  board: Board,
  players?: readonly [Entry, Entry],
): Promise<void> {
  const [white, black] = players ?? (await playersOf(tx, board));
  const score = event.settings.rated && event.state !== "canceled" ? board.ratedScore : null;
  const list = ratingListOf(boardSettings(event, board));
  await recordRatedGame(tx, { source: board.id, list, whiteId: white.playerId, blackId: black.playerId, score });
}

export async function rateAllBoards(tx: Change, event: ClubEvent, boards?: readonly Board[]): Promise<void> {
  const entries = new Map((await entriesOf(tx, event.id)).map((entry) => [entry.id, entry]));
  for (const board of boards ?? (await publishedBoards(tx, event))) {
    const [white, black] = [entries.get(board.white), entries.get(board.black)];
    if (board.ratedScore !== null && white && black) await rateBoard(tx, event, board, [white, black]);
  }
}

export interface Origin {
  /** `timer`: a deadline or a grace period ran out. `game`: the game bound to the board ended. */
  readonly by: "director" | "players" | "timer" | "game";
  readonly reason?: string | undefined;
}

/** Ends whatever was going on at a board: its claim, its timers and its game. */
export async function stopBoard(tx: Change, board: Board): Promise<void> {
  await dropClaimAndTimers(tx, board);
  await boardVenue(board).stop(tx, board);
}

/**
 * Pauses the players of a board who have missed too many games, if `mayPause`, and brings back one whose forfeit was
 * taken away. A league forgives one missed game. Returns whether anyone's status changed.
 */
async function reviewNoShows(tx: Change, event: ClubEvent, board: Board, mayPause: boolean): Promise<boolean> {
  const limit = isLeague(event.settings) ? 2 : 1;
  let changed = false;
  for (const entry of await playersOf(tx, board)) {
    const hasMissed = (each: Board): boolean =>
      each.round >= entry.activeFrom && resultFor(each, entry.id) === "forfeit-loss";
    const missed = (await boardsOfEntry(tx, entry.id)).filter(hasMissed).length;
    const pauses = mayPause && hasMissed(board) && missed >= limit && event.round < event.settings.rounds;
    if (entry.status === "active" && pauses) entry.status = "paused";
    else if (entry.status === "paused" && missed < limit) entry.status = "active";
    else continue;
    await saveEntries(tx, event.id, [entry]);
    await tx.log(entry.status === "paused" ? "entry-paused" : "entry-returned", event.id, { entryId: entry.id });
    changed = true;
  }
  return changed;
}

/** Whether the result ends a dispute, or is not the one that a player has reported. */
function decidesClaim(board: Board, result: BoardResult): boolean {
  const { claim } = board;
  if (!claim) return false;
  return claim.objection !== null || !isSameResult(claimedResult(board, claim.by, claim.report), result);
}

/**
 * The one way in which a published board gets, changes or loses its result, whoever says so. The caller has checked
 * authority. It stores, rates and logs the result, pauses no-shows, tells those affected and moves the event on.
 */
export async function recordResult(
  tx: Change,
  event: ClubEvent,
  board: Board,
  result: BoardResult,
  { by, reason }: Origin,
): Promise<void> {
  const before = resultOf(board);
  const ratedBefore = board.ratedScore;
  const ratedScore = ratedScoreOf(result);
  if (isSameResult(before, result) && ratedBefore === ratedScore && !board.claim && !board.contested) return;
  const isRuling = by === "director" && decidesClaim(board, result);
  if (by !== "game") await boardVenue(board).overrule(tx, board);
  await (isUnfinished(result.whiteResult) ? dropClaimAndTimers(tx, board) : stopBoard(tx, board));
  Object.assign(board, resultOf(result), { ratedScore, contested: false });
  await saveBoards(tx, [board]);
  if (ratedBefore !== ratedScore) await rateBoard(tx, event, board);
  const { round, number } = board;
  await tx.log("result-set", event.id, { round, number, entryIds: sidesOf(board), before, result, by, reason });

  const hasForfeit = [before, result].some((each) => [each.whiteResult, each.blackResult].includes("forfeit-loss"));
  const hasNewStatus =
    hasForfeit && (await reviewNoShows(tx, event, board, by !== "director" && round === event.round && !board.matchId));
  // The players hear of a result only where it may be news to them.
  if (!isUnfinished(before.whiteResult)) {
    if (!isSameResult(before, result)) await tellBoard(tx, board, { kind: "corrected", before });
  } else if (by === "timer" || (by !== "director" && hasForfeit)) await tellBoard(tx, board, { kind: "decided" });
  else if (isRuling) await tellBoard(tx, board, { kind: "ruled" });
  await refreshCard(tx, event, board);
  if (round < event.round) await refreshRound(tx, event, round);
  event.draft &&= "outdated";
  await commitEvent(tx, event, { signUp: hasNewStatus });
}
