import { ClubError } from "../../errors.js";
import { searchName } from "../../members/names.js";
import type { Actor } from "../../services.js";
import type { View } from "../../transaction.js";
import type { Hall } from "../model/board.js";
import type { ClubEvent, Entry, EventState } from "../model/event.js";
import { boardsOfRound, publishedBoards } from "./boards.js";
import { entriesOf, entriesOfAccount, type OwnRequest } from "./entries.js";
import { loadEvent, requireState, sectionsOf } from "./events.js";

// What has to look beyond one section. Each of these takes an event without sections too.

export interface Placed {
  readonly event: ClubEvent;
  readonly entry: Entry;
}

export async function entriesOfAll(view: View, sections: readonly ClubEvent[]): Promise<Placed[]> {
  const placed: Placed[] = [];
  for (const event of sections) for (const entry of await entriesOf(view, event.id)) placed.push({ event, entry });
  return placed;
}

/** The entries that an account acts for, in any section of the event. */
export async function ownEntriesIn(view: View, given: ClubEvent, accountId: string): Promise<Placed[]> {
  const placed: Placed[] = [];
  for (const event of await sectionsOf(view, given))
    for (const entry of await entriesOfAccount(view, event.id, accountId)) placed.push({ event, entry });
  return placed;
}

export function isCalled({ id, playerId, name }: Entry, typed: string): boolean {
  return typed === id || typed === playerId || searchName(typed) === searchName(name);
}

/** The section of the player whom a member acts for, since the buttons of the sign-up post name only the parent. */
export async function loadOwnEvent(
  view: View,
  { accountId }: Actor,
  { eventId, player }: OwnRequest,
  states: readonly EventState[],
): Promise<ClubEvent> {
  const given = await loadEvent(view, eventId);
  const own = given.section ? await ownEntriesIn(view, given, accountId) : [];
  const meant = own.filter(({ entry }) => !player || isCalled(entry, player));
  const isHere = meant.some(({ event }) => event === given);
  if (!isHere && new Set(meant.map(({ event }) => event)).size > 1)
    throw new ClubError("which-player", { names: meant.map(({ entry }) => entry.name) });
  const event = isHere ? given : (meant[0]?.event ?? given);
  requireState(event, states);
  return event;
}

/** A section that is in one of these states, for a use case that goes on to find the right one. */
export async function loadAnySection(view: View, id: string, states: readonly EventState[]): Promise<ClubEvent> {
  const given = await loadEvent(view, id);
  const event = [given, ...(await sectionsOf(view, given))].find(({ state }) => states.includes(state)) ?? given;
  requireState(event, states);
  return event;
}

/** Where a round's boards may stand, so that no table number is in use twice in the hall. */
export async function hallOf(view: View, event: ClubEvent, round: number): Promise<Hall> {
  const [occupied, reserved] = [new Set<number>(), new Set<number>()];
  for (const other of (await sectionsOf(view, event)).filter((each) => each !== event)) {
    const { firstTable = 1, tables = 0 } = other.section ?? {};
    for (let table = firstTable; table < firstTable + tables; table++) reserved.add(table);
    for (const { table } of await entriesOf(view, other.id)) if (table !== null) reserved.add(table);
    // A cup's ties are played in any round at once, and each keeps its number to the end.
    if (other.settings.system === "knockout")
      for (const board of await publishedBoards(view, other)) occupied.add(board.number);
    for (const number of new Set([Math.min(round, other.round), other.round]))
      for (const board of await boardsOfRound(view, other.id, number)) occupied.add(board.number);
  }
  return { firstTable: event.section?.firstTable ?? 1, occupied, reserved };
}
