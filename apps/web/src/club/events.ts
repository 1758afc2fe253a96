import type { Arena } from "@rookery/club/arenas";
import type { PublicEvents, PublicListing } from "@rookery/club/pages";
import { roundName } from "@rookery/render/bracket";
import { formatTimeControl } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { html } from "hono/html";
import { arenaListing } from "../arenas/listing.js";
import { type Markup, text } from "../markup/document.js";
import { type ClubContent, type ClubFrame, pageTurns } from "./frame.js";

function whenOf(say: Say, { state, system, round, rounds, start, date, zone: timeZone }: PublicListing): string {
  if (state === "finished") return say.date(date, { dateStyle: "medium", timeZone });
  if (state === "running" && system === "knockout") return roundName(say, round, rounds);
  if (state !== "open" || start === null) return say(`eventPage.${state}`, { round, planned: rounds });
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  return say.date(start, {
    ...day,
    hour: "numeric",
    minute: "2-digit",
    timeZone,
    timeZoneName: "short",
  });
}

/** `figure` stands at the line's end, such as a player's score. */
export function eventItem({ say, base }: ClubFrame, event: PublicListing, figure: string = ""): Markup {
  const { id, name, system, clock } = event;
  const clockText = clock?.kind === "clock" ? formatTimeControl(clock) : clock && say("eventPage.hoursPerMove", clock);
  const terms = [whenOf(say, event), say(`systems.${system}`), clockText].filter(Boolean).join(" · ");
  return html`<li><a href="${base}events/${id}"><span><b>${text(name)}</b> <small>${terms}</small></span>${figure && html`<strong>${figure}</strong>`}</a></li>`;
}

export function eventsView(
  frame: ClubFrame,
  { coming, past, hasMore }: PublicEvents,
  page: number,
  arenas: readonly Arena[],
): ClubContent {
  const { say, base, home } = frame;
  function section(kind: "coming" | "past", events: readonly PublicListing[]): Markup {
    const list = html`<ul class="card links listing">${events.map((event) => eventItem(frame, event))}</ul>`;
    const empty = html`<p class="empty card">${say(`clubPage.${kind}Empty`)}</p>`;
    return html`<section><h3>${say(`clubPage.${kind}`)}</h3>${events.length > 0 ? list : empty}</section>`;
  }
  const turns = pageTurns(frame, page, hasMore, (to) => (to === 1 ? home : `${base}past/${to}`));
  const main = html`${page === 1 && section("coming", coming)}${arenaListing(say, arenas, `${base}../../`)}${section("past", past)}${turns}`;
  return { tab: "events", title: say("clubPage.events"), main };
}
