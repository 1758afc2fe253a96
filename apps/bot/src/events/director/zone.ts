import type { ClubEvent } from "@rookery/club/events";
import { type Say, typistOf } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../../discord/actions.js";
import { button, type TextField } from "../../discord/message.js";
import { excerpt } from "../../discord/text.js";

// The question that is asked, once for a club, when an hour is typed and no time zone is known.

export const ASK_EVENT_ZONE: ActionId<"event"> = actionId("ev-club-zone", "event");
export const SAVE_EVENT_ZONE: ActionId<"event"> = actionId("ev-club-zone-save", "event");

/** The start in words, while it cannot be set. */
export function waitingStart(say: Say, { state, zoneUnknown }: ClubEvent): string | undefined {
  const start = state === "open" ? zoneUnknown?.start : undefined;
  return start && typistOf(say.locale).ownTime(start.typed);
}

export function zoneQuestion(say: Say, event: ClubEvent): string | undefined {
  const typed = waitingStart(say, event);
  return typed && say("eventSetup.zoneNeeded", { typed: excerpt(typed) });
}

export function zoneButton(say: Say, id: string): APIButtonComponent {
  return button(id, say("eventSetup.zoneButton"), "primary");
}

export function zoneButtons(say: Say, event: ClubEvent): APIButtonComponent[] {
  return waitingStart(say, event) ? [zoneButton(say, ASK_EVENT_ZONE({ event: event.id }))] : [];
}

export function clubZoneField(say: Say): TextField {
  return { id: "zone", label: say("eventSetup.zoneLabel"), description: say("settingHints.zone") };
}
