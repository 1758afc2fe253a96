import type { ResultCode } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import { ariaCurrent } from "../events/views/frame.js";
import { connectionStatus, htmlPage, type Markup, text } from "../markup/document.js";
import type { Resource } from "../resource.js";
import type { Row, Sheet } from "./sheets.js";

/** The results in a board's menu, each with the sign that its narrow box has room for. */
const RARE_RESULTS = {
  "*": "⋯",
  "+-": "+−",
  "-+": "−+",
  "--": "−−",
  postponed: "→",
  "==": "==",
  "1-0u": "1-0",
  "0-1u": "0-1",
  "1/2u": "½-½",
  "0-0": "0-0",
  "1/2-0": "½-0",
  "0-1/2": "0-½",
} as const satisfies Partial<Record<ResultCode, string>>;

function choice(row: Row, value: string, label: Markup | string, spoken: string): Markup {
  return html`<button type="button" value="${value}" aria-label="${spoken}" aria-pressed="${String(row.value === value)}"><span>${label}</span></button>`;
}

function boardRow(say: Say, row: Row): Markup {
  const { table = 0, names } = row;
  const [white = "", black = ""] = names;
  const wins = (name: string): string => say("directorPage.wins", { table, name });
  const options = (Object.keys(RARE_RESULTS) as (keyof typeof RARE_RESULTS)[]).map(
    (code) => html`<option value="${code}">${say(`scoreChoices.${code}`)}</option>`,
  );
  return html`<li data-row="${row.id}"><b>${table}</b>${choice(row, "1-0", text(white), wins(white))}${choice(row, "1/2", "½", say("directorPage.draw", { table }))}${choice(row, "0-1", text(black), wins(black))}<label><span>⋯</span><select aria-label="${say("directorPage.otherResult", { table })}">${options}</select></label></li>`;
}

function playerRow(say: Say, row: Row): Markup {
  const [name = ""] = row.names;
  const buttons = (["here", "away"] as const).map((value) =>
    choice(row, value, say(`directorPage.${value}`), say(`directorPage.${value}Spoken`, { name })),
  );
  return html`<li data-row="${row.id}"><span>${text(name)}</span>${buttons}</li>`;
}

/** For a night to which few of the players come: it is quicker to tick those. */
function clearButton(say: Say, { tab, rounds }: Sheet): Markup | false {
  return (
    tab === "register" &&
    rounds > 0 &&
    html`<button id="clear" type="button" value="everybody.${rounds + 1}" data-question="${say("directorPage.clearQuestion")}">${say("directorPage.clear")}</button>`
  );
}

function roundLinks(say: Say, base: string, { tab, round, rounds }: Sheet): Markup | false {
  // The latest round's link has no number, so that its page moves on with the event.
  const links = Array.from({ length: rounds }, (_, index) => index + 1).map(
    (each) =>
      html`<a href="${base}results${each === rounds ? "" : `/${each}`}" aria-label="${say("pairingsPage.round", { round: each })}"${ariaCurrent(each === round)}>${each}</a>`,
  );
  return (
    tab === "results" &&
    rounds > 1 &&
    html`<div class="choices"><nav class="switch" aria-label="${say("pairingsPage.rounds")}">${links}</nav></div>`
  );
}

/** Everything that is seen has `data-keep`, so no update moves it. Only the hidden state is replaced. */
export function directorPage(say: Say, path: string, sheet: Sheet): Resource {
  const { tab, name, groups, state } = sheet;
  const base = "../".repeat(path.split("/").length - 4);
  const tabs = (["register", "results"] as const).map(
    (each) => html`<a href="${base}${each}"${ariaCurrent(each === tab)}>${say(`directorPage.${each}`)}</a>`,
  );
  const lists = groups.map(
    ({ heading, rows, layout }) =>
      html`<h3 data-group="${layout}">${text(heading)}</h3><ol class="rows ${tab}" data-group="${layout}">${rows.map((row) => (tab === "results" ? boardRow : playerRow)(say, row))}</ol>`,
  );
  const content =
    groups.length > 0
      ? html`<p class="terms">${say(`directorPage.${tab}HowTo`, { isFirst: sheet.rounds === 0 })}</p>${clearButton(say, sheet)}${lists}`
      : html`<p class="empty card">${say(`directorPage.${tab}Empty`)}</p>`;
  const words = { notSent: say("directorPage.notSent") };
  const body = html`<header data-keep><p class="stage"><span class="logo"></span>${say("directorPage.title")}${connectionStatus(say)}</p><h1>${text(name)}</h1></header>
<nav class="tabs" data-keep><div>${tabs}</div></nav>
<main data-keep data-layout="${state.layout}" data-signs="${JSON.stringify(RARE_RESULTS)}">${roundLinks(say, base, sheet)}<noscript><p class="empty card">${say("directorPage.needsScript")}</p></noscript>${content}</main>
<footer data-keep data-words="${JSON.stringify(words)}"><p id="status" role="status">${state.progress}</p><a id="changed" href="">${say("directorPage.changed")}</a></footer>
<div id="state" hidden>${JSON.stringify(state)}</div>`;
  return htmlPage(say, { path, title: `${say(`directorPage.${tab}`)} · ${name}`, layout: "director", body });
}
