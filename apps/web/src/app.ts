import { setMaxListeners } from "node:events";
import { ClubError } from "@rookery/club";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { arenaRoutes } from "./arenas/routes.js";
import { assetRoutes } from "./assets.js";
import { boardRoutes } from "./board/routes.js";
import { clubRoutes } from "./club/routes.js";
import { type Env, RequestError, type Visit, visitorSpeaker, type Web } from "./context.js";
import { describeRefusal, directorRoutes } from "./director/routes.js";
import { eventRoutes } from "./events/routes.js";
import { limitVisitors } from "./limits.js";
import { lobbyRoutes } from "./lobby/routes.js";
import { noticePage } from "./markup/document.js";
import { puzzleRoutes } from "./puzzles/routes.js";
import { send } from "./resource.js";
import { seriesRoutes } from "./series/routes.js";

const SELF: string[] = ["'self'"];
const NONE: string[] = ["'none'"];

const HEADERS: Parameters<typeof secureHeaders>[0] = {
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  // An address is the only key to its page.
  referrerPolicy: "no-referrer",
  xFrameOptions: "DENY",
  // That is for whoever owns the domain to decide.
  strictTransportSecurity: false,
};

const STATUSES = {
  "bad-request": 400,
  "bad-link": 403,
  "bad-director-link": 403,
  "bad-puzzle-link": 403,
  "not-found": 404,
  refused: 409,
  "too-many": 429,
  internal: 500,
  "no-discord": 503,
} as const;

function answerFailure({ log }: Web, visit: Visit, error: Error): Response | Promise<Response> {
  const say = visitorSpeaker(visit);
  const kind = error instanceof RequestError ? error.code : error instanceof ClubError ? "refused" : "internal";
  // The path is a secret, and stays out of the log. A visitor who hangs up while sending is no fault of ours.
  if (kind === "internal" && !visit.env.incoming.readableAborted) log.error({ err: error }, "A web request failed");
  if (kind === "too-many") visit.header("Retry-After", "2");
  const message = say(`webError.${kind}`);
  // Only the pages' scripts post, and they show the message themselves.
  if (visit.req.method === "POST") {
    const message = describeRefusal(say, error) ?? say(`webError.${kind}`);
    return visit.json({ error: { code: error instanceof ClubError ? error.code : kind, message } }, STATUSES[kind]);
  }
  return send(visit, noticePage(say, visit.req.path, STATUSES[kind], say(`webErrorTitle.${kind}`), message));
}

export function createApp(web: Web): Hono<Env> {
  // Every waiting page listens for the stop.
  setMaxListeners(0, web.stopping);
  return new Hono<Env>()
    .use(secureHeaders(HEADERS), limitVisitors(web.services.clock))
    .get("/", (visit) => {
      const say = visitorSpeaker(visit);
      return send(visit, noticePage(say, "/", 200, "Rookery", say("web.welcome")));
    })
    .route("/assets", assetRoutes())
    .route("/a", arenaRoutes(web))
    .route("/c", clubRoutes(web))
    .route("/d", directorRoutes(web))
    .route("/e", eventRoutes(web))
    .route("/p", lobbyRoutes(web))
    .route("/puzzle", puzzleRoutes(web))
    .route("/s", seriesRoutes(web))
    .route("/b", boardRoutes(web))
    .notFound((visit) => answerFailure(web, visit, new RequestError("not-found")))
    .onError((error, visit) => answerFailure(web, visit, error));
}
