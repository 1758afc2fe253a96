import { gameScore, isUnfinished, playerHistories } from "@rookery/tournament";
import { isDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change, type View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import type { EventRefusals } from "../contract.js";
import { admit, byeHolder, isRoundYoung, seedSeated } from "../entry/admit.js";
import { eventFormat, requireSingleGames } from "../formats/index.js";
import { assignTables, type Board, freeNumbers, opponentOf, sidesOf } from "../model/board.js";
import { type ClubEvent, type Entry, isAvailable, LIVE } from "../model/event.js";
import type { Ratings } from "../model/seeding.js";
import { toTournament } from "../model/tournament.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { catchUpForDirector } from "../results/from-venues.js";
import { rateBoard } from "../results/record.js";
import { boardsOfEntry, boardsOfRound, newBoard, saveBoards } from "../store/boards.js";
import { byesOf, deleteByes, saveByes } from "../store/byes.js";
import { entriesOf, findEntry, resolveEntry } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { announce, refreshCard, refreshClaim, refreshRound, tellBoard } from "../store/notices.js";
import { deleteReasons } from "../store/reasons.js";
import { loadRound, saveRound } from "../store/rounds.js";
import { hallOf } from "../store/sections.js";
import { boardVenue } from "../venues/index.js";
import { startBoards } from "./start-boards.js";
import { discardBoards } from "./unpair.js";

type Meeting = Pick<Board, "round" | "white" | "black">;

async function areKeptApart(view: View, event: ClubEvent, { round, white, black }: Meeting): Promise<boolean> {
  const shared = event.groups.filter(({ players }) => players.includes(white) && players.includes(black));
  if (shared.length === 0) return false;
  const histories = playerHistories(toTournament(await takeSnapshot(view, event), round - 1));
  const pointsOf = (id: string): number => histories.find(({ player }) => player.id === id)?.points ?? 0;
  return shared.some(({ liftAt }) => liftAt === undefined || Math.min(pointsOf(white), pointsOf(black)) < liftAt);
}

/** The rules of pairing that a board breaks, before it is stored. */
export async function rulesBrokenBy(
  view: View,
  event: ClubEvent,
  meeting: Meeting,
): Promise<("rematch" | "keep-apart")[]> {
  const { white, black } = meeting;
  const meetings = (await boardsOfEntry(view, white)).filter(
    (board) =>
      opponentOf(board, white) === black && (isUnfinished(board.whiteResult) || gameScore(board.whiteResult) !== null),
  );
  const isRematch = meetings.length >= eventFormat(event.settings).meetings;
  const areApart = await areKeptApart(view, event, meeting);
  return [...(isRematch ? (["rematch"] as const) : []), ...(areApart ? (["keep-apart"] as const) : [])];
}

export interface Reseated {
  readonly event: ClubEvent;
  readonly round: number;
  readonly boardIds: readonly string[];
}

/** The last step of reseating: numbers and saves the boards. In a published round it starts the new ones, with a notice. */
export async function finishReseating(
  tx: Change,
  event: ClubEvent,
  round: number,
  { kept, added, unseated }: { kept: readonly Board[]; added: readonly Board[]; unseated: readonly string[] },
  ratings: Ratings,
): Promise<Reseated> {
  const entries = await entriesOf(tx, event.id);
  if (round <= event.round) await seedSeated(tx, event, entries, added.flatMap(sidesOf), ratings);
  const hall = await hallOf(tx, event, round);
  if (round > event.round) assignTables(hall, [...kept, ...added], entries);
  else assignTables(hall, [...added], entries, kept);
  await saveBoards(tx, [...kept, ...added]);
  for (const board of added) {
    await tx.log("board-set", event.id, { round, number: board.number, entryIds: sidesOf(board) });
    if (round <= event.round) await tellBoard(tx, board, { kind: "seated" });
  }
  if (round === event.round) await startBoards(tx, event, added, entries);
  if (round === event.round && unseated.length > 0)
    await announce(tx, event, { kind: "unseated", round, entryIds: unseated });
  if (round < event.round) await refreshRound(tx, event, round);
  if (round <= event.round) event.draft &&= "outdated";
  await commitEvent(tx, event);
  return { event, round, boardIds: added.map(({ id }) => id) };
}

/** Records that the two sat down the other way round. Whoever won has still won. */
export async function swapColors(tx: Change, event: ClubEvent, board: Board): Promise<void> {
  if (boardVenue(board).hostsGames) throw new ClubError("board-begun", { board: board.number });
  const { white, black, whiteResult, blackResult, ratedScore } = board;
  Object.assign(board, { white: black, black: white, whiteResult: blackResult, blackResult: whiteResult });
  if (ratedScore !== null) board.ratedScore = (1 - ratedScore) as 0 | 0.5 | 1;
  await saveBoards(tx, [board]);
  if (ratedScore !== null) await rateBoard(tx, event, board);
  await deleteReasons(tx, board.round, [white, black]);
  await tx.log("board-set", event.id, { round: board.round, number: board.number, entryIds: sidesOf(board) });
  if (board.round <= event.round) {
    await tellBoard(tx, board, { kind: "seated" });
    await refreshClaim(tx, board);
    await refreshCard(tx, event, board);
    await refreshRound(tx, event, board.round);
    event.draft &&= "outdated";
  }
  await commitEvent(tx, event, { signUp: false });
}

/** The one who is left over takes the round's bye, unless it is taken or would be their second. */
async function giveOddPlayerBye(tx: Change, event: ClubEvent, round: number, entryId: string): Promise<void> {
  const others = [...(await byesOf(tx, { event_id: event.id, round })), ...(await byesOf(tx, { entry_id: entryId }))];
  if (others.some((bye) => bye.source === "pairing" || (bye.entryId === entryId && bye.round === round))) return;
  const kind = eventFormat(event.settings).oddPlayerBye;
  await saveByes(tx, event.id, [{ entryId, round, kind, source: "pairing" }]);
}

async function seatTogether(
  tx: Change,
  event: ClubEvent,
  round: number,
  [white, black]: readonly [Entry, Entry],
  ratings: Ratings,
  approvedWith?: string,
): Promise<Reseated> {
  const pair = [white.id, black.id];
  if (white.id === black.id) throw new ClubError("same-player", {});
  const boards = await boardsOfRound(tx, event.id, round);
  const broken = boards.filter((board) => sidesOf(board).some((id) => pair.includes(id)));
  const [same] = broken.filter((board) => sidesOf(board).every((id) => pair.includes(id)));
  if (same && same.white !== white.id) await swapColors(tx, event, same);
  if (same) return { event, round, boardIds: [same.id] };

  const left: Entry[] = [];
  for (const board of broken) {
    if (gameScore(board.whiteResult) !== null || (await boardVenue(board).isUnderWay(tx, board))) {
      throw new ClubError("board-begun", { board: board.number });
    }
    const isWhite = pair.includes(board.black);
    const entry = await findEntry(tx, event.id, isWhite ? board.white : board.black);
    const wasAbsent = (isWhite ? board.whiteResult : board.blackResult) === "forfeit-loss";
    if (entry && !wasAbsent && (round < event.round || isAvailable(event, entry)))
      left[isWhite ? "unshift" : "push"](entry);
  }
  await discardBoards(tx, event, broken);
  for (const { id } of [white, black]) {
    const entry = (await findEntry(tx, event.id, id)) as Entry;
    entry.checkedIn = true;
    if (round >= event.round || entry.startNumber === null) await admit(tx, event, entry, "director");
  }
  const [first, second] = left;
  const pairs: [Entry, Entry][] = [[white, black]];
  if (first && second) pairs.push([first, second]);
  const seatedIds = pairs.flat().map(({ id }) => id);
  await deleteByes(tx, event.id, (row) => row.and([row("round", "=", round), row("entry_id", "in", seatedIds)]));
  await deleteReasons(tx, round, pair);

  const kept = boards.filter((board) => !broken.includes(board));
  const nextNumber = freeNumbers(kept);
  const added: Board[] = [];
  const clashes: EventRefusals["confirm-seating"]["clashes"][number][] = [];
  for (const [one, other] of pairs) {
    const board = newBoard({ eventId: event.id, round, number: nextNumber(), white: one.id, black: other.id });
    const brokenRules = await rulesBrokenBy(tx, event, board);
    added.push({ ...board, brokenRules });
    clashes.push(...brokenRules.map((rule) => ({ names: [one.name, other.name], rule })));
  }
  const others = seatedIds.slice(2).join(".");
  const seating = { eventId: event.id, round, white: white.id, black: black.id, others, clashes };
  // The refusal rolls back all of the above.
  if (clashes.length > 0 && approvedWith !== others) throw new ClubError("confirm-seating", seating);
  if (first && !second) await giveOddPlayerBye(tx, event, round, first.id);
  return finishReseating(tx, event, round, { kept, added, unseated: first && !second ? [first.id] : [] }, ratings);
}

export interface Seating {
  readonly eventId: string;
  readonly white: string;
  readonly black: string;
  /** By default the draft, or else the latest. */
  readonly round?: number | undefined;
  /** Seats them although that breaks a rule, provided that the refusal's `others` are still the same. */
  readonly approvedWith?: string | undefined;
}

/** Seats two players at one board. Their former opponents meet each other; one alone is offered the bye. */
export async function setBoard(services: Services, actor: Actor, input: Seating): Promise<Reseated> {
  await catchUpForDirector(services, actor, input.eventId);
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, input.eventId, LIVE, async (tx, event) => {
    requireSingleGames(event);
    const round = await loadRound(tx, event, input.round, true);
    if (round.number > event.round) await saveRound(tx, event.id, { ...round, edited: true });
    const [white, black] = [await resolveEntry(tx, event, input.white), await resolveEntry(tx, event, input.black)];
    return seatTogether(tx, event, round.number, [white, black], ratings, input.approvedWith);
  });
}

