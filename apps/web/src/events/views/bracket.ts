import type { BracketTie } from "@rookery/pairing";
import { roundCount, roundName, sideScore, tieName, tieOutcome } from "@rookery/render/bracket";
import { html } from "hono/html";
import { colorDisc, isolated, type Markup } from "../../markup/document.js";
import type { Content } from "./frame.js";
import { gamePath, nameOf, type PageData, playerLink, tableNumber } from "./page-data.js";

function sideLine(page: PageData, tie: BracketTie, side: 0 | 1): Markup {
  const { say } = page;
  const player = tie.sides[side];
  if (player === null)
    return html`<p class="side unknown">${say(tie.round === 1 ? "bracket.bye" : "bracket.unknown")}</p>`;
  const standing = tie.winner === null ? "" : tie.winner === player ? "through" : "out";
  const game = tie.state === "playing" && tie.games.at(-1);
  const color = game && colorDisc(say, game.white === player ? "white" : "black");
  return html`<p class="side ${standing}"><small>${page.histories.get(player)?.player.startNumber}</small>${playerLink(page, player)}${color}<b>${sideScore(page.say, tie, side)}</b></p>`;
}

/** Where the open game is played, how a tie was won if its score does not say, and the games that can be replayed. */
function footnote(page: PageData, tie: BracketTie): Markup | false {
  const { say } = page;
  const [one, other] = tie.sides;
  // Two players meet once in a cup, so all their games are this tie's.
  const records = page.histories.get(one ?? "")?.rounds.filter(({ opponent }) => other && opponent === other) ?? [];
  const open = records.find(({ outcome }) => outcome === "pending");
  const isPlain = tie.decidedBy === "match" || tie.decidedBy === "bye";
  const stage = tie.games.at(-1)?.stage ?? "match";
  const notes = [
    open && stage !== "match" && say(`playOffs.${stage}`),
    open?.board && say("bracket.board", { board: tableNumber(page, open.round, open.board) }),
    !isPlain && tieOutcome(say, tie, (player) => isolated(nameOf(page, player))),
    ...records.map(({ round, board }, index) => {
      const path = board && gamePath(page, round, board);
      return path && html`<a href="${path}">${say("bracket.game", { number: index + 1 })}</a>`;
    }),
  ].filter(Boolean);
  return notes.length > 0 && html`<p class="note">${notes.map((note) => html`<span>${note}</span>`)}</p>`;
}

function tieCard(page: PageData, tie: BracketTie): Markup {
  const kind = tie.decidedBy === "bye" ? "bye" : tie.state;
  return html`<li class="${kind}"><div class="card">${sideLine(page, tie, 0)}${sideLine(page, tie, 1)}${footnote(page, tie)}</div></li>`;
}

function tieSection(page: PageData, heading: string, ties: readonly BracketTie[], id: string): Markup {
  return html`<section id="${id}"><h3>${heading}</h3><ol>${ties.map((tie) => tieCard(page, tie))}</ol></section>`;
}

/** A tree on a wide screen, and on a phone one round below the other. */
export function bracketPage(page: PageData, bracket: readonly BracketTie[]): Content {
  const { say } = page;
  const rounds = roundCount(bracket);
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);
  const sections = numbers.map((number) => {
    const ties = bracket.filter(({ round, isThirdPlace }) => round === number && !isThirdPlace);
    return tieSection(page, roundName(say, number, rounds), ties, `round-${number}`);
  });
  const third = bracket.filter(({ isThirdPlace }) => isThirdPlace);
  const jumps = numbers.map((number) => html`<a href="#round-${number}">${roundName(say, number, rounds)}</a>`);
  const title = say("bracket.title");
  const hasPlayOffs = bracket.some(({ scores }) => scores.length > 1);
  const main = html`<div class="heading"><div><h2>${title}</h2><p>${hasPlayOffs && say("bracket.playOffNote")}</p></div></div>
${rounds > 3 && html`<nav class="jumps">${jumps}</nav>`}<div class="bracket tree">${sections}</div>
<div class="bracket">${third.length > 0 && tieSection(page, say("bracket.thirdPlace"), third, "third")}</div>`;
  return { tab: "bracket", title, main };
}

/** A player's way through the cup. */
export function tiesOfPlayer(page: PageData, bracket: readonly BracketTie[], player: string): Markup {
  const rounds = roundCount(bracket);
  const sections = bracket
    .filter(({ sides }) => sides.includes(player))
    .map((tie) => tieSection(page, tieName(page.say, tie, rounds), [tie], `round-${tie.round}`));
  return html`<div class="bracket">${sections}</div>`;
}
