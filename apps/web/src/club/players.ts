import type { PublicLeaderboard, PublicPlayer, PublicRatingHistory } from "@rookery/club/pages";
import { RATING_LISTS } from "@rookery/club/ratings";
import { type Say, scoreValues } from "@rookery/words";
import { html } from "hono/html";
import { ariaCurrent, noMatchNotice, searchBox } from "../events/views/frame.js";
import { type Markup, text } from "../markup/document.js";
import { eventItem } from "./events.js";
import { type ClubContent, type ClubFrame, historyLink, pageTurns } from "./frame.js";

/** A phone's chart has room for no more. */
const MOST_POINTS = 200;
/** In rating points, so that a small change does not fill the chart. */
const LEAST_SPAN = 80;

export function leaderboardView(frame: ClubFrame, { list, rows }: PublicLeaderboard): ClubContent {
  const { say, base } = frame;
  const lists = RATING_LISTS.map(
    (each) => html`<a href="${base}ratings/${each}"${ariaCurrent(each === list)}>${say(`clubPage.${each}`)}</a>`,
  );
  const lines = rows.map(
    (row) =>
      html`<tr><td class="rank">${row.rank}</td><td class="who">${historyLink(frame, row.playerId, row.name)}</td><td class="points">${say("clubPage.rating", row)}</td></tr>`,
  );
  const table = html`<div class="card"><table>
<thead><tr><th class="rank">#</th><th class="who">${say("table.name")}</th><th class="points">${say("table.rating")}</th></tr></thead>
<tbody>${lines}</tbody></table>${noMatchNotice(say)}</div>
<div class="notes"><p>${rows.some(({ provisional }) => provisional) && say("clubPage.provisional")}</p></div>`;
  const main = html`<div class="heading"><nav class="switch">${lists}</nav>${searchBox(say)}</div>
${rows.length > 0 ? table : html`<p class="empty card">${say("clubPage.noRatings")}</p>`}`;
  return { tab: "ratings", title: say("clubPage.ratings"), main };
}

function courseChart(say: Say, course: readonly number[]): Markup {
  const low = course.reduce((least, rating) => Math.min(least, rating));
  const high = course.reduce((most, rating) => Math.max(most, rating));
  const span = Math.max(LEAST_SPAN, high - low);
  const step = Math.ceil(course.length / MOST_POINTS);
  const points = course.flatMap((rating, index) =>
    index % step === 0 || index === course.length - 1 ? `${index},${high - rating}` : [],
  );
  return html`<svg viewBox="0 ${(high - low - span) / 2} ${course.length - 1} ${span}" preserveAspectRatio="none" aria-hidden="true"><polyline points="${points.join(" ")}"/></svg>
<small>${say("clubPage.range", { low: String(low), high: String(high) })}</small>`;
}

function ratingCard(say: Say, history: PublicRatingHistory): Markup {
  const { list, course } = history;
  return html`<div class="card course"><dt>${say(`clubPage.${list}`)}</dt><dd>${say("clubPage.rating", history)}</dd>
${course.length > 1 && html`<small>${say("clubPage.games", history)}</small>${courseChart(say, course)}`}</div>`;
}

export function playerView(frame: ClubFrame, id: string, player: PublicPlayer, page: number): ClubContent {
  const { say, base } = frame;
  const { name, ratings, events, hasMore } = player;
  const items = events.map((event) => eventItem(frame, event, say("clubPage.score", { ...scoreValues(event.points) })));
  const list = html`<ul class="card links listing">${items}</ul>`;
  const main = html`<div class="heading"><h2>${text(name)}</h2></div>
<dl class="figures">${ratings.map((history) => ratingCard(say, history))}</dl>
<h3>${say("clubPage.events")}</h3>${events.length > 0 ? list : html`<p class="empty card">${say("clubPage.noEvents")}</p>`}
${pageTurns(frame, page, hasMore, (to) => `${base}players/${id}${to === 1 ? "" : `/${to}`}`)}`;
  return { tab: null, title: name, main };
}
