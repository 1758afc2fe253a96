import type { Lobby } from "@rookery/club/pages";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import type { Markup } from "./document.js";

/** The script fills it in, by the time that the page's socket tells. */
export function countdown(say: Say, { to, at }: NonNullable<Lobby["countdown"]>): Markup {
  const words = JSON.stringify({ [to]: say(`lobbyScript.${to}`, { time: "{time}" }), due: say("lobbyScript.due") });
  return html`<time id="countdown" role="timer" data-to="${to}" data-at="${at}" data-words="${words}"></time>`;
}
