import type { Candidate } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { labelsOfPlayers } from "../../labels/store.js";
import type { ClubPlayer } from "../../members/model.js";
import { currentRatings } from "../../ratings/current.js";
import type { Scope, Services } from "../../services.js";
import { type Change, read, type View } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, type Entry, isLive } from "../model/event.js";
import { seedingRating } from "../model/ratings.js";
import { type SectionPlan, usualSection } from "../model/sections.js";
import type { Ratings } from "../model/seeding.js";
import { discardDraft } from "../rounds/unpair.js";
import { byesOf, deleteByes, saveByes } from "../store/byes.js";
import { entryOfPlayer, saveEntries } from "../store/entries.js";
import { findEventById, sectionsOf } from "../store/events.js";
import type { Placed } from "../store/sections.js";

// Which section one player goes to, and how an entry gets there.

/** Today's ratings if the event has sections, and otherwise none. Call it outside a transaction. */
export async function ratingsForSections(services: Services, scope: Scope, eventId: string): Promise<Ratings> {
  const event = await read(services, scope, (view) => findEventById(view, eventId));
  return event?.section ? currentRatings(services, scope) : new Map();
}

type Entrant = Pick<Entry, "playerId" | "givenRating">;

/** Gives what the sections' bounds ask of these players. One rating counts for all: the one that seeds the first. */
export async function candidatesOf(
  view: View,
  [first]: readonly ClubEvent[],
  entrants: readonly Entrant[],
  ratings: Ratings,
): Promise<(entrant: Entrant) => Candidate> {
  const labels = await labelsOfPlayers(
    view,
    entrants.map(({ playerId }) => playerId),
  );
  return ({ playerId, givenRating }) => ({
    rating: givenRating ?? (first ? seedingRating(first.settings, ratings.get(playerId)) : null),
    labels: labels.get(playerId) ?? [],
  });
}

/** The sections that still take players, each as its plan. */
export function livePlans(sections: readonly ClubEvent[]): (SectionPlan & { readonly event: ClubEvent })[] {
  return sections.flatMap((event) => (event.section && isLive(event) ? { ...event.section, event } : []));
}

export async function findPlaced(
  view: View,
  sections: readonly ClubEvent[],
  playerId: string,
): Promise<Placed | undefined> {
  for (const event of sections) {
    const entry = await entryOfPlayer(view, event.id, playerId);
    if (entry) return { event, entry };
  }
  return undefined;
}

/** The section that a player is in, or else the one that they belong to. Without sections it is the event. */
export async function sectionFor(
  view: View,
  event: ClubEvent,
  player: ClubPlayer,
  ratings: Ratings,
  givenRating: number | null = null,
): Promise<ClubEvent> {
  if (!event.section) return event;
  const sections = await sectionsOf(view, event);
  const placed = await findPlaced(view, sections, player.id);
  if (placed && !isLive(placed.event)) refuseToLeave(placed);
  if (placed) return placed.event;
  const entrant = { playerId: player.id, givenRating };
  const usual = usualSection(livePlans(sections), (await candidatesOf(view, sections, [entrant], ratings))(entrant));
  if (!usual) throw new ClubError("no-section-fits", { name: player.name, others: 0 });
  return usual.event;
}

function refuseToLeave({ event, entry }: Placed): never {
  throw new ClubError("section-settled", { name: entry.name, section: event.section?.name ?? event.name });
}

/** A keep-apart group has one id in all the sections over which its players are spread. */
function carryGroups({ id }: Entry, from: ClubEvent, to: ClubEvent): void {
  for (const group of from.groups.filter(({ players }) => players.includes(id))) {
    const there = to.groups.find((each) => each.id === group.id) ?? { ...group, players: [] };
    to.groups = [...to.groups.filter((each) => each !== there), { ...there, players: [...there.players, id] }];
  }
  from.groups = from.groups
    .map((group) => ({ ...group, players: group.players.filter((player) => player !== id) }))
    .filter(({ players }) => players.length > 0);
}

/**
 * Moves an entry that has not been paired, with the byes that it asked for. In a section that has begun it waits to be
 * admitted. The caller commits both sections.
 */
export async function moveEntry(tx: Change, placed: Placed, to: ClubEvent): Promise<void> {
  const { event: from, entry } = placed;
  if (from.id === to.id) return;
  if (entry.seeded) refuseToLeave(placed);
  await discardDraft(tx, from);
  const asked = (await byesOf(tx, { entry_id: entry.id })).filter(
    ({ round, source }) => source !== "late" && round > to.round && round <= to.settings.rounds,
  );
  await deleteByes(tx, from.id, (row) => row("entry_id", "=", entry.id));
  await tx.db.updateTable("event_entries").set({ event_id: to.id }).where("id", "=", entry.id).execute();
  if (!eventFormat(to.settings).refusesByes) await saveByes(tx, to.id, asked);
  carryGroups(entry, from, to);
  entry.startNumber = null;
  if (entry.status !== "withdrawn") entry.status = to.round > 0 ? "waiting" : "active";
  await saveEntries(tx, to.id, [entry]);
}

/** Before a player is entered in this very section: fetches their entry from any other. The caller commits this one. */
export async function bringHere(tx: Change, event: ClubEvent, playerId: string): Promise<void> {
  const others = (await sectionsOf(tx, event)).filter((each) => each !== event);
  const placed = await findPlaced(tx, others, playerId);
  if (!placed) return;
  await moveEntry(tx, placed, event);
  await commitEvent(tx, placed.event);
}
