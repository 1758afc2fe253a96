import type { Relaxation } from "@rookery/pairing";
import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { requireSingleGames } from "../formats/index.js";
import { assignTables, type Board, sidesOf } from "../model/board.js";
import { isAvailable, LIVE } from "../model/event.js";
import { seed } from "../model/seeding.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { catchUpForDirector } from "../results/from-venues.js";
import { boardsOfRound } from "../store/boards.js";
import { byesOf, deleteByes } from "../store/byes.js";
import { loadEvent } from "../store/events.js";
import { deleteReasons } from "../store/reasons.js";
import { loadRound } from "../store/rounds.js";
import { hallOf } from "../store/sections.js";
import { hasBegun } from "../venues/index.js";
import { finishReseating, type Reseated } from "./by-hand.js";
import { planRound, storePairing } from "./pair.js";
import { retryIfEventChanged } from "./retry.js";
import { discardBoards } from "./unpair.js";

export interface Repairing {
  readonly eventId: string;
  /** The round that a button was made for. Only the draft, or else the latest round, can be paired again. */
  readonly round?: number;
  /** Board numbers. None pairs only those who have no board. */
  readonly boards: readonly number[] | "not-begun";
  readonly relax?: readonly Relaxation[];
}

function choose(boards: readonly Board[], round: number, wanted: Repairing["boards"]): Board[] {
  if (wanted === "not-begun") return boards.filter((board) => !hasBegun(board));
  return [...new Set(wanted)].map((number) => {
    const board = boards.find((each) => each.number === number);
    if (!board) throw new ClubError("no-such-board", { round, board: number });
    if (hasBegun(board)) throw new ClubError("board-begun", { board: number });
    return board;
  });
}

/** Has the system pair some boards again, with the bye's holder, latecomers and anyone else who has no board. */
export async function repairBoards(services: Services, actor: Actor, input: Repairing): Promise<Reseated> {
  const { eventId, relax = [] } = input;
  await catchUpForDirector(services, actor, eventId);
  return retryIfEventChanged(async () => {
    const { hall, snapshot, round, boards, byes } = await read(services, actor, async (view) => {
      requireDirector(view, actor);
      const event = await loadEvent(view, eventId, LIVE);
      requireSingleGames(event);
      const { number } = await loadRound(view, event, undefined, true);
      if (number !== (input.round ?? number)) throw new ClubError("pairing-gone", {});
      return {
        snapshot: await takeSnapshot(view, event),
        hall: await hallOf(view, event, number),
        round: number,
        boards: await boardsOfRound(view, eventId, number),
        byes: await byesOf(view, { event_id: eventId, round: number }),
      };
    });
    const stored = JSON.stringify(boards);
    if (round > snapshot.event.round) assignTables(hall, boards, snapshot.entries);
    const excused = new Set(
      byes.filter(({ source }) => source !== "pairing" && source !== "late").map(({ entryId }) => entryId),
    );
    const available = new Set(
      snapshot.entries.filter((entry) => isAvailable(snapshot.event, entry)).map(({ id }) => id),
    );
    const isSpoiled = (board: Board): boolean =>
      round > snapshot.event.round && sidesOf(board).some((id) => !available.has(id) || excused.has(id));
    const chosen = new Set([...choose(boards, round, input.boards), ...boards.filter(isSpoiled)]);
    const kept = boards.filter((board) => !chosen.has(board));
    const seated = new Set(kept.flatMap(sidesOf));
    if (![...available].some((id) => !seated.has(id) && !excused.has(id))) throw new ClubError("nothing-to-pair", {});

    const ratings = await currentRatings(services, actor);
    seed(snapshot.event, snapshot.entries, ratings);
    const field = { ...snapshot, byes: snapshot.byes.filter((bye) => bye.round !== round || excused.has(bye.entryId)) };
    const pairing = await planRound(services, actor, field, { round, draft: false, relax, kept, again: input.boards });
    return change(services, actor, async (tx) => {
      const event = await loadEvent(tx, eventId);
      const now = await boardsOfRound(tx, eventId, round);
      if (event.version !== snapshot.event.version || JSON.stringify(now) !== stored) return undefined;
      // A board that comes out as it was stays, with its thread and its offers.
      const isSame = (board: Board, other: Pick<Board, "white" | "black">): boolean =>
        board.white === other.white && board.black === other.black;
      const dropped = [...chosen].filter((board) => !pairing.boards.some((other) => isSame(board, other)));
      const staying = boards.filter((board) => !dropped.includes(board));
      const fresh = pairing.boards.filter((other) => !staying.some((board) => isSame(board, other)));
      const placed = [...pairing.boards.flatMap(sidesOf), ...(pairing.bye ? [pairing.bye] : [])];
      const former = byes.find(({ source }) => source === "pairing")?.entryId;
      const freed = former ? [...placed, former] : placed;
      await discardBoards(tx, event, dropped);
      await deleteReasons(tx, round, freed);
      if (freed.length > 0)
        await deleteByes(tx, eventId, (row) => row.and([row("round", "=", round), row("entry_id", "in", freed)]));
      const added = await storePairing(tx, event, { ...pairing, boards: fresh }, staying);
      const unseated = pairing.bye && pairing.bye !== former ? [pairing.bye] : [];
      if (round > event.round && kept.length === 0) event.draft = "current";
      return finishReseating(tx, event, round, { kept: staying, added, unseated }, ratings);
    });
  });
}
