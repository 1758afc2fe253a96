import { type Arena, type ArenaLine, type ArenaTable, countdownOf, gamesOn, isLive } from "@rookery/club/arenas";
import { plainLine } from "@rookery/render/table";
import type { Say } from "@rookery/words";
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

function tableMarkup(say: Say, { arena, rows, games }: ArenaTable, base: string): Markup {
  const [isOn, hasBegun] = [arena.state === "running", arena.startedAt !== null];
  function scoreLink(row: ArenaLine, { game: number, outcome, points, doubled }: ArenaLine["scores"][number]): Markup {
    const game = games[number - 1];
    const opponent = plainLine((game?.white === row.playerId ? game.blackName : game?.whiteName) ?? "");
    const label = say("arenaPage.score", { number, opponent, outcome: OUTCOME_KEYS[outcome] ?? outcome, points });
    return html`<a class="${doubled ? "doubled" : outcome}" href="${base}/${number}" aria-label="${label}">${points}</a>`;
  }
  function line(row: ArenaLine, index: number): Markup {
    const { rank, name, rating, status, onStreak, points, performance, scores } = row;
    const streak = isOn && onStreak && streakMark(say);
    const notes = [
      rating,
      performance !== null && say("arena.performance", { rating: performance }),
      isOn && status !== "active" && say("arena.paused"),
    ];
    return html`<tr><td>${hasBegun ? rank : index + 1}</td><td class="who"><span class="name">${text(name)}</span> <small>${notes.filter(Boolean).join(" · ")}</small>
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
      white: game.whiteName,
      black: game.blackName,
    }));
  const title = say(arena.startedAt === null ? "lobby.players" : "lobby.table");
  // The countdown takes the time from the socket, so that is wanted even while no game is on.
  const socket = arena.state === "running" && html` data-socket="${address}"`;
  return html`<main${socket}><div class="heading"><div><h2>${title}</h2></div>${searchBox(say)}</div>
<div class="card">${rows.length > 0 ? tableMarkup(say, table, address) : html`<p class="empty">${say("arena.nobody")}</p>`}${noMatchNotice(say)}</div>
<div class="notes"><p>${say("arena.scoring", arena.settings)} ${say("arenaPage.notes")}</p></div>
${boards.length > 0 && html`<h3>${say("lobby.gamesOn")}</h3>${boardWall(say, boards, address)}`}</main>`;
}

/** `path` is what follows the address: nothing, or a game's number. Undefined for any other. */
export function arenaPage(say: Say, table: ArenaTable, address: string, path: string): Resource | undefined {
  const game = table.games.find(({ number }) => String(number) === path);
  if (path && !game) return undefined;
  const main = game
    ? html`<main><div data-game="${game.gameId}" data-socket="../${address}">${liveBoard(say)}</div>
<div class="notes"><p><a href="../${address}">${say("arenaPage.back")}</a></p></div></main>`
    : overview(say, table, address);
  const body = html`${heading(say, table.arena)}${main}<footer>${say("eventPage.footer")}</footer>`;
  return htmlPage(say, { path: `/a/${address}${path && `/${path}`}`, title: table.arena.name, layout: "arena", body });
}
