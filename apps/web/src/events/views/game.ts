import { replay } from "@rookery/notation";
import { isUnfinished, type PlayerId } from "@rookery/tournament";
import { html } from "hono/html";
import type { Markup } from "../../markup/document.js";
import { gameMarkup } from "../../markup/game.js";
import type { Content } from "./frame.js";
import { nameOf, type PageData, playerLink, ratingOf, tableNumber } from "./page-data.js";
import { resultOf } from "./results.js";

export function eventGame(page: PageData, round: number, number: number): Content | undefined {
  const { say } = page;
  const board = page.event.tournament.rounds[round - 1]?.boards[number - 1];
  const moves = page.moves.get(page.event.boards[round - 1]?.[number - 1]?.gameId ?? "");
  if (!board || !moves) return undefined;
  const position = replay(moves);
  const player = (id: PlayerId): Markup =>
    html`<strong>${playerLink(page, id)}</strong><small>${ratingOf(page, id)}</small>`;
  const main = gameMarkup(say, {
    position,
    orientation: "white",
    players: { white: player(board.white), black: player(board.black) },
    turn: isUnfinished(board.whiteResult) ? position.turn : null,
    panel: html`<h2 class="status">${resultOf(say, board) || say("eventPage.inPlay")} <small>${say("eventPage.roundAndBoard", { round: page.event.boards[round - 1]?.[number - 1]?.round ?? round, board: tableNumber(page, round, number) })}</small></h2>`,
  });
  const title = say("web.versus", { white: nameOf(page, board.white), black: nameOf(page, board.black) });
  return { tab: null, title, main };
}
