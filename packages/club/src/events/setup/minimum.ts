import type { Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { isAvailable } from "../model/event.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { callOff } from "./ending.js";

/** A director who has paused the event, or paired round 1, has decided that it goes ahead. */
async function judgeField(tx: Change, eventId: string): Promise<void> {
  const event = await loadEvent(tx, eventId);
  const { minimum, start } = event.settings;
  if (!minimum || start === null || start > tx.now || event.state !== "open" || event.paused || event.draft) return;
  const players = (await entriesOf(tx, eventId)).filter((entry) => isAvailable(event, entry) && !entry.house).length;
  if (players >= minimum) return;
  await callOff(tx, event, { kind: "too-few", players, minimum });
}

/** At the planned start. With check-in, the field is those who have checked in. */
export async function callOffIfShort(
  services: Services,
  scope: Scope,
  { eventId }: { eventId: string },
): Promise<void> {
  await change(services, scope, (tx) => judgeField(tx, eventId));
}
