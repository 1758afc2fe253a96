import type { RequestedByeKind } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { change, read, type View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import { type Bye, type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { lastByeRound } from "../model/settings.js";
import { boardsOfEntry } from "../store/boards.js";
import { byesOf, setBye } from "../store/byes.js";
import { type OwnRequest, resolveEntry, resolveOwnEntry } from "../store/entries.js";
import { refreshRound } from "../store/notices.js";
import { deleteReasons } from "../store/reasons.js";
import { loadOwnEvent } from "../store/sections.js";

export interface OwnByes {
  readonly event: ClubEvent;
  readonly entry: Entry;
  /** In rounds that are not published yet. */
  readonly coming: readonly Bye[];
  /** How many more the player may take, and in which rounds. */
  readonly left: number;
  readonly rounds: readonly number[];
}

function requireByes({ settings }: ClubEvent): void {
  const reason = eventFormat(settings).refusesByes;
  if (reason) throw new ClubError("bye-refused", { reason, limit: 0 });
}

async function ownByes(view: View, event: ClubEvent, entry: Entry): Promise<OwnByes> {
  requireByes(event);
  if (entry.status !== "active") throw new ClubError("not-entered", { eventId: event.id, name: null });
  const byes = await byesOf(view, { entry_id: entry.id });
  const coming = byes.filter(({ round, source }) => round > event.round && source !== "pairing");
  const left = Math.max(0, event.settings.byeQuota - byes.filter(({ source }) => source === "member").length);
  const allowed = Array.from({ length: lastByeRound(event.settings) }, (_, index) => index + 1);
  const rounds = allowed.filter((round) => round > event.round && !coming.some((bye) => bye.round === round));
  return { event, entry, coming, left, rounds };
}

export function getOwnByes(services: Services, actor: Actor, { eventId, player }: OwnRequest): Promise<OwnByes> {
  return read(services, actor, async (view) => {
    const event = await loadOwnEvent(view, actor, { eventId, player }, LIVE);
    return ownByes(view, event, await resolveOwnEntry(view, event, actor, player));
  });
}

function checkRound({ settings }: ClubEvent, round: number): void {
  if (Number.isInteger(round) && round >= 1 && round <= settings.rounds) return;
  throw new ClubError("no-such-round", { round, latest: settings.rounds });
}

/** Takes a half-point bye, or gives one back. */
export function requestOwnBye(
  services: Services,
  actor: Actor,
  { eventId, player, round, cancel }: OwnRequest & { readonly round: number; readonly cancel?: boolean | undefined },
): Promise<OwnByes & { readonly isChanged: boolean }> {
  return change(services, actor, async (tx) => {
    const event = await loadOwnEvent(tx, actor, { eventId, player }, LIVE);
    const entry = await resolveOwnEntry(tx, event, actor, player);
    const before = await ownByes(tx, event, entry);
    const held = before.coming.find((bye) => bye.round === round);
    checkRound(event, round);
    if (round <= event.round) throw new ClubError("bye-refused", { reason: "paired", limit: round });
    if (held?.source === "director") throw new ClubError("bye-refused", { reason: "director", limit: round });
    if (Boolean(held) !== Boolean(cancel)) return { ...before, isChanged: false };
    if (!cancel && before.left === 0)
      throw new ClubError("bye-refused", { reason: "quota", limit: event.settings.byeQuota });
    if (!cancel && !before.rounds.includes(round)) {
      throw new ClubError("bye-refused", { reason: "cut-off", limit: lastByeRound(event.settings) });
    }
    await setBye(tx, event.id, { entryId: entry.id, round, source: "member" }, cancel ? null : "half-bye");
    await commitEvent(tx, event);
    return { ...(await ownByes(tx, event, entry)), isChanged: true };
  });
}

export interface GrantedBye {
  readonly eventId: string;
  readonly player: string;
  /** By default the next. In a published round, only for a player without a board. */
  readonly round?: number | undefined;
  readonly kind: RequestedByeKind | null;
}

export function grantBye(
  services: Services,
  actor: Actor,
  { eventId, player, round: asked, kind }: GrantedBye,
): Promise<{ readonly entry: Entry; readonly round: number }> {
  return asDirector(services, actor, eventId, [...LIVE, "finished"], async (tx, event) => {
    const entry = await resolveEntry(tx, event, player);
    const round = asked ?? event.round + 1;
    checkRound(event, round);
    requireByes(event);
    if (event.round > 0 && entry.startNumber === null)
      throw new ClubError("not-entered", { eventId, name: entry.name });
    if (round <= event.round) {
      const isSeated = (await boardsOfEntry(tx, entry.id)).some((board) => board.round === round);
      if (isSeated) throw new ClubError("has-board", { name: entry.name, round });
      await deleteReasons(tx, round, [entry.id]);
      await refreshRound(tx, event, round);
      event.draft &&= "outdated";
    }
    await setBye(tx, eventId, { entryId: entry.id, round, source: "director" }, kind);
    await commitEvent(tx, event);
    return { entry, round };
  });
}
