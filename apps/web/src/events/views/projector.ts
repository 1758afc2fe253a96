import type { TeamRanking } from "@rookery/club/events";
import type { Board, PlayerId, Round } from "@rookery/tournament";
import { type PlainKey, withHalves } from "@rookery/words";
import { html } from "hono/html";
import { colorDisc, connectionStatus, type Markup, text } from "../../markup/document.js";
import { boardWall } from "../../markup/wall.js";
import type { Screen } from "../paths.js";
import { wallGames } from "./boards.js";
import { ariaCurrent, qrCode, roundCountdown, stageOf } from "./frame.js";
import { hasWall, inNameOrder, nameOf, type PageData, ratingOf, screensOf, tableNumber } from "./page-data.js";
import { outcomeClass, ownOutcomeOf, progressOf, resultOf } from "./results.js";
import { medalOf, tableOf } from "./tables.js";
import { teamTableOf } from "./teams.js";

const LABELS: Readonly<Record<Screen, PlainKey>> = {
  pairings: "pairingsPage.byBoard",
  names: "pairingsPage.byName",
  standings: "eventPage.standings",
  boards: "wall.title",
};

interface Slide {
  readonly caption: string;
  readonly lines: readonly Markup[];
}

function name(page: PageData, player: PlayerId, style: string = ""): Markup {
  return html`<span class="who ${style}">${text(nameOf(page, player))}</span>`;
}

function gameLine(page: PageData, board: Board, table: number): Markup {
  const { say } = page;
  return html`<li><b class="rank">${table}</b>${name(page, board.white, `left ${outcomeClass(board.whiteResult)}`)}
<b class="result">${resultOf(say, board) || html`${colorDisc(say, "white")}${colorDisc(say, "black")}`}</b>${name(page, board.black, outcomeClass(board.blackResult))}</li>`;
}

/** A cup's games in play, which may be of several rounds. */
function openGames(page: PageData): Markup[] {
  return page.event.tournament.rounds.flatMap(({ boards }, past) =>
    boards.flatMap((board, index) =>
      board.whiteResult === "pending" ? gameLine(page, board, tableNumber(page, past + 1, index + 1)) : [],
    ),
  );
}

function byBoard(page: PageData, number: number, round: Round): Slide {
  const { say } = page;
  const games = round.boards.map((board, index) => gameLine(page, board, tableNumber(page, number, index + 1)));
  const rests = round.byes.map(
    ({ player, kind }) =>
      html`<li><b></b>${name(page, player, "left")}<b></b><span class="rest">${ownOutcomeOf(say, kind)}</span></li>`,
  );
  const caption = `${say("pairingsPage.round", { round: number })} · ${progressOf(say, round)}`;
  return { caption, lines: [...games, ...rests] };
}

function byName({ say }: PageData, parts: readonly PageData[], latest: number): Slide {
  const lines = inNameOrder(parts, null).map(({ page, round: number, history: { player, rounds } }) => {
    const { board, color } = rounds[number - 1] ?? {};
    const seat =
      board && color
        ? html`<b>${tableNumber(page, number, board)}</b>${colorDisc(say, color)}`
        : html`<span class="rest">${say("projectorPage.bye")}</span>`;
    return html`<li>${name(page, player.id)}${seat}</li>`;
  });
  return { caption: say("projectorPage.namesCaption", { round: latest }), lines };
}

function teamTable({ say, event }: PageData, teams: TeamRanking): Slide {
  const { rows, primary } = teams.standings;
  const lines = rows.map(
    (row) =>
      html`<li><b class="rank"><span class="${medalOf(event, row.rank)}">${row.rank}</span></b><span class="who">${text(row.team.name)}</span><small>${withHalves(say, primary === "matchPoints" ? row.gamePoints : row.matchPoints)}</small><b class="points">${withHalves(say, row[primary])}</b></li>`,
  );
  return { caption: teamTableOf(say, teams, "standings").subtitle, lines };
}

