import type { BestOf, TeamRanking } from "@rookery/club/events";
import { bestOfStandingsTable, teamCrosstable, teamStandingsTable } from "@rookery/render/standings-table";
import { cellTexts, type Table } from "@rookery/render/table";
import type { BoardPrize } from "@rookery/tiebreak";
import { isUnfinished, type MatchBoard, type MatchSheet, matchSheet, type Team } from "@rookery/tournament";
import { type NameOf, type Say, withHalves } from "@rookery/words";
import { tellTeamPairing } from "@rookery/words/pairing";
import { explainTeamPlace } from "@rookery/words/teams";
import { html } from "hono/html";
import { colorDisc, isolated, type Markup, text } from "../../markup/document.js";
import type { Route } from "../paths.js";
import { type Content, noMatchNotice, searchBox } from "./frame.js";
import { gamePath, type PageData, playerLink, ratingOf, tableNumber } from "./page-data.js";
import { roundChoices } from "./pairings.js";
import { outcomeClass, resultOf } from "./results.js";
import { medalOf } from "./tables.js";

export function teamTableOf(say: Say, { tournament, standings }: TeamRanking, kind: "standings" | "crosstable"): Table {
  return (kind === "standings" ? teamStandingsTable : teamCrosstable)(say, tournament, standings);
}

/** A table whose first column is the place, and whose first text is the name that stays in sight. */
function tablePage(page: PageData, tab: Content["tab"], title: string, table: Table): Content {
  const { say } = page;
  const name = table.columns.findIndex(({ kind }) => kind === "name");
  const classOf = (column: number): string => {
    const { kind = "number" } = table.columns[column] ?? {};
    return column === name ? "who" : kind === "name" ? "counted" : kind;
  };
  const rows = cellTexts(table, page.say.decimalSign).map((cells, row) => {
    const shown = cells.map((words, column) => {
      if (column === 0) return html`<span class="${medalOf(page.event, Number(words))}">${words}</span>`;
      if (column === name) return html`<span class="name">${text(words)}</span>`;
      return table.rows[row]?.decisive === column ? html`<mark>${words}</mark>` : text(words);
    });
    return html`<tr>${shown.map((cell, column) => html`<td class="${classOf(column)}">${cell}</td>`)}</tr>`;
  });
  const heads = table.columns.map(({ header }, column) => html`<th class="${classOf(column)}">${header}</th>`);
  const isMarked = table.rows.some(({ decisive }) => decisive !== undefined);
  const notes = [...(isMarked ? [say("team.markedValues")] : []), ...table.notes];
  const main = html`<div class="heading"><div><h2>${title}</h2><p>${table.subtitle}</p></div></div>
<div class="card wide" tabindex="0" role="region" aria-label="${title}"><table class="teams"><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></div>
<div class="notes">${notes.map((note) => html`<p>${note}</p>`)}</div>`;
  return { tab, title, main };
}

/** The team table over an event between single players. */
export function bestOfPage(page: PageData, { count, rows }: BestOf): Content {
  return tablePage(page, "teams", page.say("team.table"), bestOfStandingsTable(page.say, "", rows, count));
}

function teamName({ tournament }: TeamRanking, id: string): Markup {
  return text(tournament.teams.find((team) => team.id === id)?.name ?? "");
}

function namesInProse({ tournament }: TeamRanking): NameOf {
  return (id) => isolated(tournament.teams.find((team) => team.id === id)?.name ?? "");
}

function teamOf({ tournament }: TeamRanking, player: string): Team | undefined {
  return tournament.teams.find(({ players }) => players.includes(player));
}

/** Why a player's team had its opponent in a round. */
export function teamPairingStory(say: Say, teams: TeamRanking, player: string, round: number): string[] {
  const id = teamOf(teams, player)?.id;
  const reason = teams.reasons[round - 1]?.find((each) => "white" in each && (each.white === id || each.black === id));
  return reason ? tellTeamPairing(say, reason, { primary: teams.tournament.primary, nameOf: namesInProse(teams) }) : [];
}

/** Why a player's team has its place. */
export function teamPlaceStory(say: Say, teams: TeamRanking, player: string): string[] {
  const team = teamOf(teams, player);
  return team ? explainTeamPlace(say, teams.tournament, team.id, namesInProse(teams)) : [];
}

/** With the first team's player on the left, whatever their color. */
function boardRow(page: PageData, round: number, { white: home, black: away }: MatchSheet, game: MatchBoard): Markup {
  const { say } = page;
  const index = game.board - 1;
  const [whiteResult = "pending", blackResult = "pending"] = [home.results[index], away.results[index]];
  const seat = (player: string | null | undefined): Markup =>
    player
      ? html`${playerLink(page, player)} <small>${ratingOf(page, player)}</small>`
      : html`<small>${say("team.emptyBoard")}</small>`;
  const board = page.histories.get(game.white ?? "")?.rounds[round - 1]?.board;
  const path = board && gamePath(page, round, board);
  const result = resultOf(say, { white: "", black: "", whiteResult, blackResult });
  const unlinked = result
    ? html`<span>${result}</span>`
    : html`<span data-empty="${say("pairingsPage.versus")}"></span>`;
  return html`<tr><td class="board-color">${board ? tableNumber(page, round, board) : "–"} ${colorDisc(say, game.whiteTeam === home.team ? "white" : "black")}</td>
<td class="who left ${outcomeClass(whiteResult)}">${seat(home.lineup[index])}</td>
<td class="result ${isUnfinished(whiteResult) && "open"}">${path ? html`<a href="${path}">${result || say("pairingsPage.watch")}</a>` : unlinked}</td>
<td class="who ${outcomeClass(blackResult)}">${seat(away.lineup[index])}</td></tr>`;
}

