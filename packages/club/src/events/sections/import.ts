import { ClubError } from "../../errors.js";
import type { StagedList } from "../../members/import.js";
import type { PlannedEntry } from "../../members/import-plan.js";
import { playersById } from "../../members/players.js";
import type { Change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { admit } from "../entry/admit.js";
import type { ClubEvent } from "../model/event.js";
import { listedRating } from "../model/ratings.js";
import { mayEnter, type SectionPlan, sectionsFromColumn, usualSection } from "../model/sections.js";
import type { Ratings } from "../model/seeding.js";
import { MOST_ENTRIES } from "../model/settings.js";
import { newEntry, saveEntries } from "../store/entries.js";
import { sectionsOf } from "../store/events.js";
import { entriesOfAll, type Placed } from "../store/sections.js";
import { arrange } from "./arrange.js";
import { clubLabels, requireSection } from "./manage.js";
import { candidatesOf, livePlans, moveEntry } from "./place.js";

/** How a list is spread over the sections. */
export interface Split {
  /** Whether its Section column makes the sections. */
  readonly isNew: boolean;
  readonly plans: readonly SectionPlan[];
  /** For each row. Quads are drawn only when the list is saved. */
  readonly places: readonly SectionPlan[];
  /** Those whom the Section column puts where the bounds would not let them in. */
  readonly outside: readonly string[];
}

/** Undefined for a list that goes into the one event or section, as a TRF always does. */
export async function planSplit(
  tx: Change,
  event: ClubEvent,
  list: StagedList,
  rows: readonly PlannedEntry[],
  ratings: Ratings,
): Promise<Split | undefined> {
  if (list.tournament || (event.section ? list.split === false : event.round > 0)) return undefined;
  const sections = await sectionsOf(tx, event);
  const cells = list.players.flatMap(({ section }) => section ?? []);
  const listedLabels = list.players.map(({ labels = {} }) => Object.values(labels).flat());
  const plans = event.section
    ? livePlans(sections)
    : sectionsFromColumn(cells, [...(await clubLabels(tx)), ...new Set(listedLabels.flat())]);
  if (!plans) return undefined;
  const entrants = rows.map((row) => ({
    playerId: row.playerId ?? "",
    givenRating: listedRating(sections[0] ?? event, row),
  }));
  const candidateOf = await candidatesOf(tx, sections, entrants, ratings);
  const entered = new Map((await entriesOfAll(tx, sections)).map((each) => [each.entry.playerId, each]));
  const [places, outside, homeless] = [[] as SectionPlan[], [] as string[], [] as string[]];
  for (const [index, entrant] of entrants.entries()) {
    const { name = "", section: cell } = list.players[index] ?? {};
    const known = candidateOf(entrant);
    const candidate = { ...known, labels: [...known.labels, ...(listedLabels[index] ?? [])] };
    const placed = entered.get(entrant.playerId);
    const isSettled = placed && (placed.entry.seeded || placed.entry.placedBy);
    const present = isSettled ? plans.find(({ name }) => name === placed.event.section?.name) : undefined;
    const named = cell && !plans[0]?.isQuad && !placed?.entry.seeded ? requireSection(plans, cell) : undefined;
    const place = named ?? present ?? usualSection(plans, candidate) ?? (event.section ? undefined : plans[0]);
    if (place) places.push(place);
    else homeless.push(name);
    if (place && !present && !mayEnter(place, candidate)) outside.push(name);
  }
  if (homeless[0]) throw new ClubError("no-section-fits", { name: homeless[0], others: homeless.length - 1 });
  return { isNew: !event.section, plans, places, outside };
}

/** Enters the saved rows of a list, each in its section. Returns how many were new to the event. */
export async function importSplit(
  tx: Change,
  event: ClubEvent,
  list: StagedList,
  rows: readonly (PlannedEntry & { readonly playerId: string })[],
  { isNew, plans, places }: Split,
  ratings: Ratings,
): Promise<number> {
  const sections = isNew ? (await arrange(tx, event, ratings, plans)).sections : await sectionsOf(tx, event);
  const entered = new Map((await entriesOfAll(tx, sections)).map((each) => [each.entry.playerId, each]));
  const newcomers = rows.flatMap(({ playerId }) => (entered.has(playerId) ? [] : playerId));
  if (entered.size + newcomers.length > MOST_ENTRIES) throw new ClubError("entry-closed", { reason: "full" });
  const records = await playersById(tx, newcomers);
  for (const player of newcomers.flatMap((id) => records.get(id) ?? []))
    entered.set(player.id, { event, entry: newEntry(tx, player) });
  for (const [index, row] of rows.entries()) {
    const { playerId } = row;
    const to = sections.find(({ section }) => section?.name === places[index]?.name) ?? event;
    const placed = entered.get(playerId) as Placed;
    const { entry } = placed;
    if (entry.seeded) continue;
    entry.givenRating = listedRating(to, row) ?? entry.givenRating;
    if (list.players[index]?.section && !to.section?.isQuad) entry.placedBy = "director";
    const isNewcomer = newcomers.includes(playerId);
    if (!isNewcomer) await moveEntry(tx, placed, to);
    await saveEntries(tx, to.id, [entry]);
    const isArriving = isNewcomer || (placed.event !== to && entry.status !== "withdrawn");
    if (to.round > 0 && isArriving) await admit(tx, to, entry, "director");
  }
  for (const section of sections) {
    const players = places.filter(({ name }) => name === section.section?.name).length;
    if (players > 0) await tx.log("entries-imported", section.id, { players, round: 0 });
    await commitEvent(tx, section);
  }
  await arrange(tx, event, ratings);
  return newcomers.length;
}
