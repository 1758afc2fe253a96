import { type ClubPageKey, findClubPage, listedEventAddress } from "@rookery/club/pages";
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { type Env, RequestError, type Visit, type Web } from "../context.js";
import { ThrottledQueue } from "../events/snapshot.js";
import { type Resource, sendLive } from "../resource.js";
import { commitWatcher } from "../watch-commits.js";
import { clubPageAt } from "./pages.js";

const MOST_CACHED_PAGES = 500;

interface Cached {
  readonly page: Promise<Resource>;
  readonly unwatch: () => void;
}

export function clubRoutes(web: Web): Hono<Env> {
  const watch = commitWatcher(web);
  const queue = new ThrottledQueue();
  /** By path, until the club's next commit. */
  const cache = new LRUCache<string, Cached>({ max: MOST_CACHED_PAGES, dispose: ({ unwatch }) => unwatch() });

  async function keyOf(visit: Visit): Promise<ClubPageKey> {
    const key = await findClubPage(web.services, visit.req.param("address") ?? "");
    if (!key) throw new RequestError("not-found");
    return key;
  }

  async function current(visit: Visit): Promise<Resource> {
    const [key, { path }] = [await keyOf(visit), visit.req];
    const known = cache.get(path);
    if (known) return known.page;
    const make = clubPageAt(web, key, path);
    const page = queue.run(make);
    const drop = (): void => void cache.delete(path);
    cache.set(path, { page, unwatch: watch(key.clubId, drop) });
    page.catch(drop);
    return page;
  }

  return new Hono<Env>()
    .get("/:address/events/:id{[0-9a-z]{1,32}}", async (visit) => {
      const address = await listedEventAddress(web.services, await keyOf(visit), visit.req.param("id"));
      if (!address) throw new RequestError("not-found");
      return visit.redirect(`../../../e/${address}`);
    })
    .get("/:address/*", async (visit) => {
      const { clubId } = await keyOf(visit);
      const parts = visit.req.path.split("/");
      if (parts.at(-1) === "") return visit.redirect(`../${encodeURIComponent(parts.at(-2) ?? "")}`, 308);
      return sendLive(web, visit, { current: () => current(visit), watch: (changed) => watch(clubId, changed) });
    });
}
