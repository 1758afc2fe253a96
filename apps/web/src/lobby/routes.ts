import { ClubError } from "@rookery/club";
import { actInLobby, getLobby, guestOfLink, LOBBY_ACTIONS, type LobbyGuest } from "@rookery/club/pages";
import { Hono } from "hono";
import { clubSpeaker, type Env, RequestError, type Visit, type Web } from "../context.js";
import { type Rate, RateLimiter } from "../limits.js";
import { ReadingCache } from "../reading-cache.js";
import { sendLive } from "../resource.js";
import { lobbyPage } from "./view.js";

/** Each tap asks Discord who the member is, and may edit a post there. */
const ACTION_RATE: Rate = { burst: 6, perSecond: 0.2 };

/** A player's own page of a live competition. Its games are played over the socket. */
export function lobbyRoutes(web: Web): Hono<Env> {
  const { services } = web;
  const cache = new ReadingCache(web, (guest: LobbyGuest) => getLobby(services, guest));
  const limiter = new RateLimiter(services.clock, ACTION_RATE);

  async function guestOf(visit: Visit): Promise<LobbyGuest> {
    const guest = await guestOfLink(services, visit.req.param("token") ?? "");
    if (!guest) throw new RequestError("bad-link");
    return guest;
  }

  return new Hono<Env>()
    .get("/:token", async (visit) => {
      const guest = await guestOf(visit);
      return sendLive(web, visit, {
        current: async () =>
          lobbyPage(await clubSpeaker(web, guest), visit.req.path, await cache.current(guest), guest),
        watch: (changed) => cache.watch(guest, changed),
      });
    })
    .post("/:token/:action", async (visit) => {
      const guest = await guestOf(visit);
      const say = await clubSpeaker(web, guest, visit);
      const action = LOBBY_ACTIONS.find((each) => each === visit.req.param("action"));
      if (!action) throw new RequestError("bad-request");
      if (!limiter.take(`${guest.clubId} ${guest.accountId}`)) throw new RequestError("too-many");
      const actor = await web.findActor(guest.clubId, guest.accountId);
      if (!actor) throw new RequestError("bad-link");
      try {
        await actInLobby(services, actor, guest, action);
        return visit.body(null, 204);
      } catch (error) {
        if (!(error instanceof ClubError)) throw error;
        return visit.json({ error: { code: error.code, message: say("lobbyAction.refused") } }, 409);
      }
    });
}
