import { isDeepStrictEqual } from "node:util";
import type { Candidate } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import type { Change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, isAvailable } from "../model/event.js";
import { fullName, mayEnter, QUAD, quadSizes, type SectionPlan, usualSection } from "../model/sections.js";
import type { Ratings } from "../model/seeding.js";
import { checkinTime, DEFAULT_EVENT_SETTINGS, type EventSettings } from "../model/settings.js";
import { discardDraft } from "../rounds/unpair.js";
import { deleteByes } from "../store/byes.js";
import { saveEvent, sectionsOf } from "../store/events.js";
import { entriesOfAll, type Placed } from "../store/sections.js";
import { candidatesOf, moveEntry } from "./place.js";

// Before round 1: makes an event's sections, puts everybody in theirs, and gives each its stretch of tables.

/** A quad stands for as many as the field fills, which are named after it. No plans make the event one again. */
export type Arrangement = readonly SectionPlan[];

interface Entrant extends Placed, Candidate {}

interface Draw {
  readonly plans: readonly SectionPlan[];
  /** The index of each entrant's section. */
  readonly places: ReadonlyMap<Entrant, number>;
}

/** A director's choice holds while there is a section of that name, and a member's while they may enter it. */
function chosenPlace(plans: readonly SectionPlan[], entrant: Entrant): number | undefined {
  const { placedBy } = entrant.entry;
  const index = plans.findIndex(({ name }) => name === entrant.event.section?.name);
  const plan = plans[index];
  return plan && (placedBy === "director" || (placedBy === "member" && mayEnter(plan, entrant))) ? index : undefined;
}

function drawByBounds(plans: readonly SectionPlan[], entrants: readonly Entrant[], isNew: boolean): Draw {
  const places = new Map<Entrant, number>();
  const homeless: Entrant[] = [];
  for (const entrant of entrants) {
    const usual = usualSection(plans, entrant);
    const place = chosenPlace(plans, entrant) ?? (usual && plans.indexOf(usual));
    if (place === undefined && plans.length > 0 && entrant.entry.status !== "withdrawn") homeless.push(entrant);
    // Whoever has outgrown every section since joining stays, for the director to settle.
    places.set(entrant, place ?? (isNew ? 0 : (entrant.event.section?.order ?? 0)));
  }
  if (isNew && homeless[0])
    throw new ClubError("no-section-fits", { name: homeless[0].entry.name, others: homeless.length - 1 });
  return { plans, places };
}

/** By rating, around those whom a director has placed. Whoever will not be paired waits in the last. */
function drawQuads(first: SectionPlan, event: ClubEvent, entrants: readonly Entrant[]): Draw {
  const { system, rounds, accelerated } = event.settings;
  const beforeQuads = event.section?.beforeQuads ?? first.beforeQuads ?? { system, rounds, accelerated };
  const playing = entrants.filter(({ event, entry }) => isAvailable(event, entry));
  const seats = quadSizes(playing.length);
  const plans = seats.map((_, index) => ({
    name: first.name.replace("1", String(index + 1)),
    bounds: null,
    isQuad: true,
    beforeQuads,
  }));
  const places = new Map(entrants.map((entrant) => [entrant, seats.length - 1]));
  const isChosen = (entrant: Entrant): number => Number(chosenPlace(plans, entrant) !== undefined);
  playing.sort(
    (one, other) =>
      isChosen(other) - isChosen(one) ||
      (other.rating ?? 0) - (one.rating ?? 0) ||
      one.entry.sequence - other.entry.sequence,
  );
  for (const entrant of playing) {
    const place = chosenPlace(plans, entrant) ?? seats.findIndex((free) => free > 0);
    seats[place] = (seats[place] ?? 0) - 1;
    places.set(entrant, place);
  }
  return { plans, places };
}

/** A section keeps the settings that it had under its name. A new one has the first's, without its prizes. */
function settingsFor(
  before: readonly ClubEvent[],
  first: ClubEvent,
  plan: SectionPlan | undefined,
  players: number,
): EventSettings {
  const namesake = before.find(({ section }) => section && section.name === plan?.name);
  const { settings } = namesake ?? first;
  if (plan?.isQuad) {
    const system = players > QUAD ? DEFAULT_EVENT_SETTINGS.system : "round-robin";
    return { ...settings, system, rounds: QUAD - 1, accelerated: false };
  }
  if (first.section?.isQuad) return { ...settings, ...first.section.beforeQuads };
  return namesake || !plan ? settings : { ...settings, prizes: undefined };
}

async function addSection(tx: Change, first: ClubEvent): Promise<ClubEvent> {
  const event = {
    ...first,
    id: newId(),
    sequence: tx.nextSequence(),
    version: 0,
    draft: null,
    nextAt: null,
    groups: [],
  };
  await saveEvent(tx, event);
  await tx.log("event-created", event.id);
  const at = event.checkinOpen ? null : checkinTime(event.settings);
  if (at !== null) await tx.schedule(event.id, "event-checkin", { eventId: event.id }, { name: "checkin", at });
  return event;
}

