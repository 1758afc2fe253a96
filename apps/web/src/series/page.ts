import type { SeriesEvent, SeriesStandings } from "@rookery/club/series";
import { fileStem } from "@rookery/render/file-name";
import { seriesTableOf, wholeSeriesTable } from "@rookery/render/series-table";
import { cellTexts, plainLine, type Table } from "@rookery/render/table";
import { tableCsv } from "@rookery/render/table-csv";
import { categoryName, markedName, type Say } from "@rookery/words";
import { html } from "hono/html";
import { ariaCurrent, noMatchNotice, searchBox } from "../events/views/frame.js";
import { connectionStatus, htmlPage, type Markup, text } from "../markup/document.js";
import { pack, type Resource } from "../resource.js";

export const SERIES_CSV = "table.csv";

/** Half a year of weekly events. The file has them all. */
const EVENTS_SHOWN = 26;

function tableMarkup(say: Say, table: Table): Markup {
  const classOf = (column: number): string => {
    const { kind = "" } = table.columns[column] ?? {};
    return kind === "name" ? "who" : kind;
  };
  // The search box finds a row by its `.name`.
  const cell = (words: string, column: number): Markup | string =>
    classOf(column) === "who" ? html`<span class="name">${text(words)}</span>` : words;
  const heads = table.columns.map(({ header }, column) => html`<th class="${classOf(column)}">${header}</th>`);
  const rows = cellTexts(table, say.decimalSign).map(
    (cells) =>
      html`<tr>${cells.map((words, column) => html`<td class="${classOf(column)}">${cell(words, column)}</td>`)}</tr>`,
  );
  return html`<table class="standings"><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** The legend of the table's columns, and then the events that do not count, or not yet. */
function eventList(say: Say, { counted, others }: SeriesStandings): Markup[] {
  function item(event: SeriesEvent, number?: number): Markup {
    const { name, state, weight } = event;
    const notes = [
      state !== "finished" && say("series.state", { state }),
      weight !== 1 && say("series.weighted", { weight }),
    ];
    return html`<p>${text(number ? say("common.withColon", { before: number, after: name }) : name)}${notes.map((note) => note && ` · ${note}`)}</p>`;
  }
  const numbered = [...counted.entries()].slice(-EVENTS_SHOWN);
  const since = counted.length > EVENTS_SHOWN ? (numbered[0]?.[1].date ?? 0) : 0;
  const rest = others.filter(({ date }) => date >= since);
  return [...numbered.map(([index, event]) => item(event, index + 1)), ...rest.map((event) => item(event))];
}

/** `path` is what follows the address: nothing, a category's key, or the file. Undefined for any other. */
export function seriesResource(
  say: Say,
  standings: SeriesStandings,
  address: string,
  path: string,
): Resource | undefined {
  const { series, counted, categories } = standings;
  const sheet = { title: series.name, rules: series.rules, events: counted, rows: standings.rows };
  if (path === SERIES_CSV) {
    return {
      ...pack("text/csv", tableCsv(wholeSeriesTable(say, sheet), say.decimalSign)),
      fileName: `${fileStem(series.name)}.csv`,
    };
  }
  const named = categories.map((category) => ({ ...category, name: categoryName(say, category.name) }));
  const tabs = [{ key: "", name: say("series.overall"), rows: standings.rows }, ...named];
  const current = tabs.find(({ key }) => key === path);
  if (!current) return undefined;
  const rows = current.rows.map((row) => ({ ...row, name: markedName(say, row.name, row.mark) }));
  const table = seriesTableOf(say, { ...sheet, rows }, EVENTS_SHOWN);
  const base = `${path ? "../" : ""}${address}`;
  const links = tabs.map(
    ({ key, name }) => html`<a href="${base}${key && `/${key}`}"${ariaCurrent(key === path)}>${text(name)}</a>`,
  );
  const body = html`<header>
<p class="stage"><span class="logo"></span>${say("series.pageStage")}${connectionStatus(say)}</p>
<h1>${text(series.name)}</h1>
<p class="terms">${table.subtitle}</p>
</header>
${categories.length > 0 && html`<nav class="tabs" aria-label="${say("series.categoriesLabel")}"><div>${links}</div></nav>`}
<main><div class="heading"><div><h2>${text(current.name)}</h2></div>${searchBox(say)}</div>
<div class="card wide" tabindex="0" role="region" aria-label="${plainLine(current.name)}">${rows.length > 0 ? tableMarkup(say, table) : html`<p class="empty">${say("series.empty")}</p>`}${noMatchNotice(say)}</div>
<div class="notes">${table.notes.map((note) => html`<p>${note}</p>`)}<p><a href="${base}/${SERIES_CSV}">${say("series.download")}</a></p></div>
<h3>${say("series.eventsTitle")}</h3>
<div class="notes">${eventList(say, standings)}</div></main>
<footer>${say("eventPage.footer")}</footer>`;
  return htmlPage(say, { path: `/s/${address}${path && `/${path}`}`, title: series.name, layout: "event", body });
}
