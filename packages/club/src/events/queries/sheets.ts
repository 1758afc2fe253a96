import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import type { ClubPlayer } from "../../members/model.js";
import { nameMatcher } from "../../members/name-search.js";
import { playersOfAccount } from "../../members/players.js";
import type { Actor, Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import type { NextStep } from "../formats/format.js";
import { eventFormat, nextStep } from "../formats/index.js";
import { assignTables, type Board, sidesOf } from "../model/board.js";
import { type Bye, type ClubEvent, type Entry, isAvailable, type Round } from "../model/event.js";
import { codeOf, type ResultCode } from "../model/results.js";
import { changingZones } from "../model/times.js";
import { boardsAwaiting, boardsOfRound, findBoard, liveGameOf } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { entriesOf, findEntry, playersOf, resolveEntry } from "../store/entries.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { matchesOf } from "../store/matches.js";
import { findRound, loadRound } from "../store/rounds.js";
import { entriesOfAll, hallOf, ownEntriesIn } from "../store/sections.js";

export interface EntryList {
  readonly event: ClubEvent;
  /** In order of sign-up. */
  readonly entries: readonly Entry[];
}

export function getEntryList(services: Services, scope: Scope, eventId: string): Promise<EntryList> {
  return read(services, scope, async (view) => ({
    event: await loadEvent(view, eventId),
    entries: await entriesOf(view, eventId),
  }));
}

/** In all the sections. */
export async function searchEntries(
  services: Services,
  scope: Scope,
  eventId: string,
  typed: string,
): Promise<Entry[]> {
  const placed = await read(services, scope, async (view) =>
    entriesOfAll(view, await sectionsOf(view, await loadEvent(view, eventId))),
  );
  const entries = placed.map(({ entry }) => entry);
  const matches = nameMatcher(typed);
  return entries.filter(({ name }) => matches(name)).sort((one, other) => one.name.localeCompare(other.name, "en"));
}

export function getEntry(services: Services, scope: Scope, eventId: string, typed: string): Promise<Entry> {
  return read(services, scope, async (view) => resolveEntry(view, await loadEvent(view, eventId), typed));
}

export interface OwnPlayer extends ClubPlayer {
  readonly entry: Entry | undefined;
}

/** The players that a member acts for, entered or not. */
export function getOwnPlayers(services: Services, actor: Actor, eventId: string): Promise<OwnPlayer[]> {
  return read(services, actor, async (view) => {
    const entries = (await ownEntriesIn(view, await loadEvent(view, eventId), actor.accountId)).map(
      ({ entry }) => entry,
    );
    const players = await playersOfAccount(view, actor.accountId);
    return players.map((player) => ({ ...player, entry: entries.find(({ playerId }) => playerId === player.id) }));
  });
}

export interface RoundSheet extends EntryList {
  readonly round: Round;
  readonly boards: readonly Board[];
  readonly byes: readonly Bye[];
}

async function sheetOf(view: View, event: ClubEvent, round: Round): Promise<RoundSheet> {
  const entries = await entriesOf(view, event.id);
  const boards = await boardsOfRound(view, event.id, round.number);
  if (round.publishedAt === null) assignTables(await hallOf(view, event, round.number), boards, entries);
  return { event, entries, round, boards, byes: await byesOf(view, { event_id: event.id, round: round.number }) };
}

/** A published round, by default the latest. */
export function getRoundSheet(services: Services, scope: Scope, eventId: string, number?: number): Promise<RoundSheet> {
  return read(services, scope, async (view) => {
    const event = await loadEvent(view, eventId);
    return sheetOf(view, event, await loadRound(view, event, number));
  });
}

/** Undefined for a round that has been unpaired. */
export function findRoundSheet(
  services: Services,
  scope: Scope,
  eventId: string,
  id: string,
): Promise<RoundSheet | undefined> {
  return read(services, scope, async (view) => {
    const event = await loadEvent(view, eventId);
    const round = await findRound(view, eventId, { id });
    return round && round.number <= event.round ? sheetOf(view, event, round) : undefined;
  });
}

export interface Desk extends EntryList {
  /** The draft, or else the latest round. */
  readonly sheet: RoundSheet | undefined;
  /** The published boards without a result: disputed ones first, postponed ones last. */
  readonly open: readonly Board[];
  /** A league's deadline went by without deciding a board, as when the event was canceled at the time. */
  readonly isOverdue: boolean;
  readonly step: NextStep;
  /** How many matches cannot go on without a director. */
  readonly levelTies: number;
  /** The entries that are absent from the next round, or have a bye in it. */
  readonly away: readonly string[];
}

/** What a director works from. */
export function getDesk(services: Services, actor: Actor, eventId: string): Promise<Desk> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const event = await loadEvent(view, eventId);
    const round = await findRound(view, eventId, { number: event.round + (event.draft ? 1 : 0) });
    const sheet = round && (await sheetOf(view, event, round));
    const pending = await boardsAwaiting(view, event, "pending");
    pending.sort((one, other) => Number(Boolean(other.claim?.objection)) - Number(Boolean(one.claim?.objection)));
    const open = [...pending, ...(await boardsAwaiting(view, event, "postponed"))];
    const isPast = event.state === "running" && !event.paused && (round?.deadline ?? view.now) < view.now;
    const levelTies = (await matchesOf(view, eventId)).filter(({ needsRuling }) => needsRuling).length;
    const isOverdue = isPast && pending.some(({ claim }) => claim === null);
    const entries = sheet?.entries ?? (await entriesOf(view, eventId));
    const coming = await byesOf(view, { event_id: eventId, round: event.round + 1 });
    const away = coming.filter(({ source }) => source !== "pairing").map(({ entryId }) => entryId);
    return { event, entries, sheet, open, isOverdue, levelTies, away, step: await nextStep(view, event) };
  });
}

