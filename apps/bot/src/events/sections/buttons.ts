import type { ClubEvent } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../../discord/actions.js";
import { button, menu, type Row } from "../../discord/message.js";

// `event` is the id of any of the sections, except where a member picks theirs.

export const SECTIONS: ActionId<"event"> = actionId("sec-list", "event");
export const PARENT_DESK: ActionId<"event"> = actionId("sec-desk", "event");
export const PICK_DESK: ActionId<never> = actionId("sec-pick-desk");
export const PAIR_ALL: ActionId<"event" | "round"> = actionId("sec-pair", "event", "round");
export const PUBLISH_ALL: ActionId<"event" | "round"> = actionId("sec-publish", "event", "round");
export const FINISH_ALL: ActionId<"event"> = actionId("sec-finish", "event");
export const CANCEL_ALL: ActionId<"event"> = actionId("sec-cancel", "event");
export const OWN_SECTIONS: ActionId<"event" | "player"> = actionId("sec-own", "event", "player");
export const CHOOSE_SECTION: ActionId<"event" | "player"> = actionId("sec-choose", "event", "player");
export const PRIZES: ActionId<"event"> = actionId("ev-prizes", "event");

export function sectionName({ section, name }: ClubEvent): string {
  return section?.name ?? name;
}

export function pairAllButton(
  say: Say,
  event: string,
  round: number,
  style?: Parameters<typeof button>[2],
): APIButtonComponent {
  return button(PAIR_ALL({ event, round }), say("sections.pairAll", { round }), style);
}

/** Two rows of buttons. */
const MOST_BUTTONS = 10;

/** A button for each section, or for many a menu. */
export function sectionPicker(
  sections: readonly ClubEvent[],
  idOf: (event: string) => string,
  asMenu: { readonly id: string; readonly placeholder: string },
): Row {
  if (sections.length <= MOST_BUTTONS) return sections.map((event) => button(idOf(event.id), sectionName(event)));
  const options = sections.map((event) => ({ label: sectionName(event), value: event.id }));
  return [menu(asMenu.id, asMenu.placeholder, options)];
}
