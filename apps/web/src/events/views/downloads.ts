import type { PlainKey } from "@rookery/words";
import { html } from "hono/html";
import { type Markup, text } from "../../markup/document.js";
import { FILES, type FileName } from "../paths.js";
import type { Content } from "./frame.js";
import { type PageData, screensOf } from "./page-data.js";

const PURPOSES: Readonly<Record<FileName, PlainKey>> = {
  "standings.csv": "downloadsPage.standingsFile",
  "crosstable.csv": "downloadsPage.crosstableFile",
  "games.pgn": "downloadsPage.gamesFile",
  "event.trf": "downloadsPage.reportFile",
};

/** The files are those of each of the `parts`. */
export function downloads(page: PageData, parts: readonly PageData[] = [page]): Content {
  const { say } = page;
  const item = (path: string, label: string, purpose: PlainKey, { base }: PageData = page): Markup =>
    html`<li><a href="${base}${path}"><b>${label}</b> <small>${say(purpose)}</small></a></li>`;
  const screens = [
    item("projector", say("downloadsPage.automatic"), "downloadsPage.automaticPurpose"),
    ...screensOf(page.event).map((each) =>
      item(`projector/${each}`, say(`downloadsPage.${each}`), `downloadsPage.${each}Purpose`),
    ),
  ];
  const files = parts.map(
    (part) =>
      html`<section><h3>${say("downloadsPage.files")}${part.section && html` · ${text(part.section)}`}</h3><ul class="card links">${FILES.map((name) => item(name, name, PURPOSES[name], part))}</ul></section>`,
  );
  const main = html`<div class="halves">
<section><h3>${say("downloadsPage.projector")}</h3><ul class="card links">${screens}</ul></section>
${files}
</div>
<div class="notes"><p>${say("downloadsPage.printing")}</p></div>`;
  return { tab: "downloads", title: say("downloadsPage.title"), main };
}
