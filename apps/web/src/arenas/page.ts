import {
  type Arena,
  type ArenaFacts,
  type ArenaLine,
  type ArenaTable,
  countdownOf,
  gamesOn,
  isLive,
  nameIn,
  tableFrom,
} from "@rookery/club/arenas";
import { plainLine } from "@rookery/render/table";
import { markedName, type Say, speaker } from "@rookery/words";
import { html } from "hono/html";
import { liveBoard } from "../board/view.js";
import { noMatchNotice, searchBox } from "../events/views/frame.js";
import { countdown } from "../markup/countdown.js";
import { connectionStatus, htmlPage, type Markup, text } from "../markup/document.js";
import { streakMark } from "../markup/streak.js";
import { boardWall } from "../markup/wall.js";
import type { Resource } from "../resource.js";
import { startOf, termsOf } from "./listing.js";

/** The leaders'. */
const MOST_BOARDS = 24;
/** A player's latest games. Every viewer is sent the page after each result, so it must not grow without end. */
const SCORES_SHOWN = 30;
const OUTCOME_KEYS: Readonly<Record<string, string>> = { "forfeit-win": "forfeitWin" };

function heading(say: Say, arena: Arena): Markup {
  const { name, state, settings } = arena;
  const due = countdownOf(arena);
  const start = state === "open" && startOf(say, arena);
  return html`<header>
<p class="stage"><span class="logo"></span>${say("arena.state", { state })}${isLive(arena) && connectionStatus(say)}</p>
<h1>${text(name)}</h1>
<p class="terms">${termsOf(say, arena)}${start && ` · ${say("arenaPage.starts", { time: start })}`}</p>
${settings.description && html`<p class="terms">${text(settings.description)}</p>`}
${due?.to === "end" && html`<p>${countdown(say, due)}</p>`}</header>`;
}

function nameOf(say: Say, facts: ArenaFacts, playerId: string): string {
  const { name, mark } = nameIn(facts, playerId);
  return markedName(say, name, mark);
}

function tableMarkup(say: Say, table: ArenaTable, base: string): Markup {
  const { arena, rows, games } = table;
  const [isOn, hasBegun] = [arena.state === "running", arena.startedAt !== null];
  function scoreLink(row: ArenaLine, { game: number, outcome, points, doubled }: ArenaLine["scores"][number]): Markup {
    const game = games[number - 1];
    const opponent = plainLine(nameOf(say, table, (game?.white === row.playerId ? game.black : game?.white) ?? ""));
    const label = say("arenaPage.score", { number, opponent, outcome: OUTCOME_KEYS[outcome] ?? outcome, points });
    return html`<a class="${doubled ? "doubled" : outcome}" href="${base}/${number}" aria-label="${label}">${points}</a>`;
  }
  function line(row: ArenaLine, index: number): Markup {
    const { rank, name, mark, rating, status, onStreak, points, performance, scores } = row;
    const streak = isOn && onStreak && streakMark(say);
    const notes = [
      !(mark && "rating" in mark) && rating,
      performance !== null && say("arena.performance", { rating: performance }),
      isOn && status !== "active" && say("arena.paused"),
    ];
    return html`<tr><td>${hasBegun ? rank : index + 1}</td><td class="who"><span class="name">${text(markedName(say, name, mark))}</span> <small>${notes.filter(Boolean).join(" · ")}</small>
<span class="scores">${scores.length > SCORES_SHOWN && "…"}${scores.slice(-SCORES_SHOWN).map((score) => scoreLink(row, score))}</span></td><td>${streak}${hasBegun && String(points)}</td></tr>`;
  }
  return html`<table class="arena"><thead><tr><th>${hasBegun && say("lobby.rank")}</th><th>${say("lobby.name")}</th><th>${hasBegun && say("lobby.points")}</th></tr></thead><tbody>${rows.map(line)}</tbody></table>`;
}

function overview(say: Say, table: ArenaTable, address: string): Markup {
  const { arena, rows } = table;
  const boards = gamesOn(table)
    .slice(0, MOST_BOARDS)
    .map((game) => ({
      id: game.gameId,
      href: `${address}/${game.number}`,
      white: nameOf(say, table, game.white),
      black: nameOf(say, table, game.black),
    }));
  const title = say(arena.startedAt === null ? "lobby.players" : "lobby.table");
  // The countdown takes the time from the socket, so that is wanted even while no game is on.
  const socket = arena.state === "running" && html` data-socket="${address}"`;
  return html`<main${socket}><div class="heading"><div><h2>${title}</h2></div>${searchBox(say)}</div>
<div class="card">${rows.length > 0 ? tableMarkup(say, table, address) : html`<p class="empty">${say("arena.nobody")}</p>`}${noMatchNotice(say)}</div>
<div class="notes"><p>${say("arena.scoring", arena.settings)} ${say("arenaPage.notes")}</p></div>
${boards.length > 0 && html`<h3>${say("lobby.gamesOn")}</h3>${boardWall(say, boards, address)}`}</main>`;
}

function framed(say: Say, arena: Arena, path: string, main: Markup): Resource {
  const body = html`${heading(say, arena)}${main}<footer>${say("eventPage.footer")}</footer>`;
  return htmlPage(say, { path: `/a/${path}`, title: arena.name, layout: "arena", body });
}

/** For the pool: with some hundred players it would hold up their moves after every result. */
export function renderArenaPage(input: { locale: string; facts: ArenaFacts; address: string }): Resource {
  const [say, { facts, address }] = [speaker(input.locale), input];
  return framed(say, facts.arena, address, overview(say, tableFrom(facts), address));
}

/** Undefined if no game has that number. */
export function arenaGamePage(
  say: Say,
  { arena, games }: ArenaFacts,
  address: string,
  number: string,
): Resource | undefined {
  const game = games.find((each) => String(each.number) === number);
  if (!game) return undefined;
  const main = html`<main><div data-game="${game.gameId}" data-socket="../${address}">${liveBoard(say)}</div>
<div class="notes"><p><a href="../${address}">${say("arenaPage.back")}</a></p></div></main>`;
  return framed(say, arena, `${address}/${number}`, main);
}
