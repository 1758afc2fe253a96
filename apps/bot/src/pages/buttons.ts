import { issuePlayerLink, type LobbyKey, pageAddress } from "@rookery/club/pages";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../discord/actions.js";
import type { Bot, Context, InClub } from "../discord/context.js";
import { button, linkButton } from "../discord/message.js";

// Each of these gives one button for another subject's message, or none where members cannot reach the web app.

export const WEB_BOARD: ActionId<"game"> = actionId("game-web", "game");
export const DIRECTOR_PAGE: ActionId<"event"> = actionId("page-director", "event");
export const PAGE_PANEL: ActionId<"event"> = actionId("page-panel", "event");

export function webBoardButtons({ publicUrl, say }: Bot, gameId: string): APIButtonComponent[] {
  return publicUrl ? [button(WEB_BOARD({ game: gameId }), say("pageLinks.boardButton"))] : [];
}

/** For a game with a running clock, which is played nowhere else. */
export function playButtons({ publicUrl, say }: Bot, gameId: string): APIButtonComponent[] {
  return publicUrl ? [button(WEB_BOARD({ game: gameId }), say("game.playButton"), "success")] : [];
}

/** Only for a private answer. */
export function boardLinkButton({ publicUrl, say }: Bot, token: string): APIButtonComponent {
  return linkButton(`${publicUrl}/b/${token}`, say("pageLinks.openBoardButton"));
}

/** Only for a private answer: the member's own page of a live competition, on which each of their games opens. */
export async function playerPageButtons(
  { services, actor, publicUrl, say }: Context,
  key: LobbyKey,
): Promise<APIButtonComponent[]> {
  const token = publicUrl && (await issuePlayerLink(services, actor, key));
  return token ? [linkButton(`${publicUrl}/p/${token}`, say("pageLinks.openBoardButton"))] : [];
}

export function pagePanelButtons({ publicUrl, say }: Bot, eventId: string): APIButtonComponent[] {
  return publicUrl ? [button(PAGE_PANEL({ event: eventId }), say("pageLinks.panelButton"))] : [];
}

export function directorPageButtons({ publicUrl, say }: Bot, eventId: string): APIButtonComponent[] {
  return publicUrl ? [button(DIRECTOR_PAGE({ event: eventId }), say("pageLinks.directorButton"))] : [];
}

export async function livePageButtons(bot: InClub, eventId: string): Promise<APIButtonComponent[]> {
  const address = bot.publicUrl && (await pageAddress(bot.services, bot.scope, eventId));
  return address ? [linkButton(`${bot.publicUrl}/e/${address}`, bot.say("pageLinks.liveButton"))] : [];
}
