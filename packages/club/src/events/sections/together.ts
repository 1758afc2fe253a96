import { ClubError, isRefusal } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import type { ClubEvent } from "../model/event.js";
import { getParentDesk } from "../queries/sections.js";
import { type Paired, pairRound } from "../rounds/pair.js";
import { cancelEvent, finishEvent } from "../setup/ending.js";
import type { Placed } from "../store/sections.js";
import { settleSections } from "./settle.js";

// One order for all the sections. Each takes its own step, so one that is held up does not hold up the others.

export interface PairedTogether {
  readonly round: number;
  readonly paired: readonly Paired[];
  /** The sections that need a director first, and why. */
  readonly refused: readonly { readonly event: ClubEvent; readonly refusal: ClubError }[];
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
  const { parentId } = await getParentDesk(services, actor, eventId);
  const moved = await settleSections(services, actor, parentId);
  const { sections, nextRound } = await getParentDesk(services, actor, parentId);
  const round = asked ?? nextRound ?? 1;
  const due = sections.filter(({ step }) => "round" in step && step.round === round);
  if (due.length === 0) {
    const rounds = Math.max(...sections.map(({ event }) => event.round));
    throw asked ? new ClubError("round-exists", { round }) : new ClubError("all-rounds-paired", { eventId, rounds });
  }
  const [paired, refused] = [[] as Paired[], [] as PairedTogether["refused"][number][]];
  for (const { event } of due) {
    try {
      paired.push(await pairRound(services, actor, { eventId: event.id, round, draft }));
    } catch (refusal) {
      if (!(refusal instanceof ClubError)) throw refusal;
      if (!isRefusal(refusal, "round-exists")) refused.push({ event, refusal });
    }
  }
  return { round, paired, refused, moved };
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
