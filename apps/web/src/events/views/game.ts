import { replay } from "@rookery/notation";
import { roundCount, tieName } from "@rookery/render/bracket";
import { isUnfinished, type PlayerId } from "@rookery/tournament";
import { html } from "hono/html";
import { liveBoard } from "../../board/view.js";
import type { Markup } from "../../markup/document.js";
import { gameMarkup } from "../../markup/game.js";
import type { Content } from "./frame.js";
import { followedGame, nameOf, type PageData, playerLink, ratingOf, tableNumber } from "./page-data.js";
import { resultOf } from "./results.js";

export function eventGame(page: PageData, round: number, number: number): Content | undefined {
  const { say } = page;
  const board = page.event.tournament.rounds[round - 1]?.boards[number - 1];
  const moves = page.moves.get(page.event.boards[round - 1]?.[number - 1]?.gameId ?? "");
  if (!board) return undefined;
  const title = say("web.versus", { white: nameOf(page, board.white), black: nameOf(page, board.black) });
  // When the result comes, the script keeps the board that it has. So both pages wrap theirs alike.
  const followed = followedGame(page.event, round, number);
  if (followed)
    return {
      tab: null,
      title,
      main: html`<div data-game="${followed}" data-socket="${page.base}">${liveBoard(say)}</div>`,
    };
  if (!moves) return undefined;
  const position = replay(moves);
  const player = (id: PlayerId): Markup =>
    html`<strong>${playerLink(page, id)}</strong><small>${ratingOf(page, id)}</small>`;
  const main = gameMarkup(say, {
    position,
    orientation: "white",
    players: { white: player(board.white), black: player(board.black) },
    turn: isUnfinished(board.whiteResult) ? position.turn : null,
    panel: html`<h2 class="status">${resultOf(say, board) || say("eventPage.inPlay")} <small>${say("eventPage.roundAndBoard", { roundName: roundOf(page, round, number, board.white), board: tableNumber(page, round, number) })}</small></h2>`,
  });
  return { tab: null, title, main: html`<div>${main}</div>` };
}

/** In a cup, a round of the event may take several of the tournament's. */
function roundOf({ say, event: { boards, bracket } }: PageData, round: number, number: number, white: string): string {
  const own = boards[round - 1]?.[number - 1]?.round ?? round;
  const tie = bracket?.find((each) => each.round === own && each.sides.includes(white));
  return bracket && tie ? tieName(say, tie, roundCount(bracket)) : say("pairingsPage.round", { round: own });
}
