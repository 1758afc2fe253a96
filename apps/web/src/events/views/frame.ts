import type { PublicEvent } from "@rookery/club/pages";
import { roundCount, roundName } from "@rookery/render/bracket";
import { formatTimeControl } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import { countdown } from "../../markup/countdown.js";
import { connectionStatus, type Markup, text } from "../../markup/document.js";
import { CALENDAR_FILE } from "../paths.js";
import { hasWall, type PageData } from "./page-data.js";

const TABS = ["pairings", "standings", "crosstable", "teams", "prizes", "downloads"] as const;

export interface Content {
  readonly tab: (typeof TABS)[number] | "bracket" | "boards" | null;
  readonly title: string;
  readonly main: Markup;
}

export function ariaCurrent(isCurrent: boolean): Markup | false {
  return isCurrent && html` aria-current="page"`;
}

/** Hides the rows that do not match. The script shows it, since it does nothing without one. */
export function searchBox(say: Say): Markup {
  const label = say("eventPage.search");
  return html`<input id="search" type="search" placeholder="${label}" aria-label="${label}" autocomplete="off" data-keep>`;
}

export function noMatchNotice(say: Say): Markup {
  return html`<p id="no-match" class="empty" hidden data-keep>${say("eventPage.noMatch")}</p>`;
}

/** Seen only on the projector and on paper, where a link cannot be tapped. */
export function qrCode(say: Say, base: string): Markup {
  return html`<figure class="qr"><svg viewBox="0 0 1 1" aria-hidden="true"><image href="${base}qr.svg" width="1" height="1"/></svg><figcaption>${say("eventPage.scan")}</figcaption></figure>`;
}

function roundOf(say: Say, { state, bracket, tournament: { rounds, plannedRounds } }: PublicEvent): string {
  if (bracket && state !== "open" && state !== "canceled") {
    const open = bracket.find((tie) => tie.state !== "decided") ?? bracket.at(-1);
    return state === "finished" ? say("bracket.finished") : roundName(say, open?.round ?? 1, roundCount(bracket));
  }
  return say(`eventPage.${state}`, { round: rounds.length, planned: plannedRounds ?? 0 });
}

/** Spectators of live boards are told why nothing moves. */
export function stageOf(say: Say, event: PublicEvent): string {
  const stage = roundOf(say, event);
  const isHeld = (event.parts ?? [event]).every(({ state, paused }) => state !== "running" || paused);
  return isHeld && event.state === "running" && hasWall(event) ? say("wall.paused", { stage }) : stage;
}

/** The script takes the time from the page's socket. A section with rounds left goes on after a shorter one has finished. */
export function roundCountdown({ say, event, base }: PageData): Markup | undefined {
  const all = (event.parts ?? [event]).flatMap((part) => part.countdown ?? []);
  const due = all.find(({ to }) => to !== "end") ?? all[0];
  return due && html`<p data-socket="${base}">${countdown(say, due)}</p>`;
}

function termsOf(say: Say, { tournament, system, clock, start, zone, state }: PublicEvent): string[] {
  const terms = [say("eventPage.playerCount", { count: tournament.players.length }), say(`systems.${system}`)];
  if (clock) terms.push(clock.kind === "clock" ? formatTimeControl(clock) : say("eventPage.hoursPerMove", clock));
  if (start === null || state !== "open") return terms;
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  const hour = { hour: "numeric", minute: "2-digit", timeZone: zone, timeZoneName: "short" } as const;
  return [...terms, say("eventPage.starts", { time: say.date(start, { ...day, ...hour }) })];
}

/** Leads to the same tab of another section, or of them all. */
function sectionSwitch({ say, event: { whole }, address, base }: PageData, tab: Content["tab"]): Markup | false {
  if (!whole) return false;
  const links = [{ name: say("sections.allShort"), address: whole.address }, ...whole.sections].map(
    (each) =>
      html`<a href="${base}../${each.address}/${tab === null || tab === "bracket" || tab === "boards" ? "pairings" : tab}"${ariaCurrent(each.address === address)}>${text(each.name)}</a>`,
  );
  return html`<div class="choices"><nav class="switch" aria-label="${say("sections.title")}">${links}</nav></div>`;
}

export function framed(page: PageData, { tab, main }: Content): Markup {
  const { say, event, base } = page;
  const hasPrizes = (event.parts ?? [event]).some(({ prizeList }) => prizeList);
  const { name, rounds } = event.tournament;
  const cupTabs = [rounds.length > 0 ? "bracket" : "pairings", "crosstable", "teams", "prizes", "downloads"] as const;
  const tabs = (event.bracket && !event.parts ? cupTabs : TABS)
    .filter((path) => path !== "prizes" || hasPrizes)
    .filter(
      (path) =>
        path !== "teams" || (!event.parts && (event.bestOf !== null || (event.teams !== null && rounds.length > 0))),
    )
    .map((path) => {
      const label =
        path === "bracket"
          ? say("bracket.title")
          : say(`eventPage.${path === "pairings" && rounds.length === 0 ? "players" : path}`);
      return html`<a href="${base}${path}"${ariaCurrent(path === tab)}>${label}</a>`;
    });
  const boardsTab =
    hasWall(event) && html`<a href="${base}boards"${ariaCurrent(tab === "boards")}>${say("wall.title")}</a>`;
  const isComing = event.state === "open" && event.start !== null;
  const calendar = isComing && html` · <a href="${base}${CALENDAR_FILE}">${say("eventExport.calendarButton")}</a>`;
  return html`<header>
<p class="stage"><span class="logo"></span>${stageOf(say, event)}${(event.state === "open" || event.state === "running") && connectionStatus(say)}</p>
<h1>${text(name)}</h1>
<p class="terms">${termsOf(say, event).join(" · ")}${calendar}</p>
${event.description && html`<p class="terms">${text(event.description)}</p>`}
${roundCountdown(page)}${qrCode(say, base)}</header>
<nav class="tabs" aria-label="${say("eventPage.tabs")}"><div>${boardsTab}${tabs}</div></nav>
<main>${sectionSwitch(page, tab)}${main}</main>
<footer>${say("eventPage.footer")}</footer>`;
}
