import type { Arena } from "@rookery/club/arenas";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../discord/actions.js";
import type { Bot } from "../discord/context.js";
import { button, linkButton } from "../discord/message.js";

export const JOIN: ActionId<"arena"> = actionId("arena-join", "arena");
export const PAUSE: ActionId<"arena"> = actionId("arena-pause", "arena");
export const TABLE: ActionId<"arena" | "page"> = actionId("arena-table", "arena", "page");
export const ARENA_DESK: ActionId<"arena"> = actionId("arena-desk", "arena");

export function joinButton(say: Say, { id, state }: Arena): APIButtonComponent {
  return button(JOIN({ arena: id }), say(state === "open" ? "arena.joinButton" : "arena.playButton"), "success");
}

export function pauseButton(say: Say, { id, state }: Arena): APIButtonComponent {
  return button(PAUSE({ arena: id }), say(state === "open" ? "arena.leaveButton" : "arena.pauseButton"));
}

export function arenaPageButtons({ publicUrl, say }: Bot, { address }: Arena): APIButtonComponent[] {
  return publicUrl && address ? [linkButton(`${publicUrl}/a/${address}`, say("pageLinks.liveButton"))] : [];
}
