import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import type { Change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import { type Board, sidesOf } from "../model/board.js";
import { type ClubEvent, LIVE, type Round } from "../model/event.js";
import { catchUpForDirector } from "../results/from-venues.js";
import { rateBoard, stopBoard } from "../results/record.js";
import { boardsOfRound, deleteBoards, publishedBoards } from "../store/boards.js";
import { deleteByes } from "../store/byes.js";
import { entriesOf, saveEntries } from "../store/entries.js";
import { deleteMatches, matchesOf } from "../store/matches.js";
import { announce, refreshCard } from "../store/notices.js";
import { deleteReasons } from "../store/reasons.js";
import { deleteRound, findRound, loadRound } from "../store/rounds.js";
import { boardVenue, hasBegun } from "../venues/index.js";

/** Takes boards of one round away, and their games out of the ratings. */
export async function discardBoards(tx: Change, event: ClubEvent, boards: readonly Board[]): Promise<void> {
  await deleteBoards(tx, boards);
  await deleteReasons(tx, boards[0]?.round ?? 0, boards.flatMap(sidesOf));
  for (const board of boards.filter(({ round }) => round <= event.round)) {
    await stopBoard(tx, board);
    await boardVenue(board).discard(tx, event, board);
    await refreshCard(tx, event, board);
    if (board.ratedScore !== null) await rateBoard(tx, event, { ...board, ratedScore: null });
  }
}

/** Requested byes stay, and wait for the round to be paired again. */
async function discardRound(tx: Change, event: ClubEvent, round: Round): Promise<void> {
  await discardBoards(tx, event, await boardsOfRound(tx, event.id, round.number));
  await deleteByes(tx, event.id, (row) =>
    row.and([row("round", "=", round.number), row("source", "in", ["pairing", "late"])]),
  );
  await deleteMatches(
    tx,
    (await matchesOf(tx, event.id)).filter((match) => match.round === round.number),
  );
  await deleteRound(tx, event.id, round);
}

/** The latest published one. */
export async function takeBackRound(tx: Change, event: ClubEvent): Promise<void> {
  const round = await loadRound(tx, event);
  await discardRound(tx, event, round);
  event.round--;
  await tx.refresh(event.id, "event-round", { eventId: event.id, roundId: round.id });
}

export async function discardDraft(tx: Change, event: ClubEvent): Promise<void> {
  const draft = event.draft && (await findRound(tx, event.id, { number: event.round + 1 }));
  if (draft) await discardRound(tx, event, draft);
  event.draft = null;
}

async function reopenSignUp(tx: Change, event: ClubEvent): Promise<void> {
  const entries = await entriesOf(tx, event.id);
  for (const entry of entries) {
    entry.checkedIn = event.checkinOpen && entry.status === "active";
    Object.assign(entry, { startNumber: null, seeded: false, activeFrom: 1 });
    if (entry.status !== "withdrawn") entry.status = "active";
  }
  await saveEntries(tx, event.id, entries);
  event.state = "open";
  event.acceleration = null;
}

export interface Unpairing {
  readonly eventId: string;
  /** The round that a button was made for. Naming it confirms that its results may go. */
  readonly roundId?: string;
  /** For a button under a draft, which may have been published since. */
  readonly onlyDraft?: boolean;
}

/** Takes back the draft, or else the latest round. Automatic rounds pause, or they would pair it again at once. */
export async function unpairRound(
  services: Services,
  actor: Actor,
  { eventId, roundId, onlyDraft }: Unpairing,
): Promise<{ readonly event: ClubEvent; readonly round: number; readonly wasDraft: boolean }> {
  if (!roundId && !onlyDraft) await catchUpForDirector(services, actor, eventId);
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    if (onlyDraft && !event.draft) throw new ClubError("no-draft", {});
    const round = await loadRound(tx, event, undefined, true);
    const { id } = round;
    // A bracket would make its latest round again at once, so it is taken back whole.
    const isWhole = eventFormat(event.settings).bracket !== undefined;
    const number = isWhole ? 1 : round.number;
    if (id !== (roundId ?? id)) throw new ClubError("pairing-gone", {});
    const wasDraft = event.draft !== null;
    const going = await (isWhole ? publishedBoards(tx, event) : boardsOfRound(tx, eventId, number));
    const boards = going.filter(hasBegun).length;
    if (boards > 0 && !roundId)
      throw new ClubError("would-discard", { eventId, roundId: id, round: number, boards, isWhole });
    if (wasDraft) await discardDraft(tx, event);
    else {
      while (event.round >= number) await takeBackRound(tx, event);
      if (event.round === 0) await reopenSignUp(tx, event);
      await announce(tx, event, { kind: "unpaired", round: number });
    }
    event.paused ||= event.settings.countdownMinutes !== null;
    await tx.log(wasDraft ? "draft-discarded" : "round-unpaired", eventId, { round: number });
    await commitEvent(tx, event);
    return { event, round: number, wasDraft };
  });
}
