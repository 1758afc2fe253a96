import type { BracketTie } from "@rookery/pairing";
import { ClubError } from "../../errors.js";
import type { Scope, Services } from "../../services.js";
import { eventFormat } from "../formats/index.js";
import { getWholeEvent, type WholeEvent } from "./snapshot.js";

export interface Cup extends WholeEvent {
  /** Before the start, as the field would be seeded now. Empty if it is yet to be drawn, or fewer than two have joined. */
  readonly bracket: readonly BracketTie[];
}

export async function getCup(services: Services, scope: Scope, eventId: string): Promise<Cup> {
  const whole = await getWholeEvent(services, scope, eventId);
  const bracket = eventFormat(whole.event.settings).bracket?.(whole);
  if (!bracket) throw new ClubError("not-a-cup", { name: whole.event.name });
  return { ...whole, bracket };
}
