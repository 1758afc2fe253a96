import type { Explanation, PairingFacts, Reason } from "@rookery/pairing";
import { isDirector } from "../../clubs/authority.js";
import { readLog } from "../../log.js";
import type { Actor, Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import type { Board } from "../model/board.js";
import type { Bye, ClubEvent, Entry } from "../model/event.js";
import { boardsOfEntry } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { entriesOf, type OwnRequest, resolveEntry, resolveOwnEntry } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { findPairingRecord, reasonsOf, type StoredReason } from "../store/reasons.js";
import { loadRound } from "../store/rounds.js";
import type { EntryList } from "./sheets.js";

/** An explanation as one reader may see it. */
export interface ShownExplanation extends Omit<Explanation, "facts" | "reason"> {
  /** Absent from those that were stored in the first format. */
  readonly facts?: PairingFacts;
  /** Null where it is for the directors alone. */
  readonly reason: Reason | null;
}

export interface ShownReason {
  readonly player: string;
  readonly round: number;
  readonly explanation: ShownExplanation;
}

/** Stored reasons, with all that is needed to show them once the transaction is over. */
export interface ReasonsRead {
  readonly stored: readonly StoredReason[];
  /** By id, those that some of the reasons still await. */
  readonly records: ReadonlyMap<string, string>;
  readonly forDirector: boolean;
  /** Whether the event has had keep-apart groups. */
  readonly keptApart: boolean;
}

/** Whether a reason has a rule, a cause or a cost that shows who is kept apart from whom. */
function showsKeepingApart(reason: Reason): boolean {
  switch (reason.kind) {
    case "fixed":
    case "table":
    case "keizer":
      return false;
    case "relaxed":
      return reason.rules.includes("keep-apart");
    case "cost":
      return reason.cost.keepApart !== 0 || (reason.alternative?.extraParts.keepApart ?? 0) !== 0;
    case "bracket":
      return reason.passedOver?.cause === "keep-apart";
  }
}

async function everKeptApart(view: View, event: ClubEvent): Promise<boolean> {
  return event.groups.length > 0 || (await readLog(view, event.id, ["group-dissolved"], { limit: 1 })).length > 0;
}

/**
 * A cause or a cost can betray a keep-apart group, and hiding only those that do would point at its members. So in an
 * event with groups, nobody but a director sees the causes of any pairing.
 */
export async function readReasons(
  view: View,
  event: ClubEvent,
  stored: readonly StoredReason[],
  forDirector: boolean,
): Promise<ReasonsRead> {
  const records = new Map<string, string>();
  for (const id of new Set(stored.flatMap(({ awaits }) => awaits ?? []))) {
    const record = await findPairingRecord(view, id);
    if (record !== undefined) records.set(id, record);
  }
  return { stored, records, forDirector, keptApart: await everKeptApart(view, event) };
}

/** Works out on the spot any reason that is asked for before its turn. */
export async function showReasons(
  { pool }: Services,
  scope: Scope,
  { stored, records, forDirector, keptApart }: ReasonsRead,
): Promise<ShownReason[]> {
  const found: ShownReason[] = stored
    .filter(({ awaits }) => awaits === null)
    .map(({ player, round, explanation }) => ({ player, round, explanation: JSON.parse(explanation) }));
  for (const [id, record] of records) {
    const players = stored.filter(({ awaits }) => awaits === id).map(({ player }) => player);
    for (const explanation of await compute(pool, scope, "explainEventRound", { record, players })) {
      found.push({ player: explanation.player, round: explanation.facts.round, explanation });
    }
  }
  return found.map((each) => {
    const { reason } = each.explanation;
    if (forDirector || !reason || reason.kind === "fixed" || reason.kind === "table") return each;
    return keptApart || showsKeepingApart(reason)
      ? { ...each, explanation: { ...each.explanation, reason: null } }
      : each;
  });
}

export interface PairingReason extends EntryList {
  readonly entry: Entry;
  readonly round: number;
  /** As the system gave it when it paired. Undefined for what was set by hand, imported or requested. */
  readonly explanation: ShownExplanation | undefined;
  readonly board: Board | undefined;
  readonly bye: Bye | undefined;
}

/** For any player, since pairings are public; by default the member's own. */
export async function getPairingReason(
  services: Services,
  actor: Actor,
  { eventId, player, round: asked }: OwnRequest & { readonly round?: number | undefined },
): Promise<PairingReason> {
  const { reasons, ...found } = await read(services, actor, async (view) => {
    const event = await loadEvent(view, eventId);
    const entry = await (player ? resolveEntry(view, event, player) : resolveOwnEntry(view, event, actor));
    const { number: round } = await loadRound(view, event, asked);
    const stored = (await reasonsOf(view, event.id, [entry.id])).filter((reason) => reason.round === round);
    return {
      event,
      entries: await entriesOf(view, eventId),
      entry,
      round,
      reasons: await readReasons(view, event, stored, isDirector(view, actor)),
      board: (await boardsOfEntry(view, entry.id)).find((board) => board.round === round),
      bye: (await byesOf(view, { entry_id: entry.id })).find((bye) => bye.round === round),
    };
  });
  const [shown] = await showReasons(services, actor, reasons);
  return { ...found, explanation: shown?.explanation };
}
