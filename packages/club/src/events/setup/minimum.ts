import type { Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { isAvailable } from "../model/event.js";
import { isNonPlayingCaptain } from "../model/team-rules.js";
import { loadEvent, sectionsOf } from "../store/events.js";
import { entriesOfAll } from "../store/sections.js";
import { callOff } from "./ending.js";

/** A director who has paused the event, or paired round 1, has decided that it goes ahead. */
async function judgeField(tx: Change, eventId: string): Promise<void> {
  const event = await loadEvent(tx, eventId);
  const { minimum, start } = event.settings;
  if (!minimum || start === null || start > tx.now || event.state !== "open" || event.paused || event.draft) return;
  // The minimum is for the whole event, whatever its sections.
  const sections = await sectionsOf(tx, event);
  if (sections.some(({ round }) => round > 0)) return;
  const placed = await entriesOfAll(tx, sections);
  const players = placed.filter(
    (each) => isAvailable(each.event, each.entry) && !each.entry.house && !isNonPlayingCaptain(each.event, each.entry),
  ).length;
  if (players >= minimum) return;
  for (const section of sections.filter(({ state }) => state === "open"))
    await callOff(tx, section, { kind: "too-few", players, minimum });
}

/** At the planned start. With check-in, the field is those who have checked in. */
export async function callOffIfShort(
  services: Services,
  scope: Scope,
  { eventId }: { eventId: string },
): Promise<void> {
  await change(services, scope, (tx) => judgeField(tx, eventId));
}
