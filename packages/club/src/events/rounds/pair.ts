import type { Flag, PairedBoard, Pairing, Relaxation } from "@rookery/pairing";
import { playersToPair } from "@rookery/tournament";
import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change, read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { commitEvent } from "../commit.js";
import type { Obstacle } from "../contract.js";
import { findTwins } from "../entry/twins.js";
import { eventFormat, nextStep } from "../formats/index.js";
import { pairMatches } from "../matches/pair.js";
import { type Board, freeNumbers, sidesOf } from "../model/board.js";
import { type ClubEvent, type Entry, isAvailable, LIVE } from "../model/event.js";
import { seed } from "../model/seeding.js";
import { liftForLeaders, type Snapshot, toTournament } from "../model/tournament.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { settleSections } from "../sections/settle.js";
import { newBoard, saveBoards } from "../store/boards.js";
import { saveByes } from "../store/byes.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import type { PairingRecord } from "../store/reasons.js";
import { loadRound, newRound, saveRound } from "../store/rounds.js";
import { entriesOfAll } from "../store/sections.js";
import { blockedBy } from "./obstacles.js";
import { publish, requireResults } from "./publish.js";
import { deferReasons } from "./reasons.js";
import { retryIfEventChanged } from "./retry.js";
import { discardDraft } from "./unpair.js";

export interface Plan {
  readonly round: number;
  readonly draft: boolean;
  /** The rules that the director lets it break. */
  readonly relax: readonly Relaxation[];
  /** Boards of that round which stay as they are. */
  readonly kept?: readonly PairedBoard[];
  /** The boards that were asked to be paired again, if that is the request. */
  readonly again?: readonly number[] | "not-begun";
}

/** A round that is ready to be stored, without the kept boards. */
export interface PlannedRound extends Omit<Pairing, "explanations"> {
  readonly record: PairingRecord;
  /** Those whom the system placed, and so owes a reason. */
  readonly placed: readonly string[];
}

/** Pairs in the pool. A round that needs a director's decision is refused with the choices. */
export async function planRound(
  services: Services,
  scope: Scope,
  snapshot: Snapshot,
  plan: Plan,
): Promise<PlannedRound> {
  const { event, entries } = snapshot;
  const { round, draft, relax, kept = [], again = null } = plan;
  function block(obstacle: Obstacle, among: readonly Entry[] = entries): never {
    throw blockedBy(obstacle, among, { eventId: event.id, round, draft, again });
  }
  const seated = new Set(kept.flatMap(sidesOf));
  const played = liftForLeaders(toTournament(snapshot, round - 1), event.groups);
  const { tournament, options: formatOptions } = eventFormat(event.settings).toPair(played, snapshot, round, seated);
  const players = playersToPair(tournament).length;
  const unchecked = entries.filter((entry) => entry.status === "active" && !isAvailable(event, entry)).length;
  if (players < 2) block({ kind: "too-few", players, unchecked });
  const twins = await read(services, scope, (view) => findTwins(view, event));
  if (twins.length > 0) {
    const all = await read(services, scope, async (view) => entriesOfAll(view, await sectionsOf(view, event)));
    block(
      { kind: "twins", twins },
      all.map(({ entry }) => entry),
    );
  }
  const fixedBoards = kept.map(({ white, black }) => ({ white, black }));
  const options = { relax, fixedBoards, ...formatOptions };
  const outcome = await compute(services.pool, scope, "pairEventRound", { tournament, options });
  if ("impasse" in outcome) block({ kind: "impasse", impasse: outcome.impasse });

  const flags = outcome.flags.filter((flag) => !flag.players.some((id) => seated.has(id)));
  const unapproved = flags.filter(({ rule }) => (rule === "rematch" || rule === "second-bye") && !relax.includes(rule));
  if (unapproved.length > 0) block({ kind: "flags", flags: flags.filter(({ rule }) => rule !== "absent") });
  const boards = outcome.boards.slice(kept.length);
  const placed = [...boards.flatMap(sidesOf), ...(outcome.bye ? [outcome.bye] : [])];
  return { ...outcome, boards, flags, placed, record: { tournament, options, boards: outcome.boards } };
}

