import type { PublicEvent } from "@rookery/club/pages";
import { html } from "hono/html";
import { type Markup, text } from "../../markup/document.js";
import type { Route } from "../paths.js";
import { boardsPage } from "./boards.js";
import { downloads } from "./downloads.js";
import { type Content, noMatchNotice, searchBox } from "./frame.js";
import { type PageData, preparePages } from "./page-data.js";
import { byBoard, byName, entryTable, roundChoices } from "./pairings.js";
import { prizeList } from "./prizes.js";
import { progressOf } from "./results.js";
import { standingsCard } from "./tables.js";

// The pages of an event in sections: one section below another, and for the hall's door one list of all names.

export interface Whole {
  /** For the frame: the section that is furthest on, under the event's name and with everybody's count. */
  readonly page: PageData;
  readonly parts: readonly PageData[];
}

function stageRank({ state, tournament }: PublicEvent): number {
  return { canceled: 0, open: 1, finished: 2, running: 3 }[state] * 1000 + tournament.rounds.length;
}

/** Undefined unless the address is that of a whole event in sections. */
export function prepareWhole(input: Parameters<typeof preparePages>[0]): ((page: PageData) => Whole) | undefined {
  const { whole, parts } = input.event;
  if (!whole || !parts) return undefined;
  const prepared = parts.map((event) => preparePages({ ...input, event })(""));
  const leading = parts.reduce((best, each) => (stageRank(each) > stageRank(best) ? each : best));
  const players = parts.flatMap(({ tournament }) => tournament.players);
  const event = { ...leading, whole, parts, tournament: { ...leading.tournament, name: whole.name, players } };
  return (page) => ({
    page: { ...page, event },
    parts: prepared.map((part, order) => {
      const { name = "", address = "" } = whole.sections[order] ?? {};
      return { ...part, section: name, base: `${page.base}../${address}/` };
    }),
  });
}

function stacked(
  { page, parts }: Whole,
  title: string,
  path: string,
  show: (part: PageData) => Markup,
  choices?: Markup,
): Markup {
  const blocks = parts.map(
    (part) =>
      html`<section class="part"><h3><a href="${part.base}${path}">${text(part.section ?? "")}</a><span class="on-paper"> · ${text(page.event.tournament.name)} · ${title}</span></h3>${show(part)}</section>`,
  );
  return html`<div class="heading"><div><h2>${title}</h2></div>${searchBox(page.say)}</div>${choices}${blocks}${noMatchNotice(page.say)}`;
}

function hallPairings(whole: Whole, order: "pairings" | "names", wanted: number | null): Content | undefined {
  const { page, parts } = whole;
  const { say } = page;
  const latest = Math.max(...parts.map(({ event }) => event.tournament.rounds.length));
  if (latest === 0 && !wanted) {
    const title = say("eventPage.players");
    return { tab: "pairings", title, main: stacked(whole, title, "pairings", entryTable) };
  }
  if ((wanted ?? 0) > latest) return undefined;
  const title = say("pairingsPage.round", { round: wanted ?? latest });
  const choices = roundChoices(page, order, wanted ?? latest, latest);
  if (order === "names") {
    const main = html`<div class="heading"><div><h2>${title}</h2></div>${searchBox(say)}</div>${choices}
<div class="card">${byName(page, parts, wanted)}${noMatchNotice(say)}</div>`;
    return { tab: "pairings", title, main };
  }
  function boards(part: PageData): Markup {
    const { rounds } = part.event.tournament;
    const number = wanted ?? rounds.length;
    const round = rounds[number - 1];
    if (!round) return html`<p class="empty card">${say("sections.notPairedYet")}</p>`;
    const behind = number !== (wanted ?? latest) && `${say("pairingsPage.round", { round: number })} · `;
    return html`<p class="notes${behind ? "" : " progress"}">${behind}${progressOf(say, round)}</p><div class="card">${byBoard(part, number, round)}</div>`;
  }
  return { tab: "pairings", title, main: stacked(whole, title, "pairings", boards, choices) };
}

function tables(whole: Whole, tab: "standings" | "crosstable"): Content {
  const title = whole.page.say(`eventPage.${tab}`);
  return { tab, title, main: stacked(whole, title, tab, (part) => standingsCard(part, tab)) };
}

/** Undefined for a page that only a section has, such as a player's. */
export function wholeContent(whole: Whole, route: Route): Content | undefined {
  const { page, parts } = whole;
  switch (route.page) {
    case "home":
      if (page.event.state === "finished") return tables(whole, "standings");
      return boardsPage(page, parts) ?? hallPairings(whole, "pairings", null);
    case "boards":
      return boardsPage(page, parts);
    case "pairings":
    case "names":
      return hallPairings(whole, route.page, route.round);
    case "standings":
    case "crosstable":
      return tables(whole, route.page);
    case "prizes": {
      const title = page.say("prizes.title");
      return { tab: "prizes", title, main: stacked(whole, title, "prizes", prizeList) };
    }
    case "downloads":
      return downloads(page, parts);
    default:
      return undefined;
  }
}
