import { type ArenaFacts, findArenaPage, getPublicArena } from "@rookery/club/arenas";
import { type TaskRunner, taskRunner } from "@rookery/club/work";
import type { Say } from "@rookery/words";
import { Hono } from "hono";
import { clubSpeaker, type Env, RequestError, type Visit, type Web } from "../context.js";
import { ReadingCache, type Watched } from "../reading-cache.js";
import { type Resource, sendLive } from "../resource.js";
import type * as tasks from "../tasks.js";
import { arenaGamePage } from "./page.js";

const compute: TaskRunner<typeof tasks> = taskRunner();

/** An arena at one moment. Each of its pages is made once, whoever asks. */
interface Snapshot {
  readonly facts: ArenaFacts;
  readonly pages: Map<string, Promise<Resource>>;
}

/** An arena's public page, with its table and its games. */
export function arenaRoutes(web: Web): Hono<Env> {
  const { services } = web;
  const cache = new ReadingCache<Watched, Snapshot>(web, async (key) => ({
    facts: await getPublicArena(services, key, key.id),
    pages: new Map(),
  }));

  async function answer(visit: Visit): Promise<Response> {
    const [address = "", ...rest] = visit.req.path.split("/").slice(2);
    if (rest.at(-1) === "") return visit.redirect(`../${encodeURIComponent(rest.at(-2) ?? address)}`, 308);
    const [found, path] = [await findArenaPage(services, address), rest.join("/")];
    if (!found) throw new RequestError("not-found");
    const key = { ...found, subjectIds: [found.id] };
    async function make(say: Say, facts: ArenaFacts): Promise<Resource> {
      if (!path) return compute(services.pool, key, "renderArenaPage", { locale: say.locale, facts, address });
      const page = arenaGamePage(say, facts, address, path);
      if (!page) throw new RequestError("not-found");
      return page;
    }
    async function current(): Promise<Resource> {
      const { facts, pages } = await cache.current(key);
      if (facts.arena.address !== address) throw new RequestError("not-found");
      const say = await clubSpeaker(web, key, visit);
      const name = `${say.locale} ${path}`;
      const known = pages.get(name);
      if (known) return known;
      const made = make(say, facts);
      made.catch(() => pages.delete(name));
      pages.set(name, made);
      return made;
    }
    return sendLive(web, visit, { current, watch: (changed) => cache.watch(key, changed) });
  }

  return new Hono<Env>().get("/:address/*", answer);
}