function table(page: PageData): Slide {
  const { say, event } = page;
  if (event.teams) return teamTable(page, event.teams);
  const begun = event.tournament.rounds.length > 0;
  const lines = event.standings.rows.map(
    ({ player, rank, points }, index) =>
      html`<li><b class="rank"><span class="${medalOf(event, rank)}">${begun ? rank : index + 1}</span></b>${name(page, player.id)}<small>${ratingOf(page, player.id)}</small><b class="points">${begun && withHalves(page.say, points)}</b></li>`,
  );
  return { caption: begun && !event.bracket ? tableOf(say, event, "standings").subtitle : stageOf(say, event), lines };
}

/** One section's boards or table. Among others it stands under its name. */
function slideOf(page: PageData, screen: Screen): Slide {
  const { rounds } = page.event.tournament;
  const round = rounds.at(-1);
  const ties = page.event.bracket && { caption: stageOf(page.say, page.event), lines: openGames(page) };
  const slide = round && screen !== "standings" ? (ties ?? byBoard(page, rounds.length, round)) : table(page);
  if (page.section === undefined) return slide;
  const lines = round || screen === "standings" ? slide.lines : [];
  return {
    ...slide,
    lines: [html`<li class="part">${text(page.section)} <small>${slide.caption}</small></li>`, ...lines],
  };
}

/** The screen that was asked for, where the event has it, and otherwise the one that suits the moment. */
function chooseScreen(page: PageData, wanted: Screen | null, parts: readonly PageData[]): Screen {
  const { event } = page;
  if (event.tournament.rounds.length === 0) return "standings";
  const isCup = parts.length === 1 && event.bracket !== null;
  // A postponed game is played some other day, and the room does not wait for it.
  const hasOpenRound = parts.some(
    ({ event }) =>
      event.state === "running" &&
      event.tournament.rounds.at(-1)?.boards.some(({ whiteResult }) => whiteResult === "pending"),
  );
  const isPlaying = isCup ? openGames(page).length > 0 : hasOpenRound;
  if (hasWall(event) && (wanted === "boards" || (wanted === null && isPlaying))) return "boards";
  if (wanted === "standings" || (wanted && wanted !== "boards" && !isCup)) return wanted;
  return isPlaying ? "pairings" : "standings";
}

/** One screenful with no scrolling. The script picks the size of the type, and turns the pages of a long list. */
export function projector(page: PageData, wanted: Screen | null, parts: readonly PageData[] = [page]): Markup {
  const { say } = page;
  const { tournament } = page.event;
  const number = tournament.rounds.length;
  const screen = chooseScreen(page, wanted, parts);
  const slides = screen === "names" ? [byName(page, parts, number)] : parts.map((part) => slideOf(part, screen));
  const caption = slides.length > 1 || screen === "boards" ? stageOf(say, page.event) : slides[0]?.caption;
  const lines = slides.flatMap((slide) => slide.lines);
  const links = screensOf(page.event).map(
    (each) => html`<a href="${page.base}projector/${each}"${ariaCurrent(each === wanted)}>${say(LABELS[each])}</a>`,
  );
  const scriptWords = { pageNumber: say("webScript.pageNumber", { page: "{page}", pages: "{pages}" }) };
  return html`<header><span class="logo"></span><h1>${text(tournament.name)}</h1><p>${caption}</p>${roundCountdown(page)}${qrCode(say, page.base)}</header>
<main>${screen === "boards" ? boardWall(say, parts.flatMap(wallGames), page.base) : html`<ol id="screen" class="${screen}">${lines}</ol>`}</main>
<footer><nav><a href="${page.base}projector"${ariaCurrent(wanted === null)}>${say("projectorPage.automatic")}</a>${links}<a href="${page.base}pairings">${say("projectorPage.leave")}</a></nav><span id="sheet-number" data-words="${JSON.stringify(scriptWords)}" data-keep></span>${connectionStatus(say)}</footer>`;
}
