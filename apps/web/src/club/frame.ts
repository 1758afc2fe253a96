import type { ClubPageKey } from "@rookery/club/pages";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import { ariaCurrent } from "../events/views/frame.js";
import { htmlPage, type Markup, text } from "../markup/document.js";
import type { Resource } from "../resource.js";

const TABS = ["events", "series", "ratings"] as const;

/** What every page of a club is written with. */
export interface ClubFrame {
  readonly say: Say;
  readonly key: ClubPageKey;
  readonly path: string;
  /** The relative link to which another page's path is added, and the one to the first page. */
  readonly base: string;
  readonly home: string;
}

export interface ClubContent {
  readonly tab: (typeof TABS)[number] | null;
  readonly title: string;
  readonly main: Markup;
}

export function historyLink({ base }: ClubFrame, playerId: string, name: string): Markup {
  return html`<a class="name" href="${base}players/${playerId}">${text(name)}</a>`;
}

/** Links to the pages before and after this one, of a list that runs back in time. */
export function pageTurns(
  { say }: ClubFrame,
  page: number,
  hasMore: boolean,
  linkTo: (page: number) => string,
): Markup {
  const later = page > 1 && html`<a href="${linkTo(page - 1)}">${say("clubPage.later")}</a>`;
  const earlier = hasMore && html`<a href="${linkTo(page + 1)}">${say("clubPage.earlier")}</a>`;
  return html`<div class="choices turns"><nav class="switch">${later}${earlier}</nav></div>`;
}

export function framedClubPage({ say, key, path, base, home }: ClubFrame, { tab, title, main }: ClubContent): Resource {
  const name = key.title || say("clubPage.kind");
  const tabs = TABS.map(
    (each) =>
      html`<a href="${each === "events" ? home : base + each}"${ariaCurrent(each === tab)}>${say(`clubPage.${each}`)}</a>`,
  );
  const body = html`<header><p class="stage"><span class="logo"></span>${say("clubPage.kind")}</p><h1>${text(name)}</h1></header>
<nav class="tabs" aria-label="${say("clubPage.tabs")}"><div>${tabs}</div></nav>
<main>${main}</main>
<footer>${say("eventPage.footer")}</footer>`;
  return htmlPage(say, { path, title: `${title} · ${name}`, layout: "club", body });
}
