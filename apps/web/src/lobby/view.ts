import type { Lobby, LobbyGuest, LobbyPlace, LobbyTable } from "@rookery/club/pages";
import { markedName, type Say, scoreValues, withHalves } from "@rookery/words";
import { html, raw } from "hono/html";
import { liveBoard } from "../board/view.js";
import { countdown as countdownMarkup } from "../markup/countdown.js";
import { connectionStatus, htmlPage, type Markup, text } from "../markup/document.js";
import { streakMark } from "../markup/streak.js";
import { boardWall } from "../markup/wall.js";
import type { Resource } from "../resource.js";

// Every waiting player is sent their own page after each result, so it stays small. The public page has the rest.
const MOST_BOARDS = 12;
const TOP_ROWS = 12;
/** Above and below the player's own. */
const NEIGHBORS = 2;

const NOT_ENTERED: LobbyPlace = { status: "away", action: "join" };

type Row = LobbyTable["rows"][number];

function headline(say: Say, { state }: Lobby, { status }: LobbyPlace): string {
  if (state === "finished" || state === "canceled") return say(`lobby.${state}`);
  return status === "waiting" && state !== "running" ? say(`lobby.${state}`) : say(`lobbyStatus.${status}`);
}

/** What the player is waiting for, or at the end how they did. */
function outlook(
  say: Say,
  { state, countdown, games }: Lobby,
  table: LobbyTable | undefined,
  own: Row | undefined,
): Markup | string {
  const hasPlace = table && own && state !== "open" && state !== "canceled";
  const place = hasPlace
    ? say("lobby.place", { rank: own.rank, of: table.rows.length, ...scoreValues(own.points) })
    : "";
  // No other game is waited for then, so the place is the news.
  if (countdown?.to === "end")
    return html`${own?.onStreak && streakMark(say)}${place}<br>${countdownMarkup(say, countdown)}`;
  if (countdown) return countdownMarkup(say, countdown);
  return games.length > 0 ? say("lobby.gamesLeft", { count: games.length }) : place;
}

function tableCard(say: Say, { title, rows }: LobbyTable, own: Row | undefined, hasBegun: boolean): Markup {
  const ownIndex = own ? rows.indexOf(own) : 0;
  const lines = rows.flatMap((row, index) =>
    index < TOP_ROWS || Math.abs(index - ownIndex) <= NEIGHBORS
      ? html`<tr class="${row === own && "own"}"><td>${hasBegun ? row.rank : index + 1}</td><td>${text(markedName(say, row.name, row.mark))}</td><td>${row.onStreak && streakMark(say)}${hasBegun && withHalves(say, row.points)}</td></tr>`
      : [],
  );
  return html`<h2>${say(hasBegun ? "lobby.table" : "lobby.players")} ${title && html`<small>${text(title)}</small>`}</h2>
<div class="card"><table><thead><tr><th>${hasBegun && say("lobby.rank")}</th><th>${say("lobby.name")}</th><th>${hasBegun && say("lobby.points")}</th></tr></thead><tbody>${lines}</tbody></table></div>`;
}

function gamesOn(say: Say, games: Lobby["games"], token: string): Markup | false {
  const shown = games.slice(0, MOST_BOARDS).map(({ id, white, black }) => ({
    id,
    white: markedName(say, white.name, white.mark),
    black: markedName(say, black.name, black.mark),
    href: "#game",
  }));
  return shown.length > 0 && html`<h2>${say("lobby.gamesOn")}</h2>${boardWall(say, shown, token)}`;
}

/** The board is the same on every page, so it is written once for each language. */
const boards: Map<Say, Markup> = new Map();

export function lobbyPage(say: Say, path: string, lobby: Lobby, { playerId, subjectIds }: LobbyGuest): Resource {
  const board = boards.get(say) ?? raw(String(liveBoard(say)));
  boards.set(say, board);
  const { name, state, games, tables, publicPath } = lobby;
  const place = lobby.places.get(playerId) ?? NOT_ENTERED;
  const isOwn = ({ playerIds }: Row): boolean => playerIds.includes(playerId);
  const table = tables.find(({ rows }) => rows.some(isOwn)) ?? tables[0];
  const own = table?.rows.find(isOwn);
  const game = games.find(({ white, black }) => white.playerId === playerId || black.playerId === playerId);
  const action = state !== "finished" && state !== "canceled" && place.action;
  const hasBegun = state !== "open";
  const others = games.filter((each) => each !== game);
  const body = html`<header><span class="logo"></span><p>${text(name)}</p><p id="terms" data-keep></p>${connectionStatus(say)}</header>
<main data-game="${game?.id}" data-parts="${subjectIds.join(" ")}">
<div id="outlook"><div><strong role="status">${game ? say("lobbyStatus.waiting") : headline(say, lobby, place)}</strong><p>${outlook(say, lobby, table, own)}</p><p id="refusal" role="alert" data-keep></p></div>${action && html`<button type="button" id="do-${action}" data-do="${action}">${say(`lobbyAction.${action}`)}</button>`}<a href="#around">${say("lobby.table")}</a></div>
${board}
<div id="around">${table && tableCard(say, table, own, hasBegun)}${gamesOn(say, others, path.split("/").at(-1) ?? "")}
${publicPath && html`<p><a href="../${publicPath}" target="_blank" rel="noopener">${say("lobby.publicPage")}</a></p>`}</div></main>`;
  return htmlPage(say, { path, title: name, layout: "lobby", body });
}
