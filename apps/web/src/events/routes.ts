import { EventEmitter } from "node:events";
import type { Commit } from "@rookery/club";
import { findPage, getPublicCalendar, type PageKey } from "@rookery/club/pages";
import { Hono } from "hono";
import { type Env, RequestError, type Visit, type Web } from "../context.js";
import { pack, send, sendLive } from "../resource.js";
import { followCommits } from "../watch-commits.js";
import { CALENDAR_FILE, isFileName, parseRoute } from "./paths.js";
import { EventSnapshot, ThrottledQueue } from "./snapshot.js";

/** However fast results come, an event is read no more often than this. */
const READ_INTERVAL_MILLISECONDS = 500;
/** Expiry frees memory, and refreshes what no commit announces, such as the club ratings in an entry list. */
const SNAPSHOT_LIFE_MILLISECONDS = 60_000;

interface CacheEntry {
  readonly key: PageKey;
  readonly snapshot: EventSnapshot;
  readonly expiry: NodeJS.Timeout;
}

/** Keeps one current snapshot of each event that is being looked at, and says when it is outdated. */
class PageCache {
  readonly #entries: Map<string, CacheEntry> = new Map();
  readonly #outdated: EventEmitter<Record<string, []>> = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  readonly #queue: ThrottledQueue = new ThrottledQueue();

  constructor(private readonly web: Web) {
    const onCommit = ({ clubId, subjectIds }: Commit): void =>
      this.#outdate(({ key, snapshot }) => key.clubId === clubId && snapshot.concerns(subjectIds));
    followCommits(web, onCommit, () => this.#outdate(() => true));
    web.stopping.addEventListener("abort", () => {
      for (const { expiry } of this.#entries.values()) clearTimeout(expiry);
    });
  }

  async snapshotAt(address: string): Promise<EventSnapshot> {
    const key = this.#entries.get(address)?.key ?? (await findPage(this.web.services, address));
    if (!key) throw new RequestError("not-found");
    return this.#entries.get(address)?.snapshot ?? this.#startSnapshot(key, 0);
  }

  /** Returns a function that ends the calls. */
  watch(address: string, changed: () => void): () => void {
    this.#outdated.on(`at ${address}`, changed);
    return () => this.#outdated.off(`at ${address}`, changed);
  }

  /** A snapshot costs nothing until a page of it is asked for. */
  #startSnapshot(key: PageKey, notBefore: number): EventSnapshot {
    const snapshot = new EventSnapshot(this.web, key, this.#queue, notBefore, () => this.#discard(key, snapshot));
    const expiry = setTimeout(() => this.#discard(key, snapshot), SNAPSHOT_LIFE_MILLISECONDS).unref();
    clearTimeout(this.#entries.get(key.address)?.expiry);
    this.#entries.set(key.address, { key, snapshot, expiry });
    return snapshot;
  }

  #discard({ address }: PageKey, snapshot: EventSnapshot): void {
    if (this.#entries.get(address)?.snapshot !== snapshot) return;
    this.#entries.delete(address);
    this.#outdated.emit(`at ${address}`);
  }

  #outdate(isTouched: (entry: CacheEntry) => boolean): void {
    for (const entry of this.#entries.values()) {
      const { key, snapshot } = entry;
      // One that has yet to read the event will see the change.
      if (snapshot.readAt === undefined || !isTouched(entry)) continue;
      this.#startSnapshot(key, snapshot.readAt + READ_INTERVAL_MILLISECONDS);
      this.#outdated.emit(`at ${key.address}`);
    }
  }
}

export function eventRoutes(web: Web): Hono<Env> {
  const cache = new PageCache(web);

  async function sendCalendar(visit: Visit, address: string): Promise<Response> {
    const key = await findPage(web.services, address);
    const calendar = key && (await getPublicCalendar(web.services, key));
    if (!calendar) throw new RequestError("not-found");
    return send(visit, { ...pack("text/calendar", calendar), fileName: CALENDAR_FILE });
  }

  async function answer(visit: Visit): Promise<Response> {
    const [address = "", ...rest] = visit.req.path.split("/").slice(2);
    const path = rest.join("/");
    if (rest.at(-1) === "") return visit.redirect(`../${encodeURIComponent(rest.at(-2) ?? address)}`, 308);
    if (path === CALENDAR_FILE) return sendCalendar(visit, address);
    if (isFileName(path)) return send(visit, await (await cache.snapshotAt(address)).file(path));
    if (path === "qr.svg") return send(visit, await (await cache.snapshotAt(address)).qrCode());
    const route = parseRoute(path);
    if (!route) throw new RequestError("not-found");
    return sendLive(web, visit, {
      current: async () => (await cache.snapshotAt(address)).page(route),
      watch: (changed) => cache.watch(address, changed),
    });
  }

  return new Hono<Env>().get("/:address/*", answer);
}
