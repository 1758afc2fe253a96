import { requireDirector } from "../../clubs/authority.js";
import { ClubError, isRefusal } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, isLive, LIVE } from "../model/event.js";
import { getParentDesk } from "../queries/sections.js";
import { type Paired, pairRound } from "../rounds/pair.js";
import { publishDraft } from "../rounds/publish.js";
import { unpairRound } from "../rounds/unpair.js";
import { callOff, cancelEvent, finishEvent } from "../setup/ending.js";
import { boardsOfRound } from "../store/boards.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { loadAnySection, type Placed } from "../store/sections.js";
import { hasBegun } from "../venues/index.js";
import { settleSections } from "./settle.js";

// One order for all the sections. Each takes its own step, so one that is held up does not hold up the others.

/** A section that needs a director first, and why. */
interface Refused {
  readonly event: ClubEvent;
  readonly refusal: ClubError;
}

async function inEach<Result>(
  events: readonly ClubEvent[],
  step: (eventId: string) => Promise<Result>,
): Promise<{ done: Result[]; refused: Refused[] }> {
  const [done, refused] = [[] as Result[], [] as Refused[]];
  for (const event of events) {
    try {
      done.push(await step(event.id));
    } catch (refusal) {
      if (!(refusal instanceof ClubError)) throw refusal;
      refused.push({ event, refusal });
    }
  }
  return { done, refused };
}

export interface PairedTogether {
  readonly round: number;
  readonly paired: readonly Paired[];
  readonly refused: readonly Refused[];
  /** Those whose rating or labels took them to another section at the last moment. */
  readonly moved: readonly Placed[];
}

/** Pairs this round in every section for which it is the next. By default it is that of the section furthest behind. */
export async function pairSections(
  services: Services,
  actor: Actor,
  {
    eventId,
    round: asked,
    draft,
  }: { readonly eventId: string; readonly round?: number; readonly draft?: boolean | undefined },
): Promise<PairedTogether> {
  const parentId = await read(services, actor, async (view) => {
    requireDirector(view, actor);
    return (await loadEvent(view, eventId)).section?.parentId ?? eventId;
  });
  const moved = await settleSections(services, actor, parentId);
  const { sections, nextRound } = await getParentDesk(services, actor, parentId);
  const round = asked ?? nextRound ?? 1;
  const due = sections.filter(({ step }) => "round" in step && step.round === round);
  if (due.length === 0) {
    const cup = sections.find(({ event }) => event.state === "running" && eventFormat(event.settings).bracket);
    if (cup && !asked) throw new ClubError("ties-start-by-themselves", { eventId: cup.event.id });
    const rounds = Math.max(...sections.map(({ event }) => event.round));
    throw asked ? new ClubError("round-exists", { round }) : new ClubError("all-rounds-paired", { eventId, rounds });
  }
  const { done: paired, refused } = await inEach(
    due.map(({ event }) => event),
    (id) => pairRound(services, actor, { eventId: id, round, draft }),
  );
  return { round, paired, refused: refused.filter(({ refusal }) => !isRefusal(refusal, "round-exists")), moved };
}

/** Publishes every section's draft. `round` is the one that a button was made for. */
export async function publishSections(
  services: Services,
  actor: Actor,
  eventId: string,
  round?: number,
): Promise<{ readonly published: readonly ClubEvent[]; readonly refused: readonly Refused[] }> {
  const { sections } = await getParentDesk(services, actor, eventId);
  const drafted = sections
    .map(({ event }) => event)
    .filter((event) => event.draft !== null && (round === undefined || round === event.round + 1));
  if (drafted.length === 0) throw new ClubError("no-draft", {});
  const { refused } = await inEach(drafted, (id) => publishDraft(services, actor, { eventId: id }));
  return { published: drafted.filter((event) => refused.every((each) => each.event !== event)), refused };
}

/**
 * Takes back the drafts, or else the latest round in every section that has it. Once a game of it has begun, the director
 * is asked for a section, so that results are only ever discarded with a confirmation of their own.
 */
export async function unpairSections(
  services: Services,
  actor: Actor,
  eventId: string,
): Promise<Awaited<ReturnType<typeof unpairRound>>[]> {
  const due = await read(services, actor, async (view) => {
    requireDirector(view, actor);
    const live = (await sectionsOf(view, await loadAnySection(view, eventId, LIVE))).filter(isLive);
    if (live.some(({ draft }) => draft)) return live.filter(({ draft }) => draft);
    const latest = live.filter(({ round }) => live.every((other) => other.round <= round));
    for (const { id, round } of latest) {
      if ((await boardsOfRound(view, id, round)).some(hasBegun)) throw new ClubError("which-event", { events: latest });
    }
    return latest;
  });
  const unpaired = [];
  for (const { id } of due) unpaired.push(await unpairRound(services, actor, { eventId: id }));
  return unpaired;
}

/** Calls off every section that is not over. The caller has asked the director. */
export function cancelSections(services: Services, actor: Actor, eventId: string): Promise<void> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    for (const { id } of (await sectionsOf(tx, await loadAnySection(tx, eventId, LIVE))).filter(isLive)) {
      // Loaded anew, since calling off one section can change the countdown of the others.
      await callOff(tx, await loadEvent(tx, id));
    }
  });
}

/** Finishes the sections that have played all their rounds. With the last of them, an empty one is called off. */
export async function finishSections(services: Services, actor: Actor, eventId: string): Promise<ClubEvent[]> {
  const { sections, nextRound } = await getParentDesk(services, actor, eventId);
  const finished: ClubEvent[] = [];
  for (const { event, step } of sections) {
    if (step.kind === "finish" && !step.waitsFor)
      finished.push(await finishEvent(services, actor, { eventId: event.id }));
  }
  for (const { event, players } of finished.length > 0 && nextRound === undefined ? sections : []) {
    if (event.state === "open" && players === 0) await cancelEvent(services, actor, event.id, true);
  }
  return finished;
}
