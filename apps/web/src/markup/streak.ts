import type { Say } from "@rookery/words";
import { html } from "hono/html";
import type { Markup } from "./document.js";

/** Stands before the points of a player whose next game counts double. */
export function streakMark(say: Say): Markup {
  return html`<mark class="streak" role="img" aria-label="${say("arenaPage.onStreak")}">×2</mark> `;
}
