import { type ArenaTable, findArenaPage, getPublicArena } from "@rookery/club/arenas";
import { Hono } from "hono";
import { type Env, RequestError, type Visit, type Web } from "../context.js";
import { ReadingCache, type Watched } from "../reading-cache.js";
import { type Resource, sendLive } from "../resource.js";
import { arenaPage } from "./page.js";

/** An arena at one moment. Each of its pages is made once, whoever asks. */
interface Snapshot {
  readonly table: ArenaTable;
  readonly pages: Map<string, Resource>;
}

/** An arena's public page, with its table and its games. */
export function arenaRoutes(web: Web): Hono<Env> {
  const { services, say } = web;
  const cache = new ReadingCache<Watched, Snapshot>(web, async (key) => ({
    table: await getPublicArena(services, key, key.id),
    pages: new Map(),
  }));

  async function answer(visit: Visit): Promise<Response> {
    const [address = "", ...rest] = visit.req.path.split("/").slice(2);
    if (rest.at(-1) === "") return visit.redirect(`../${encodeURIComponent(rest.at(-2) ?? address)}`, 308);
    const [found, path] = [await findArenaPage(services, address), rest.join("/")];
    if (!found) throw new RequestError("not-found");
    const key = { ...found, subjectIds: [found.id] };
    async function current(): Promise<Resource> {
      const { table, pages } = await cache.current(key);
      const page = table.arena.address === address && (pages.get(path) ?? arenaPage(say, table, address, path));
      if (!page) throw new RequestError("not-found");
      pages.set(path, page);
      return page;
    }
    return sendLive(web, visit, { current, watch: (changed) => cache.watch(key, changed) });
  }

  return new Hono<Env>().get("/:address/*", answer);
}
