import type { PublicEvent } from "@rookery/club/pages";
import { crosstable } from "@rookery/render/crosstable";
import { standingsTable } from "@rookery/render/standings-table";
import { cellTexts, plainLine, type Table } from "@rookery/render/table";
import type { PlayerId } from "@rookery/tournament";
import { type Say, withHalves } from "@rookery/words";
import { html } from "hono/html";
import type { Markup } from "../../markup/document.js";
import { type Content, noMatchNotice, searchBox } from "./frame.js";
import { gamePath, nameOf, type PageData, playerLink } from "./page-data.js";
import { outcomeClass } from "./results.js";

type Kind = "standings" | "crosstable";

const MEDALS: readonly string[] = ["gold", "silver", "bronze"];

export function tableOf(say: Say, { tournament, standings, ratingChanges }: PublicEvent, kind: Kind): Table {
  return (kind === "standings" ? standingsTable : crosstable)(
    say,
    tournament,
    standings,
    ratingChanges ? { ratingChanges } : {},
  );
}

export function medalOf({ state }: PublicEvent, rank: number): string {
  return (state === "finished" && MEDALS[rank - 1]) || "";
}

function gameCell(page: PageData, player: PlayerId, round: number, words: string): Markup {
  const { outcome = "absent", opponent, board } = page.histories.get(player)?.rounds[round - 1] ?? {};
  const title = page.say(`roundOutcome.${outcome}`, { opponent: opponent ? plainLine(nameOf(page, opponent)) : "" });
  if (!opponent || !board) return html`<td class="game"><span title="${title}">${words}</span></td>`;
  const target = gamePath(page, round, board) ?? `${page.base}players/${opponent}`;
  return html`<td class="game ${outcomeClass(outcome)}"><a href="${target}" title="${title}">${words}</a></td>`;
}

function rowsOf(page: PageData, table: Table): Markup[] {
  const texts = cellTexts(table, page.say.decimalSign);
  const firstGame = table.columns.findIndex(({ kind }) => kind === "game");
  return page.event.standings.rows.map(({ player, rank, points }, index) => {
    const cells = table.columns.map(({ kind }, column) => {
      const words = texts[index]?.[column] ?? "";
      if (kind === "name") return html`<td class="who">${playerLink(page, player.id)}</td>`;
      if (kind === "rank")
        return html`<td class="rank"><span class="${medalOf(page.event, rank)}">${words}</span></td>`;
      if (kind === "game") return gameCell(page, player.id, column - firstGame + 1, words);
      if (kind === "change")
        return html`<td class="change ${{ "+": "win", "-": "loss" }[words.charAt(0)]}">${words}</td>`;
      const isDecisive = table.rows[index]?.decisive === column;
      return html`<td class="${kind}">${isDecisive ? html`<mark>${words}</mark>` : kind === "points" ? withHalves(page.say, points) : words}</td>`;
    });
    return html`<tr>${cells}</tr>`;
  });
}

export function standingsCard(
  page: PageData,
  kind: Kind,
  table: Table = tableOf(page.say, page.event, kind),
  below: Markup | "" = "",
): Markup {
  const { say } = page;
  const title = say(`eventPage.${kind}`);
  const notes = [
    ...(table.rows.some(({ decisive }) => decisive !== undefined) ? [say("eventPage.markedValues")] : []),
    ...table.notes,
    ...page.event.house.map(({ player }) => say("eventPage.housePlayer", { name: plainLine(nameOf(page, player.id)) })),
  ];
  const heads = table.columns.map(
    ({ header, kind }) => html`<th class="${kind === "name" ? "who" : kind}">${header}</th>`,
  );
  return html`<div class="card wide" tabindex="0" role="region" aria-label="${title}"><table class="${kind}"><thead><tr>${heads}</tr></thead><tbody>${rowsOf(page, table)}</tbody></table>${below}</div>
<div class="notes">${notes.map((note) => html`<p>${note}</p>`)}</div>`;
}

export function standings(page: PageData, kind: Kind): Content {
  const { say } = page;
  const table = tableOf(say, page.event, kind);
  const title = say(`eventPage.${kind}`);
  const main = html`<div class="heading"><div><h2>${title}</h2><p>${table.subtitle}</p></div>${searchBox(say)}</div>
${standingsCard(page, kind, table, noMatchNotice(say))}`;
  return { tab: kind, title, main };
}
