import { MINUTE } from "../../clock.js";
import { ClubError, isRefusal } from "../../errors.js";
import { downtimeSince } from "../../outbox/uptime.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Scope, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import type { EventNews } from "../contract.js";
import { nextStep } from "../formats/index.js";
import { type ClubEvent, isLive, LIVE } from "../model/event.js";
import { isLeague } from "../model/settings.js";
import { finish } from "../setup/ending.js";
import { callOffIfShort } from "../setup/minimum.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { announce } from "../store/notices.js";
import { pairNextRound } from "./pair.js";
import { setPaused } from "./start-boards.js";

/** After a longer outage an evening's players may have gone, and a round would only forfeit them. */
const LONGEST_OUTAGE: number = 10 * MINUTE;

export function pauseEvent(services: Services, actor: Actor, eventId: string, paused: boolean): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    for (const section of await sectionsOf(tx, event)) {
      if (section.paused === paused || !isLive(section)) continue;
      await setPaused(tx, section, paused);
      await tx.log(paused ? "event-paused" : "event-resumed", section.id);
      await commitEvent(tx, section);
    }
    return event;
  });
}

/** The countdown has run out: pairs the next round or finishes, or else pauses and calls the directors. */
export async function takeNextStep(services: Services, scope: Scope, { eventId }: { eventId: string }): Promise<void> {
  const isDue = ({ nextAt }: ClubEvent): boolean => nextAt !== null && nextAt <= services.clock.now();
  const hold = (news: EventNews): Promise<void> =>
    change(services, scope, async (tx) => {
      const event = await loadEvent(tx, eventId);
      if (!isDue(event)) return;
      event.paused = true;
      await tx.log("event-paused", eventId);
      await announce(tx, event, news);
      await commitEvent(tx, event);
    });

  const { event, step, outage } = await read(services, scope, async (view) => {
    const loaded = await loadEvent(view, eventId);
    const outage = await downtimeSince(view, (loaded.nextAt ?? view.now) - LONGEST_OUTAGE);
    return { event: loaded, step: await nextStep(view, loaded), outage };
  });
  if (!isDue(event)) return;
  if (step.kind === "finish") {
    const ratings = await currentRatings(services, scope);
    return change(services, scope, async (tx) => {
      const current = await loadEvent(tx, eventId);
      if (isDue(current) && (await nextStep(tx, current)).kind === "finish") await finish(tx, current, ratings);
    });
  }
  // The field's own timer is due at the same instant, and may come second.
  if (event.settings.minimum && event.nextAt === event.settings.start)
    await callOffIfShort(services, scope, { eventId });
  const isLate = services.clock.now() - (event.nextAt ?? 0) > LONGEST_OUTAGE;
  if (isLate && outage > LONGEST_OUTAGE && !isLeague(event.settings)) return hold({ kind: "held-after-outage" });
  try {
    await pairNextRound(services, scope, { eventId }, isDue);
  } catch (error) {
    if (isRefusal(error, "pairing-blocked")) {
      return hold({ kind: "blocked", round: error.details.round, obstacle: error.details.obstacle });
    }
    // A director got there first, or a quad was no longer needed. Anything else is tried again, and reported if it keeps failing.
    if (!(error instanceof ClubError && ["round-exists", "wrong-event-state", "unknown-event"].includes(error.code)))
      throw error;
  }
}
