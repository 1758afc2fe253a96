import { isUnfinished, type Outcome, type PlayerId, type Round } from "@rookery/tournament";
import { scoreValues } from "@rookery/words";
import { html } from "hono/html";
import { colorDisc, type Markup } from "../../markup/document.js";
import { ariaCurrent, type Content, noMatchNotice, searchBox } from "./frame.js";
import { gamePath, inNameOrder, type PageData, playerLink, ratingOf, type Seated, tableNumber } from "./page-data.js";
import { outcomeClass, ownOutcomeOf, progressOf, resultOf } from "./results.js";

function entrant(page: PageData, player: PlayerId, round: number): Markup {
  const { say } = page;
  const points = page.histories.get(player)?.rounds[round - 1]?.pairingScoreBefore ?? 0;
  const before = round > 1 ? ` · ${say("pairingsPage.points", scoreValues(points))}` : "";
  return html`${playerLink(page, player)} <small>${ratingOf(page, player)}${before}</small>`;
}

function resultCell(page: PageData, round: number, number: number, outcome: Outcome, result: Markup | string): Markup {
  const { say } = page;
  const game = gamePath(page, round, number);
  const link = game && html`<a href="${game}">${result || say("pairingsPage.watch")}</a>`;
  const shown =
    link ?? (result ? html`<span>${result}</span>` : html`<span data-empty="${say("pairingsPage.versus")}"></span>`);
  return html`<td class="result ${isUnfinished(outcome) && "open"}">${shown}</td>`;
}

export function byBoard(page: PageData, number: number, { boards, byes }: Round): Markup {
  const { say } = page;
  const games = boards.map(
    (board, index) => html`<tr><td class="rank">${tableNumber(page, number, index + 1)}</td>
<td class="who left ${outcomeClass(board.whiteResult)}">${entrant(page, board.white, number)}</td>
${resultCell(page, number, index + 1, board.whiteResult, resultOf(say, board))}
<td class="who ${outcomeClass(board.blackResult)}">${entrant(page, board.black, number)}</td></tr>`,
  );
  const rests = byes.map(
    ({ player, kind }) =>
      html`<tr><td></td><td class="who left">${entrant(page, player, number)}</td><td></td><td class="rest">${ownOutcomeOf(say, kind)}</td></tr>`,
  );
  return html`<table class="boards">
<thead><tr><th class="rank"><abbr title="${say("table.board")}">${say("pairingsPage.boardAbbreviation")}</abbr></th><th class="who left">${say("table.white")}</th><th class="result">${say("pairingsPage.result")}</th><th class="who">${say("table.black")}</th></tr></thead>
<tbody>${games}${rests}</tbody></table>`;
}

/** One list for all these sections. */
export function byName({ say }: PageData, parts: readonly PageData[], wanted: number | null): Markup {
  function seat({ page, round: number, history: { rounds } }: Seated): Markup {
    const { board, color, opponent, outcome = "absent" } = rounds[number - 1] ?? {};
    if (!board || !color || !opponent)
      return html`<td></td><td class="rest" colspan="2">${ownOutcomeOf(say, outcome)}</td>`;
    return html`<td class="place"><b>${tableNumber(page, number, board)}</b> ${colorDisc(say, color)}</td>
<td class="opponent">${playerLink(page, opponent)}</td>${resultCell(page, number, board, outcome, ownOutcomeOf(say, outcome))}`;
  }
  const rows = inNameOrder(parts, wanted).map((seated) => {
    const { page, round, history } = seated;
    return html`<tr><td class="who ${outcomeClass(history.rounds[round - 1]?.outcome ?? "absent")}">${playerLink(page, history.player.id)}</td>${seat(seated)}</tr>`;
  });
  return html`<table class="names">
<thead><tr><th class="who">${say("table.name")}</th><th class="place">${say("table.board")}</th><th class="opponent">${say("pairingsPage.opponent")}</th><th class="result">${say("pairingsPage.result")}</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}

export function roundChoices(page: PageData, order: "pairings" | "names", number: number, latest: number): Markup {
  const { say } = page;
  // The latest round's link has no number, so that its page moves on with the event.
  const path = (list: string, to: number): string => `${page.base}${list}${to === latest ? "" : `/${to}`}`;
  const steps = Array.from(
    { length: latest },
    (_, index) =>
      html`<a href="${path(order, index + 1)}" aria-label="${say("pairingsPage.round", { round: index + 1 })}"${ariaCurrent(index + 1 === number)}>${index + 1}</a>`,
  );
  return html`<div class="choices"><nav class="switch" aria-label="${say("pairingsPage.order")}"><a href="${path("pairings", number)}"${ariaCurrent(order === "pairings")}>${say("pairingsPage.byBoard")}</a><a href="${path("names", number)}"${ariaCurrent(order === "names")}>${say("pairingsPage.byName")}</a></nav>
<nav class="switch" aria-label="${say("pairingsPage.rounds")}">${latest > 1 && steps}</nav></div>`;
}

export function pairings(page: PageData, order: "pairings" | "names", number: number): Content | undefined {
  const { say } = page;
  const { rounds } = page.event.tournament;
  const round = rounds[number - 1];
  if (!round) return undefined;
  const title = say("pairingsPage.round", { round: number });
  const main = html`<div class="heading"><div><h2>${title}</h2>
<p class="progress">${progressOf(say, round)}</p></div>${searchBox(say)}</div>
${roundChoices(page, order, number, rounds.length)}
<div class="card">${order === "pairings" ? byBoard(page, number, round) : byName(page, [page], number)}${noMatchNotice(say)}</div>`;
  return { tab: "pairings", title, main };
}

export function entryTable(page: PageData): Markup {
  const { say } = page;
  const rows = page.event.tournament.players.map(
    ({ id, startNumber }) =>
      html`<tr><td class="rank">${startNumber}</td><td class="who">${playerLink(page, id)}</td><td class="number">${ratingOf(page, id)}</td></tr>`,
  );
  if (rows.length === 0) return html`<p class="empty card">${say("pairingsPage.noEntries")}</p>`;
  return html`<div class="card"><table>
<thead><tr><th class="rank">${say("table.number")}</th><th class="who">${say("table.name")}</th><th class="number">${say("table.rating")}</th></tr></thead>
<tbody>${rows}</tbody></table>${page.section === undefined && noMatchNotice(say)}</div>`;
}

/** Stands in for the pairings until there are some. */
export function entryList(page: PageData): Content {
  const { say } = page;
  const main = html`<div class="heading"><div><h2>${say("eventPage.players")}</h2><p>${say("pairingsPage.beforeRoundOne")}</p></div>${searchBox(say)}</div>
${entryTable(page)}`;
  return { tab: "pairings", title: say("eventPage.players"), main };
}
