import { html } from "hono/html";
import { type Markup, text } from "../../markup/document.js";
import { boardWall, type WallGame } from "../../markup/wall.js";
import type { Content } from "./frame.js";
import { gamePath, hasWall, nameOf, type PageData } from "./page-data.js";

/** The latest round's live games, which keep their places when they end, and earlier ones that are still on, as in a cup. */
export function wallGames(page: PageData): WallGame[] {
  const { tournament, boards } = page.event;
  return tournament.rounds.flatMap((round, past) =>
    round.boards.flatMap(({ white, black, whiteResult }, index) => {
      const { gameId: id, isRealTime, table } = boards[past]?.[index] ?? {};
      const href = gamePath(page, past + 1, index + 1);
      const isCurrent = past === tournament.rounds.length - 1 || whiteResult === "pending";
      if (!id || !href || !table || !isRealTime || !isCurrent) return [];
      return { id, href, number: table, white: nameOf(page, white), black: nameOf(page, black) };
    }),
  );
}

/** All boards at a glance, of one section or of several. */
export function boardsPage(page: PageData, parts: readonly PageData[] = [page]): Content | undefined {
  const { say, base } = page;
  if (!hasWall(page.event)) return undefined;
  function wallOf(part: PageData): Markup | false {
    const games = wallGames(part);
    return (
      games.length > 0 && html`${part.section && html`<h3>${text(part.section)}</h3>`}${boardWall(say, games, base)}`
    );
  }
  const title = say("wall.title");
  const main = html`<div class="heading"><div><h2>${title}</h2><p>${say("wall.hint")}</p></div></div>${parts.map(wallOf)}`;
  return { tab: "boards", title, main };
}