/** Stores a pairing's boards beside the kept ones, with its bye. Its reasons follow. */
export async function storePairing(
  tx: Change,
  event: ClubEvent,
  pairing: PlannedRound,
  kept: readonly Board[] = [],
): Promise<Board[]> {
  const { round, bye, flags } = pairing;
  const nextNumber = freeNumbers(kept);
  const boards = pairing.boards.map(({ white, black }) => ({
    ...newBoard({ eventId: event.id, round, number: nextNumber(), white, black }),
    brokenRules: flags
      .filter(({ rule, players }) => rule !== "absent" && players.includes(white))
      .map(({ rule }) => rule),
  }));
  await saveBoards(tx, boards);
  const kind = eventFormat(event.settings).oddPlayerBye;
  if (bye) await saveByes(tx, event.id, [{ entryId: bye, round, kind, source: "pairing" }]);
  await deferReasons(tx, { eventId: event.id, round }, pairing.record, pairing.placed);
  return boards;
}

export interface PairRequest {
  readonly eventId: string;
  /** The round that a button was made for. By default the next. */
  readonly round?: number | undefined;
  readonly draft?: boolean | undefined;
  readonly relax?: readonly Relaxation[] | undefined;
}

export interface Paired {
  readonly event: ClubEvent;
  readonly round: number;
  readonly flags: readonly Flag[];
}

/** Pairs for a director or, with `isDue`, for the countdown. Of two who try at once, the second is told that it is done. */
export async function pairNextRound(
  services: Services,
  by: Actor | Scope,
  request: PairRequest,
  isDue: (event: ClubEvent) => boolean = () => true,
): Promise<Paired | null> {
  const { eventId, draft = false, relax = [] } = request;
  const { matches } = await read(services, by, async (view) => {
    if ("accountId" in by) requireDirector(view, by);
    return eventFormat((await loadEvent(view, eventId)).settings);
  });
  if (matches) return pairMatches(services, by, request, isDue).then((paired) => paired && { ...paired, flags: [] });
  let wanted = request.round;
  let isSettled = false;
  return retryIfEventChanged(async () => {
    const snapshot = await read(services, by, async (view) => {
      const event = await loadEvent(view, eventId, LIVE);
      if (!isDue(event)) return null;
      wanted ??= event.round + 1;
      if (wanted <= event.round) throw new ClubError("round-exists", { round: wanted });
      if (wanted !== event.round + 1) throw new ClubError("pairing-gone", {});
      const step = await nextStep(view, event);
      if (step.waitsFor === "results") await requireResults(view, event);
      if (step.kind === "finish") throw new ClubError("all-rounds-paired", { eventId, rounds: event.round });
      if (step.kind === "publish-draft") {
        const { id, edited } = await loadRound(view, event, undefined, true);
        if (edited || !draft) throw new ClubError("draft-exists", { eventId, roundId: id, round: wanted, edited });
      }
      return takeSnapshot(view, event);
    });
    if (!snapshot) return null;
    if (snapshot.event.section && !isSettled) {
      isSettled = true;
      await settleSections(services, by, eventId);
      return undefined;
    }
    const ratings = snapshot.entries.every(({ seeded }) => seeded) ? new Map() : await currentRatings(services, by);
    seed(snapshot.event, snapshot.entries, ratings);
    const pairing = await planRound(services, by, snapshot, { round: snapshot.event.round + 1, draft, relax });
    return change(services, by, async (tx) => {
      const event = await loadEvent(tx, eventId);
      if (event.version !== snapshot.event.version) return undefined;
      await discardDraft(tx, event);
      const round = newRound(pairing.round);
      await saveRound(tx, eventId, round);
      await storePairing(tx, event, pairing);
      if (relax.length > 0) await tx.log("rules-relaxed", eventId, { round: round.number, relax });
      if (draft) {
        event.draft = "current";
        await tx.log("round-drafted", eventId, { round: round.number });
        await commitEvent(tx, event, { signUp: event.round === 0 });
      } else await publish(tx, event, round, ratings);
      return { event, round: round.number, flags: pairing.flags };
    });
  });
}

export async function pairRound(services: Services, actor: Actor, request: PairRequest): Promise<Paired> {
  return (await pairNextRound(services, actor, request)) as Paired;
}
