import type { Series } from "@rookery/club/series";
import { categoryName } from "@rookery/words";
import { html } from "hono/html";
import { text } from "../markup/document.js";
import type { ClubContent, ClubFrame } from "./frame.js";

/** Each leads to its own page. One whose page is turned off is left out. */
export function seriesView({ say, base }: ClubFrame, all: readonly Series[]): ClubContent {
  const items = all.flatMap(({ name, address, categories }) =>
    address
      ? html`<li><a href="${base}../../s/${address}"><span><b>${text(name)}</b> <small>${text(categories.map((each) => categoryName(say, each)).join(" · "))}</small></span></a></li>`
      : [],
  );
  const list = html`<ul class="card links listing">${items}</ul>`;
  const main = items.length > 0 ? list : html`<p class="empty card">${say("clubPage.noSeries")}</p>`;
  return { tab: "series", title: say("clubPage.series"), main };
}