/** Gives up the bye to play somebody who has no game. It is for the bye's holder, or a director, to decide. */
export async function playInsteadOfBye(
  services: Services,
  actor: Actor,
  { eventId, round, entryId }: { readonly eventId: string; readonly round: number; readonly entryId: string },
): Promise<Reseated> {
  await catchUpForDirector(services, actor, eventId);
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    const event = await loadEvent(tx, eventId, ["running"]);
    const [holder, entry] = [await byeHolder(tx, event), await findEntry(tx, eventId, entryId)];
    if (round !== event.round || !holder || entry?.status !== "active") throw new ClubError("offer-gone", {});
    if (!isDirector(tx, actor)) {
      if (holder.accountId !== actor.accountId) throw new ClubError("not-your-board", {});
      const isLatecomer = entry.activeFrom > round && !entry.seeded && (await boardsOfEntry(tx, entryId)).length === 0;
      // Only a director may overrule a group, or learn of it.
      const clashes = await rulesBrokenBy(tx, event, { round, white: holder.id, black: entry.id });
      if (!isLatecomer || clashes.length > 0 || !(await isRoundYoung(tx, event))) throw new ClubError("offer-gone", {});
    }
    const colorBalance = async ({ id }: Entry): Promise<number> =>
      (await boardsOfEntry(tx, id)).reduce(
        (sum, board) => (board.round < round ? sum + (board.white === id ? 1 : -1) : sum),
        0,
      );
    const [white, black] =
      (await colorBalance(holder)) <= (await colorBalance(entry)) ? [holder, entry] : [entry, holder];
    return seatTogether(tx, event, round, [white, black], ratings);
  });
}
