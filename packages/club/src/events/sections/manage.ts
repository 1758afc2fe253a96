import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import { labelsInUse } from "../../labels/store.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change, read, type View } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { admit } from "../entry/admit.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { mayEnter, parseSections, type SectionPlan, sectionCalled } from "../model/sections.js";
import type { Ratings } from "../model/seeding.js";
import { isTeamEvent } from "../model/team-rules.js";
import { type OwnRequest, resolveOwnEntry, saveEntries } from "../store/entries.js";
import { sectionsOf } from "../store/events.js";
import { entriesOfAll, isCalled, loadAnySection, loadOwnEvent, type Placed } from "../store/sections.js";
import { type Arrangement, arrange } from "./arrange.js";
import { candidatesOf, livePlans, moveEntry } from "./place.js";

export async function clubLabels(view: View): Promise<string[]> {
  return (await labelsInUse(view)).map(({ label }) => label);
}

interface TypedSections {
  readonly list: string;
  /** The name of the first quad, with the digit 1 where the others have their number. */
  readonly firstQuad: string;
}

async function arrangementOf(view: View, { list, firstQuad }: TypedSections): Promise<Arrangement> {
  const typed = list.trim();
  if (/^(none|off|no)$/i.test(typed)) return [];
  if (/^quads?$/i.test(typed)) return [{ name: firstQuad, bounds: null, isQuad: true }];
  return parseSections(typed, await clubLabels(view));
}

/** Splits an event by a list such as `Open; U1800; U1400`, into `quads`, or with `none` makes it one again. Gives the parent's id. */
export async function setSections(
  services: Services,
  actor: Actor,
  eventId: string,
  typed: TypedSections,
): Promise<string> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const event = await loadAnySection(tx, eventId, LIVE);
    if (isTeamEvent(event.settings)) throw new ClubError("teams-in-sections", {});
    const parentId = event.section?.parentId ?? event.id;
    const arrangement = await arrangementOf(tx, typed);
    if (arrangement[0]?.isQuad && eventFormat(event.settings).bracket) throw new ClubError("cup-in-quads", {});
    await arrange(tx, event, ratings, arrangement);
    await tx.log("event-configured", parentId, { settings: { sections: typed.list } });
    return parentId;
  });
}

export function requireSection<Plan extends SectionPlan>(plans: readonly Plan[], typed: string): Plan {
  const plan = sectionCalled(plans, typed);
  if (plan) return plan;
  throw new ClubError("unknown-section", { typed, sections: plans.map(({ name }) => name).join(", ") });
}

async function transfer(tx: Change, placed: Placed, to: ClubEvent, by: "member" | "director"): Promise<Placed> {
  const { event: from, entry } = placed;
  if (from.id === to.id && entry.placedBy === "director") return placed;
  await moveEntry(tx, placed, to);
  entry.placedBy = by;
  if (from.id !== to.id) {
    // So that it counts as a new entry there.
    entry.status = "waiting";
    await admit(tx, to, entry, by);
    await commitEvent(tx, from);
    await commitEvent(tx, to);
  } else await saveEntries(tx, to.id, [entry]);
  return { event: to, entry };
}

export interface SectionChange {
  readonly eventId: string;
  readonly player: string;
  /** A section's name or id. */
  readonly section: string;
}

/** A director may put a player who has not been paired in any section. `isOutside`: its bounds are not for them. */
export async function placePlayer(
  services: Services,
  actor: Actor,
  { eventId, player, section }: SectionChange,
): Promise<Placed & { readonly isOutside: boolean }> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const event = await loadAnySection(tx, eventId, LIVE);
    if (!event.section) throw new ClubError("no-sections", { name: event.name });
    const sections = await sectionsOf(tx, event);
    const plans = livePlans(sections);
    const to = plans.find((each) => each.event.id === section) ?? requireSection(plans, section);
    const [placed, ...namesakes] = (await entriesOfAll(tx, sections)).filter(({ entry }) => isCalled(entry, player));
    if (!placed) throw new ClubError("not-entered", { eventId, name: player });
    if (namesakes.length > 0) throw new ClubError("ambiguous-player", { typed: player, count: namesakes.length + 1 });
    const moved = await transfer(tx, placed, to.event, "director");
    await arrange(tx, to.event, ratings);
    const candidateOf = await candidatesOf(tx, sections, [placed.entry], ratings);
    return { ...moved, isOutside: !mayEnter(to, candidateOf(placed.entry)) };
  });
}

async function sectionsOpenTo(view: View, event: ClubEvent, entry: Entry, ratings: Ratings): Promise<ClubEvent[]> {
  const sections = await sectionsOf(view, event);
  const candidate = (await candidatesOf(view, sections, [entry], ratings))(entry);
  const open = livePlans(sections).filter((plan) => !plan.isQuad && mayEnter(plan, candidate));
  return open.map((plan) => plan.event);
}

/** A member's entry, and the other sections that they could take it to. */
export async function getOwnSections(
  services: Services,
  actor: Actor,
  request: OwnRequest,
): Promise<Placed & { readonly others: readonly ClubEvent[] }> {
  const ratings = await currentRatings(services, actor);
  return read(services, actor, async (view) => {
    const event = await loadOwnEvent(view, actor, request, LIVE);
    const entry = await resolveOwnEntry(view, event, actor, request.player);
    const open = entry.seeded ? [] : await sectionsOpenTo(view, event, entry, ratings);
    return { event, entry, others: open.filter((each) => each !== event) };
  });
}

/** A member plays up, or comes down again. `eventId` is the section that they want. */
export async function chooseSection(services: Services, actor: Actor, request: OwnRequest): Promise<Placed> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    const event = await loadOwnEvent(tx, actor, request, LIVE);
    const entry = await resolveOwnEntry(tx, event, actor, request.player);
    if (event.id === request.eventId) return { event, entry };
    const to = (await sectionsOpenTo(tx, event, entry, ratings)).find(({ id }) => id === request.eventId);
    if (to) return transfer(tx, { event, entry }, to, "member");
    const barred = (await sectionsOf(tx, event)).find(({ id }) => id === request.eventId);
    throw new ClubError("section-barred", { name: entry.name, section: barred?.section?.name ?? "" });
  });
}
