import { labelKey } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { labelsInUse } from "../../labels/store.js";
import type { Actor, Services } from "../../services.js";
import type { View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { type ClubEvent, LIVE } from "../model/event.js";
import { isTeamEvent } from "../model/team-rules.js";
import { listItems } from "./typed-squad.js";

async function groupingOf(view: View, typed: string): Promise<"club" | "school" | string[]> {
  if (/^(clubs?|teams?|)$/i.test(typed)) return "club";
  if (/^schools?$/i.test(typed)) return "school";
  const known = await labelsInUse(view);
  return listItems(typed).map((item) => {
    const found = known.find(({ label }) => labelKey(label) === labelKey(item));
    if (!found) throw new ClubError("unknown-label", { typed: item });
    return found.label;
  });
}

/**
 * Gives an event between single players a team table, or with a `count` of 0 takes it away. `by` is `club`, `school` or
 * a list of labels. Only a director can, since the table tells everybody who has them.
 */
export function setBestOf(
  services: Services,
  actor: Actor,
  { eventId, count, by = "" }: { readonly eventId: string; readonly count: number; readonly by?: string | undefined },
): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, [...LIVE, "finished"], async (tx, event) => {
    if (isTeamEvent(event.settings)) throw new ClubError("has-team-table", { name: event.name });
    event.settings = { ...event.settings, bestOf: count > 0 ? { count, by: await groupingOf(tx, by) } : undefined };
    await tx.log("event-configured", eventId, { settings: { "team best": `${count} ${by}`.trim() } });
    await commitEvent(tx, event, { signUp: false });
    return event;
  });
}
