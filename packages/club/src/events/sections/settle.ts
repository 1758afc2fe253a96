import { currentRatings } from "../../ratings/current.js";
import type { Scope, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { findEventById, sectionsOf } from "../store/events.js";
import type { Placed } from "../store/sections.js";
import { arrange } from "./arrange.js";

/**
 * Sorts the field once more, if no section has begun. A newcomer gives their rating only after joining, and quads and
 * tables depend on who came. Returns those who were moved.
 */
export async function settleSections(services: Services, scope: Scope, eventId: string): Promise<readonly Placed[]> {
  const isUnsettled = await read(services, scope, async (view) => {
    const event = await findEventById(view, eventId);
    return event?.section && (await sectionsOf(view, event)).every(({ round }) => round === 0);
  });
  if (!isUnsettled) return [];
  const ratings = await currentRatings(services, scope);
  return change(services, scope, async (tx) => {
    const event = await findEventById(tx, eventId);
    return event?.section ? (await arrange(tx, event, ratings)).moved : [];
  });
}