function matchCard(page: PageData, teams: TeamRanking, round: number, sheet: MatchSheet): Markup {
  const { white, black, boards } = sheet;
  const score = white.results.every(isUnfinished)
    ? "–"
    : `${withHalves(page.say, white.gamePoints)}–${withHalves(page.say, black.gamePoints)}`;
  return html`<div class="card match"><table class="boards">
<thead><tr><th class="board-color"></th><th class="who left">${teamName(teams, white.team)}</th><th class="result">${score}</th><th class="who">${teamName(teams, black.team)}</th></tr></thead>
<tbody>${boards.map((game) => boardRow(page, round, sheet, game))}</tbody></table></div>`;
}

function matchesPage(page: PageData, teams: TeamRanking, number: number): Content | undefined {
  const { say } = page;
  const { tournament } = teams;
  const round = tournament.rounds[number - 1];
  if (!round) return undefined;
  const title = say("pairingsPage.round", { round: number });
  const cards = round.matches.map((_, index) =>
    matchCard(page, teams, number, matchSheet(tournament, number, index + 1)),
  );
  const byes = round.byes.map(({ team, kind }) => {
    return html`<p>${say(kind === "pairing-bye" ? "team.bye" : "team.free", { team: namesInProse(teams)(team) })}</p>`;
  });
  const main = html`<div class="heading"><div><h2>${title}</h2></div>${searchBox(say)}</div>
${roundChoices(page, "pairings", number, tournament.rounds.length)}${cards}${noMatchNotice(say)}
<div class="notes">${byes}<p>${say("team.colorNote")}</p></div>`;
  return { tab: "pairings", title, main };
}

function squadSection(page: PageData, { name, players }: Team): Markup {
  const rows = players.map(
    (id, index) =>
      html`<tr><td class="rank">${index + 1}</td><td class="who">${playerLink(page, id)}</td><td class="number">${ratingOf(page, id)}</td></tr>`,
  );
  return html`<section><h3>${text(name)}</h3><div class="card"><table class="plain"><tbody>${rows}</tbody></table></div></section>`;
}

function boardSection(page: PageData, teams: TeamRanking, { board, rows }: BoardPrize): Markup {
  const shown = rows
    .filter(({ rank }) => rank <= 3)
    .map(
      ({ rank, player, team, points, games, performance }) =>
        html`<tr><td class="rank"><span class="${medalOf(page.event, rank)}">${rank}</span></td><td class="who">${playerLink(page, player.id)} <small>${teamName(teams, team)}</small></td><td class="points">${withHalves(page.say, points)}/${games}</td><td class="number">${performance === null ? "" : Math.round(performance)}</td></tr>`,
    );
  return html`<section><h3>${page.say("team.board", { board })}</h3><div class="card"><table class="plain"><tbody>${shown}</tbody></table></div></section>`;
}

/** The best on each board, and the squads. */
function squadsPage(page: PageData, teams: TeamRanking): Content {
  const { say } = page;
  const title = say("team.teams");
  const boards = teams.boardPrizes.filter(({ rows }) => rows.length > 0).map((each) => boardSection(page, teams, each));
  const squads = teams.tournament.teams.map((team) => squadSection(page, team));
  const prizes =
    boards.length > 0 &&
    html`<div class="heading"><div><h2>${say("team.boardPrizes")}</h2><p>${say("teamTable.boardPrizes", { by: teams.prizesBy })}</p></div></div><div class="halves">${boards}</div>`;
  const main = html`${prizes}<div class="heading"><div><h2>${title}</h2></div></div>
${squads.length > 0 ? html`<div class="halves">${squads}</div>` : html`<p class="empty card">${say("team.noTeams")}</p>`}`;
  return { tab: "teams", title, main };
}

/** Undefined for a page that a team event has like any other, such as a player's. */
export function teamContent(page: PageData, teams: TeamRanking, route: Route): Content | undefined {
  const { say, event } = page;
  const latest = teams.tournament.rounds.length;
  const table = (kind: "standings" | "crosstable"): Content =>
    tablePage(page, kind, say(`eventPage.${kind}`), teamTableOf(say, teams, kind));
  switch (route.page) {
    case "home":
      if (latest === 0) return squadsPage(page, teams);
      return event.state === "running" ? matchesPage(page, teams, latest) : table("standings");
    case "pairings":
      return latest === 0 && !route.round ? squadsPage(page, teams) : matchesPage(page, teams, route.round ?? latest);
    case "standings":
    case "crosstable":
      return table(route.page);
    case "teams":
      return squadsPage(page, teams);
    default:
      return undefined;
  }
}
