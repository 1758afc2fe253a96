import { getProgress, linkToRematch, seatOfLink } from "@rookery/club/pages";
import { Hono } from "hono";
import { html } from "hono/html";
import { clubSpeaker, type Env, RequestError, type Web } from "../context.js";
import { connectionStatus, htmlPage } from "../markup/document.js";
import { send } from "../resource.js";
import { gameDetails } from "./details.js";
import { liveBoard } from "./view.js";

/** The page of a board link. Its script does the rest over the socket. */
export function boardRoutes(web: Web): Hono<Env> {
  const { services } = web;
  return new Hono<Env>()
    .get("/:token", async (visit) => {
      const seat = await seatOfLink(services, visit.req.param("token"));
      const facts = seat && (await getProgress(services, seat, seat.gameId, false))?.facts;
      if (!seat || !facts) throw new RequestError("bad-link");
      const say = await clubSpeaker(web, seat);
      const { title, terms } = gameDetails(say, facts, seat.side);
      const body = html`<header><span class="logo"></span><p id="terms">${terms}</p>${connectionStatus(say)}</header>
<main data-game="${seat.gameId}">${liveBoard(say, seat.side)}</main>`;
      return send(visit, htmlPage(say, { path: visit.req.path, title, layout: "play", body }));
    })
    .get("/:token/rematch", async (visit) => {
      const link = await linkToRematch(services, visit.req.param("token"));
      if (!link) throw new RequestError("not-found");
      return visit.json(link, 200, { "Cache-Control": "no-store" });
    });
}