/** It is empty by now, and never had a round or a post of its own. */
async function dropSection(tx: Change, { id }: ClubEvent): Promise<void> {
  await tx.db.deleteFrom("outbox").where("club_id", "=", tx.clubId).where("subject_id", "=", id).execute();
  await tx.db.deleteFrom("events").where("id", "=", id).execute();
}

export interface Arranged {
  readonly sections: readonly ClubEvent[];
  /** Those who are now in another section. */
  readonly moved: readonly Placed[];
}

/** Applies a new arrangement, or without one brings the present one up to date. Only what changes is committed. */
export async function arrange(tx: Change, event: ClubEvent, ratings: Ratings, wanted?: Arrangement): Promise<Arranged> {
  const sections = await sectionsOf(tx, event);
  const before = structuredClone(sections);
  const [first = event] = before;
  const eventName = first.section?.eventName ?? first.name;
  if (sections.some(({ round }) => round > 0)) {
    if (wanted) throw new ClubError("sections-fixed", { name: eventName });
    return { sections, moved: [] };
  }
  // A section that was called off stays so, and nobody is sorted into it.
  if (!wanted && sections.some(({ state }) => state !== "open"))
    return { sections: await layOut(tx, sections, before), moved: [] };
  const placed = await entriesOfAll(tx, sections);
  const candidateOf = await candidatesOf(
    tx,
    sections,
    placed.map(({ entry }) => entry),
    ratings,
  );
  const entrants = placed.map((each): Entrant => ({ ...each, ...candidateOf(each.entry) }));
  const arrangement = wanted ?? sections.flatMap(({ section }) => section ?? []);
  const { plans, places } = arrangement[0]?.isQuad
    ? drawQuads(arrangement[0], first, entrants)
    : drawByBounds(arrangement, entrants, wanted !== undefined);

  while (sections.length < plans.length) sections.push(await addSection(tx, first));
  const spare = sections.splice(Math.max(1, plans.length));
  for (const [order, section] of sections.entries()) {
    const plan = plans[order];
    const players = entrants.filter((each) => places.get(each) === order && isAvailable(each.event, each.entry));
    section.settings = settingsFor(before, first, plan, players.length);
    if (order === 0 && !first.section) section.settings = { ...section.settings, prizes: first.settings.prizes };
    section.section = plan && { firstTable: 1, tables: 0, ...plan, parentId: first.id, eventName, order };
    section.name = section.section ? fullName(section.section) : eventName;
    section.state = "open";
    if (section.settings.system !== before[order]?.settings.system) await discardDraft(tx, section);
    if (eventFormat(section.settings).refusesByes) await deleteByes(tx, section.id, (row) => row("round", ">", 0));
  }
  const moved: Placed[] = [];
  for (const [entrant, place] of places) {
    const to = sections[place] ?? event;
    if (to === entrant.event) continue;
    await moveEntry(tx, entrant, to);
    moved.push({ event: to, entry: entrant.entry });
  }
  for (const section of spare) await dropSection(tx, section);
  return { sections: await layOut(tx, sections, moved.length > 0 ? [] : before), moved };
}

/** Numbers the tables through the hall, and commits the sections that are not as they were `before`. */
async function layOut(tx: Change, sections: ClubEvent[], before: readonly ClubEvent[]): Promise<ClubEvent[]> {
  const placed = await entriesOfAll(tx, sections);
  let firstTable = 1;
  for (const event of sections) {
    const isSeated = (each: Placed): boolean => each.event === event && isAvailable(event, each.entry);
    const tables = event.state === "canceled" ? 0 : Math.ceil(placed.filter(isSeated).length / 2);
    event.section &&= { ...event.section, firstTable, tables };
    firstTable += tables;
  }
  // All are saved first, since a commit looks at the other sections.
  const changed = sections.filter((event, index) => !isDeepStrictEqual(event, before[index]));
  for (const event of changed) await saveEvent(tx, event);
  for (const event of changed) await commitEvent(tx, event);
  return sections;
}

/** Gives a new event the sections of an earlier one, each with the settings that `settingsOf` makes of its model's. */
export async function copySections(
  tx: Change,
  model: ClubEvent,
  event: ClubEvent,
  settingsOf: (model: ClubEvent) => EventSettings,
): Promise<void> {
  const models = await sectionsOf(tx, model);
  const wanted = models.flatMap(({ section }) => section ?? []);
  const { sections } = await arrange(tx, event, new Map(), wanted);
  for (const [order, section] of model.section?.isQuad ? [] : sections.entries()) {
    section.settings = settingsOf(models[order] ?? model);
    await commitEvent(tx, section);
  }
}
