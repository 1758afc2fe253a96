import { parsePrizes } from "@rookery/tiebreak";
import { categoryName, withHalves } from "@rookery/words";
import { describeWinnings, explainAward, money, prizeNotes } from "@rookery/words/prizes";
import { html } from "hono/html";
import { type Markup, text } from "../../markup/document.js";
import type { Content } from "./frame.js";
import { type PageData, playerLink } from "./page-data.js";

function onOffer({ say }: PageData, written: string): Markup {
  const list = parsePrizes(written);
  const items = list.categories.map(({ name, prizes }) => {
    const each = prizes.map(({ cents, trophy }) =>
      [cents > 0 && money(say, list, cents), trophy].filter(Boolean).join(" + "),
    );
    return html`<li><b>${text(name === null ? say("prizes.overall") : categoryName(say, name))}</b> <small>${text(each.join(" · "))}</small></li>`;
  });
  return html`<ul class="card">${items}</ul>`;
}

/** The winners with their arithmetic, or before round 1 what is on offer. */
export function prizeList(page: PageData): Markup {
  const { say } = page;
  const { prizeList: written, prizes: won } = page.event;
  if (!written) return html`<p class="empty card">${say("prizes.noneHere")}</p>`;
  if (!won?.awards.length) return onOffer(page, written);
  const rows = won.awards.map(
    (award) => html`<tr><td class="rank">${award.rank}</td>
<td class="who">${playerLink(page, award.player.id)}${explainAward(say, won, award).map((step) => html`<small class="working">${text(step)}</small>`)}</td>
<td class="number">${withHalves(say, award.points)}</td><td class="points prize">${text(describeWinnings(say, won, award))}</td></tr>`,
  );
  return html`<div class="card"><table>
<thead><tr><th class="rank">${say("table.rank")}</th><th class="who">${say("table.name")}</th><th class="number">${say("table.points")}</th><th class="points">${say("prizes.prize")}</th></tr></thead>
<tbody>${rows}</tbody></table></div>
<div class="notes">${[...(page.event.state === "finished" ? [] : [`${say("prizes.soFar")}.`]), ...prizeNotes(say, won)].map((note) => html`<p>${note}</p>`)}</div>`;
}

export function prizes(page: PageData): Content {
  const { say, event } = page;
  const title = say("prizes.title");
  const isAwarded = event.prizeList && event.prizes?.awards.length;
  const main = html`<div class="heading"><div><h2>${title}</h2></div></div>${prizeList(page)}
${isAwarded ? html`<h3>${say("prizes.offered")}</h3>${onOffer(page, event.prizeList)}` : ""}`;
  return { tab: "prizes", title, main };
}
