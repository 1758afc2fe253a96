import { type StandingsRow, tiebreakInfo } from "@rookery/tiebreak";
import { isUnfinished, type PlayerId, type RoundRecord } from "@rookery/tournament";
import { type NameOf, withHalves } from "@rookery/words";
import { pairingFigures, tellPairing } from "@rookery/words/pairing";
import { explainPlace, tiebreakName } from "@rookery/words/tiebreaks";
import { html } from "hono/html";
import { colorDisc, isolated, type Markup, text, withMarkup } from "../../markup/document.js";
import { tiesOfPlayer } from "./bracket.js";
import type { Content } from "./frame.js";
import { gamePath, nameOf, type PageData, playerLink, ratingOf, tableNumber } from "./page-data.js";
import { outcomeClass, ownOutcomeOf } from "./results.js";
import { teamPairingStory, teamPlaceStory } from "./teams.js";

/** Explanations have no markup: an empty line parts paragraphs, and an indented one is arithmetic. */
function prose(lines: readonly string[]): Markup {
  const marked = lines.map((line) =>
    line === "" ? html`<hr>` : html`<p class="${line.startsWith(" ") && "term"}">${line.trim()}</p>`,
  );
  return html`<div class="prose">${marked}</div>`;
}

function namesInProse(page: PageData): NameOf {
  return (player) => isolated(nameOf(page, player));
}

function pairingReason(page: PageData, player: PlayerId, { round, opponent, outcome }: RoundRecord): Markup | string {
  const { say, event } = page;
  if (!opponent && outcome !== "pairing-bye") return "";
  if (event.teams)
    return html`<details><summary>${say("playerPage.whyPairing")}</summary>${prose(teamPairingStory(say, event.teams, player, round))}</details>`;
  const stored = page.reasons.find((reason) => reason.player === player && reason.round === round);
  const explanation = stored && JSON.parse(stored.explanation);
  const options = { system: event.tournament.system, nameOf: namesInProse(page) };
  const story = explanation ? tellPairing(say, explanation, options) : [say("playerPage.pairedByDirector")];
  const figures = explanation ? pairingFigures(say, explanation, options) : [];
  const more =
    figures.length > 0
      ? html`<details><summary>${say("playerPage.showFigures")}</summary>${prose(figures)}</details>`
      : "";
  return html`<details><summary>${say(opponent ? "playerPage.whyPairing" : "playerPage.whyBye")}</summary>${prose(story)}${more}</details>`;
}

function roundSummary(page: PageData, { round, outcome, opponent, color, board }: RoundRecord): Markup {
  const { say } = page;
  if (!opponent || !color || !board) return html`<p class="rest">${ownOutcomeOf(say, outcome)}</p>`;
  const key = outcome === "pending" ? "playerPage.playing" : (`roundOutcome.${outcome}` as const);
  const game = gamePath(page, round, board);
  return html`<p>${colorDisc(say, color)} ${withMarkup(playerLink(page, opponent), (link) => say(key, { opponent: link }))}
<small>${ratingOf(page, opponent)} · ${say("playerPage.board", { board: tableNumber(page, round, board) })}${game && html` · <a href="${game}">${say("playerPage.seeGame")}</a>`}</small></p>`;
}

function roundItem(page: PageData, player: PlayerId, record: RoundRecord): Markup {
  const { round, outcome, points } = record;
  return html`<li><span class="round">${page.say("table.round", { round })}</span>${roundSummary(page, record)}<b class="earned ${outcomeClass(outcome)}">${isUnfinished(outcome) ? "…" : withHalves(page.say, points)}</b>${pairingReason(page, player, record)}</li>`;
}

function tiebreakList({ say, event }: PageData, row: StandingsRow): Markup[] {
  const dropped = new Set(event.standings.dropped.map(({ code }) => code));
  return [...new Set(event.standings.tiebreaks)]
    .filter((code) => !dropped.has(code))
    .map((code) => {
      const { kind } = tiebreakInfo(code);
      const place = row.directEncounter;
      const value = kind === "DE" ? place && say("playerPage.ordinal", { place }) : row.tiebreaks[code];
      const shown = typeof value === "number" ? say.number(Number(value.toFixed(2))) : (value ?? "–");
      return html`<li><p>${tiebreakName(say, code)} <small>${say(`tiebreakMeaning.${kind}`, { subject: say("tiebreak.it") })}</small></p><b>${row.decidedBy === code ? html`<mark>${shown}</mark>` : shown}</b></li>`;
    });
}

function placeSection(page: PageData, row: StandingsRow): Markup {
  const { say } = page;
  const { tournament, standings } = page.event;
  const ofTeam = page.event.teams ? teamPlaceStory(say, page.event.teams, row.player.id) : [];
  if (ofTeam.length > 0)
    return html`<section><h3>${say("team.placeOfTeam")}</h3><div class="card">${prose(ofTeam)}</div></section>`;
  const tiebreaks = tiebreakList(page, row);
  return html`<section><h3>${say("playerPage.whyPlace", { place: row.rank })}</h3>
<div class="card">${prose(explainPlace(say, tournament, row.player.id, namesInProse(page), {}, standings))}</div>
${tiebreaks.length > 0 && html`<h3>${say("playerPage.tiebreaks")}</h3><ul class="card tiebreaks">${tiebreaks}</ul>`}</section>`;
}

export function playerCard(page: PageData, id: PlayerId): Content | undefined {
  const { say } = page;
  const history = page.histories.get(id);
  if (!history) return undefined;
  const { player, rounds, points } = history;
  const row = rounds.length > 0 ? page.event.standings.rows.find((each) => each.player.id === id) : undefined;
  const change = page.event.ratingChanges?.get(id);
  const figures = {
    [say("playerPage.place")]: row ? say("playerPage.ordinal", { place: row.rank }) : "–",
    [say("playerPage.points")]: withHalves(page.say, row?.points ?? points),
    [say("table.rating")]: player.rating ?? "–",
    ...(change !== undefined && {
      [say("table.ratingChange")]: change.toLocaleString(say.locale, {
        signDisplay: "exceptZero",
        maximumFractionDigits: 0,
      }),
    }),
  };
  // In a Keizer, what a round earned depends on the table.
  const earned = rounds.map((record, index) => ({
    ...record,
    points: row?.keizer?.rounds[index]?.points ?? record.points,
  }));
  const played = html`<ol class="card rounds">${earned.map((record) => roundItem(page, id, record))}</ol>`;
  const roundsAndPlace =
    (): Markup => html`<div class="halves"><section><h3>${say("playerPage.rounds")}</h3>${rounds.length > 0 ? played : html`<p class="empty card">${say("playerPage.noRounds")}</p>`}</section>
${row && placeSection(page, row)}</div>`;
  const { bracket } = page.event;
  const main = html`<div class="heading"><div><h2>${text(nameOf(page, id))}</h2><p>${say("playerPage.startNumber", { number: player.startNumber })}</p></div></div>
<dl class="figures">${Object.entries(figures).map(([label, value]) => html`<div class="card"><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${bracket?.length ? tiesOfPlayer(page, bracket, id) : roundsAndPlace()}`;
  return { tab: null, title: nameOf(page, id), main };
}
