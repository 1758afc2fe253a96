import { requireDirector } from "../../clubs/authority.js";
import { ClubError } from "../../errors.js";
import type { Actor, Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import type { NextStep } from "../formats/format.js";
import { nextStep } from "../formats/index.js";
import type { ClubEvent, Entry } from "../model/event.js";
import { asWhole } from "../model/sections.js";
import { openBoards } from "../store/boards.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { entriesOfAll, isCalled, ownEntriesIn } from "../store/sections.js";

export interface SectionList {
  readonly event: ClubEvent;
  readonly entries: readonly Entry[];
}

/** An event as a whole. Without sections it is its own only one. */
export interface Parent<Part = SectionList> {
  readonly parentId: string;
  readonly name: string;
  readonly channelId: string;
  readonly whole: ClubEvent;
  readonly sections: readonly Part[];
}

async function parentOf(view: View, eventId: string): Promise<Parent> {
  const given = await loadEvent(view, eventId);
  const sections: SectionList[] = [];
  for (const event of await sectionsOf(view, given)) sections.push({ event, entries: await entriesOf(view, event.id) });
  return {
    parentId: given.section?.parentId ?? given.id,
    name: given.section?.eventName ?? given.name,
    channelId: given.channelId,
    whole: asWhole(sections.map(({ event }) => event)),
    sections,
  };
}

/** From the id of any of its sections. */
export function getParent(services: Services, scope: Scope, eventId: string): Promise<Parent> {
  return read(services, scope, (view) => parentOf(view, eventId));
}

export interface SectionDesk extends SectionList {
  /** Those who are to be paired. */
  readonly players: number;
  /** The numbers of the tables that still owe a result. */
  readonly open: readonly number[];
  readonly step: NextStep;
}

export interface ParentDesk extends Parent<SectionDesk> {
  /** That of the section furthest behind, leaving out any that has too few players to begin. */
  readonly nextRound: number | undefined;
}

export function getParentDesk(services: Services, actor: Actor, eventId: string): Promise<ParentDesk> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const parent = await parentOf(view, eventId);
    const sections: SectionDesk[] = [];
    for (const { event, entries } of parent.sections) {
      const players = entries.filter(({ status }) => status === "active").length;
      const open = (await openBoards(view, event)).map(({ number }) => number);
      sections.push({ event, entries, players, open, step: await nextStep(view, event) });
    }
    const hasBegun = sections.some(({ event }) => event.round > 0);
    const rounds = sections.flatMap(({ event, players, step }) =>
      "round" in step && (!hasBegun || event.round > 0 || players > 1) ? step.round : [],
    );
    return { ...parent, sections, nextRound: rounds.length > 0 ? Math.min(...rounds) : undefined };
  });
}

/** The sections in which a member has a player. */
export function getOwnSectionEvents(services: Services, actor: Actor, eventId: string): Promise<ClubEvent[]> {
  return read(services, actor, async (view) => {
    const own = await ownEntriesIn(view, await loadEvent(view, eventId), actor.accountId);
    return [...new Set(own.map(({ event }) => event))];
  });
}

/** Which section a command about the whole event means: that of the player whom it names, or else the member's own. */
export async function sectionMeant(
  view: View,
  event: ClubEvent,
  { player, accountId }: { readonly player: string | undefined; readonly accountId: string | undefined },
): Promise<ClubEvent> {
  const sections = await sectionsOf(view, event);
  const all = player || accountId ? await entriesOfAll(view, sections) : [];
  const placed = all.filter(({ entry }) => (player ? isCalled(entry, player) : entry.accountId === accountId));
  const meant = [...new Set(placed.map((each) => each.event))];
  // A name that nobody has is best refused by the command itself.
  const [only, ...others] = meant.length > 0 ? meant : player ? [event] : sections;
  // A lone quad is not yet a section to mean, since more may come.
  if (only && others.length === 0 && (player || meant.length > 0 || only.round > 0)) return only;
  throw new ClubError("which-event", { events: meant.length > 0 ? meant : sections });
}
