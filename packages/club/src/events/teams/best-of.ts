import { isDeepStrictEqual } from "node:util";
import { labelKey } from "@rookery/tiebreak";
import { ClubError } from "../../errors.js";
import { labelsInUse } from "../../labels/store.js";
import type { Actor, Services } from "../../services.js";
import type { Change, View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { type ClubEvent, LIVE, playEndedAt } from "../model/event.js";
import { isTeamEvent } from "../model/team-rules.js";
import { groupsOf } from "../queries/best-of.js";
import { entriesOf, saveEntries } from "../store/entries.js";
import { listItems } from "./typed-squad.js";

async function groupingOf(view: View, typed: string): Promise<"club" | "school" | string[]> {
  if (/^(clubs?|teams?)$/i.test(typed)) return "club";
  if (/^schools?$/i.test(typed)) return "school";
  const known = await labelsInUse(view);
  return listItems(typed).map((item) => {
    const found = known.find(({ label }) => labelKey(label) === labelKey(item));
    if (!found) throw new ClubError("unknown-label", { typed: item });
    return found.label;
  });
}

/** A pupil changes school, and the old event's table stays as it was: who scored for whom is kept with the entries. */
export async function fixBestOf(
  tx: Change,
  { id, settings: { bestOf } }: ClubEvent,
  which: "all" | "missing",
): Promise<void> {
  if (!bestOf) return;
  const entries = (await entriesOf(tx, id)).filter(({ scoredFor }) => which === "all" || !scoredFor);
  const playerIds = entries.map(({ playerId }) => playerId);
  const namesOf = await groupsOf(tx, playerIds, bestOf.by);
  for (const entry of entries) entry.scoredFor = namesOf(entry.playerId);
  await saveEntries(tx, id, entries);
}

/**
 * Gives an event between single players a team table, or with a `count` of 0 takes it away. `by` is `club`, `school` or
 * a list of labels, and by default stays as it is. Only a director can, since the table tells everybody who has them.
 */
export function setBestOf(
  services: Services,
  actor: Actor,
  { eventId, count, by }: { readonly eventId: string; readonly count: number; readonly by?: string | undefined },
): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, [...LIVE, "finished"], async (tx, event) => {
    if (isTeamEvent(event.settings)) throw new ClubError("has-team-table", { name: event.name });
    const former = event.settings.bestOf?.by;
    const grouping = by ? await groupingOf(tx, by) : (former ?? "club");
    event.settings = { ...event.settings, bestOf: count > 0 ? { count, by: grouping } : undefined };
    const isOver = event.state === "finished" || playEndedAt(event) !== undefined;
    if (isOver && !isDeepStrictEqual(grouping, former)) await fixBestOf(tx, event, "all");
    await tx.log("event-configured", eventId, { settings: { "team best": `${count} ${by ?? ""}`.trim() } });
    await commitEvent(tx, event, { signUp: false });
    return event;
  });
}
