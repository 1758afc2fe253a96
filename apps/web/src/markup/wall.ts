import { plainLine } from "@rookery/render/table";
import type { Color } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import { type Markup, text } from "./document.js";

/** The players' names, and what is known of their game. */
export interface WallGame extends Readonly<Record<Color, string>> {
  readonly id: string;
  /** Where a tap leads. */
  readonly href: string;
  /** Its board's number, if it has one. */
  readonly number?: number;
}

/**
 * Small boards with their clocks, and never an evaluation. The script fills them in over the socket of the page at
 * `socketBase`, a relative link such as `../`. A page may hold several walls.
 */
export function boardWall(say: Say, games: readonly WallGame[], socketBase: string): Markup {
  function glance(game: WallGame): Markup {
    const label = say("wall.game", { white: plainLine(game.white), black: plainLine(game.black) });
    const number = game.number !== undefined && html`<b>${game.number}</b>`;
    const seat = (side: Color): Markup =>
      html`<span class="glance-seat">${side === "white" && number}${text(game[side])}<time data-side="${side}" data-keep></time></span>`;
    // With its id, a board that gives way to another is replaced whole.
    return html`<a class="glance" id="glance-${game.id}" data-glance="${game.id}" href="${game.href}" aria-label="${label}">${seat("black")}<span class="mini" data-keep></span>${seat("white")}</a>`;
  }
  const words = { hoursLeft: say("webScript.hoursLeft", { hours: "{hours}", minutes: "{minutes}" }) };
  return html`<div class="wall" data-socket="${socketBase}" data-words="${JSON.stringify(words)}">${games.map(glance)}</div>`;
}