/** Those who could play in the draft or the current round, and have neither a board nor a bye. */
export function unpaired({ event, round, entries, boards, byes }: RoundSheet): Entry[] {
  const placed = new Set([...boards.flatMap(sidesOf), ...byes.map(({ entryId }) => entryId)]);
  if (round.number < event.round || event.state === "finished" || eventFormat(event.settings).matches) return [];
  return entries.filter((entry) => isAvailable(event, entry) && !entry.house && !placed.has(entry.id));
}

/** Those who entered or came back after the current round was paired. They wait for the next, unless a director seats them. */
export function latecomers(sheet: RoundSheet): Entry[] {
  if (eventFormat(sheet.event.settings).refusesLateEntry) return [];
  // Points for a late entry give way to a game.
  const byes = sheet.byes.filter(({ source }) => source !== "late");
  return unpaired({ ...sheet, byes }).filter(({ activeFrom }) => activeFrom > sheet.round.number);
}

export interface RoundLinks {
  readonly event: ClubEvent;
  readonly entries: readonly Entry[];
  /** None, once the round has been unpaired. */
  readonly boards: readonly Board[];
}

export function getRoundLinks(services: Services, scope: Scope, eventId: string, round: number): Promise<RoundLinks> {
  return read(services, scope, async (view) => {
    const event = await loadEvent(view, eventId);
    const boards = round <= event.round ? await boardsOfRound(view, eventId, round) : [];
    return { event, boards, entries: await entriesOf(view, eventId) };
  });
}

/** Who was marked is for directors' eyes only. */
export function getMarkedEntry(services: Services, actor: Actor, eventId: string, entryId: string): Promise<Entry> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const entry = await findEntry(view, (await loadEvent(view, eventId)).id, entryId);
    if (!entry) throw new ClubError("pairing-gone", {});
    return entry;
  });
}

/** One board, with all that a message about it needs. */
export interface BoardCard {
  readonly event: ClubEvent;
  readonly board: Board;
  /** The board's result, as a director would enter it. */
  readonly score: ResultCode | undefined;
  readonly white: Entry;
  readonly black: Entry;
  readonly deadline: number | null;
  /** The side that the member who asked acts for. */
  readonly me: Entry | undefined;
  /** Set while the club's own game is being played. */
  readonly game: { readonly threadId: string | null } | undefined;
  /** Zones of the players or the league whose clocks change before the proposed time, or else the deadline. */
  readonly clockChanges: readonly string[];
}

export async function cardOf(view: View, event: ClubEvent, board: Board, entryId?: string): Promise<BoardCard> {
  const [white, black] = await playersOf(view, board);
  const deadline = (await findRound(view, event.id, { number: board.round }))?.deadline ?? null;
  const until = Math.max(view.now, board.offers.at(-1)?.time ?? deadline ?? 0);
  const clockChanges = changingZones([white.timeZone, black.timeZone, event.settings.zone], view.now, until);
  const me = [white, black].find(({ id }) => id === entryId);
  const live = await liveGameOf(view, board);
  const game = live && { threadId: live.roomId };
  return { event, board, score: codeOf(board), white, black, deadline, me, game, clockChanges };
}

/** Undefined for a board that has been unpaired. */
export function getBoardCard(services: Services, scope: Scope, boardId: string): Promise<BoardCard | undefined> {
  return read(services, scope, async (view) => {
    const found = await findBoard(view, boardId);
    return found && cardOf(view, found.event, found.board);
  });
}
