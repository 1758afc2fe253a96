import type { PublicEvent } from "@rookery/club/pages";
import { fileStem } from "@rookery/render/file-name";
import { tableCsv } from "@rookery/render/table-csv";
import { writeTeamTrf, writeTrf } from "@rookery/tournament";
import { speaker } from "@rookery/words";
import { html } from "hono/html";
import { htmlPage } from "../markup/document.js";
import { pack, type Resource } from "../resource.js";
import type { FileName, Route } from "./paths.js";
import { boardsPage } from "./views/boards.js";
import { bracketPage } from "./views/bracket.js";
import { downloads } from "./views/downloads.js";
import { type Content, framed } from "./views/frame.js";
import { eventGame } from "./views/game.js";
import { hasWall, type PageData, type PagesInput, preparePages } from "./views/page-data.js";
import { entryList, pairings } from "./views/pairings.js";
import { playerCard } from "./views/player.js";
import { prizes } from "./views/prizes.js";
import { projector } from "./views/projector.js";
import { standings, tableOf } from "./views/tables.js";
import { bestOfPage, teamContent, teamTableOf } from "./views/teams.js";
import { prepareWhole, wholeContent } from "./views/whole.js";

function missing({ say }: PageData): Content {
  const main = html`<p class="empty card">${say("eventPage.missing")}</p>`;
  return { tab: null, title: say("eventPage.missingTitle"), main };
}

function contentOf(page: PageData, route: Route): Content | undefined {
  const { state, tournament, bracket } = page.event;
  const latest = tournament.rounds.length;
  if (route.page === "home" && state === "running" && hasWall(page.event)) return boardsPage(page);
  const ofTeams = page.event.teams && teamContent(page, page.event.teams, route);
  if (ofTeams) return ofTeams;
  if (bracket && ["home", "bracket", "pairings", "names", "standings"].includes(route.page))
    return latest === 0 ? entryList(page) : bracketPage(page, bracket);
  switch (route.page) {
    case "home":
      if (latest === 0) return entryList(page);
      return state === "running" ? pairings(page, "pairings", latest) : standings(page, "standings");
    case "pairings":
    case "names":
      return latest === 0 && !route.round ? entryList(page) : pairings(page, route.page, route.round ?? latest);
    case "standings":
    case "crosstable":
      return standings(page, route.page);
    case "boards":
      return boardsPage(page);
    case "bracket":
      return undefined;
    case "teams":
      return page.event.bestOf ? bestOfPage(page, page.event.bestOf) : undefined;
    case "prizes":
      return prizes(page);
    case "player":
      return playerCard(page, route.player);
    case "game":
      return eventGame(page, route.round, route.board);
    default:
      return downloads(page);
  }
}

/** The pages in the order of their routes. */
export function renderEventPages(input: PagesInput & { readonly routes: readonly Route[] }): Resource[] {
  const pageDataAt = preparePages(input);
  const wholeAt = prepareWhole(input);
  return input.routes.map((route) => {
    const own = pageDataAt(route.path);
    // At the whole event's address, a player's page or a game's is the first section's, as before the event was split.
    const whole = route.page === "player" || route.page === "game" ? undefined : wholeAt?.(own);
    const page = whole?.page ?? own;
    const { name } = page.event.tournament;
    const path = `/e/${input.address}${route.path && `/${route.path}`}`;
    if (route.page === "projector") {
      return htmlPage(page.say, {
        path,
        title: name,
        layout: "projector",
        body: projector(page, route.screen, whole?.parts),
      });
    }
    const found = whole ? wholeContent(whole, route) : contentOf(page, route);
    const content = found ?? missing(page);
    return htmlPage(page.say, {
      path,
      status: found ? 200 : 404,
      title: `${content.title} · ${name}`,
      layout: "event",
      body: framed(page, content),
    });
  });
}

interface FileRequest {
  readonly locale: string;
  readonly event: PublicEvent;
  readonly name: FileName;
  readonly pgn: string;
}

function fileContent({ locale, event, name, pgn }: FileRequest): Resource {
  const say = speaker(locale);
  const kind = name === "standings.csv" ? "standings" : "crosstable";
  if (name === "games.pgn") return pack("application/x-chess-pgn", pgn);
  const { teams } = event;
  if (teams && name === "event.trf")
    return pack("text/plain", writeTeamTrf(teams.tournament, { ranking: teams.standings.rows }));
  if (teams) return pack("text/csv", tableCsv(teamTableOf(say, teams, kind), say.decimalSign));
  if (name === "event.trf")
    return pack("text/plain", writeTrf(event.tournament, { ranking: [...event.standings.rows, ...event.house] }));
  return pack("text/csv", tableCsv(tableOf(say, event, kind), say.decimalSign));
}

export function packEventFile(request: FileRequest): Resource {
  return { ...fileContent(request), fileName: `${fileStem(request.event.tournament.name)}-${request.name}` };
}
