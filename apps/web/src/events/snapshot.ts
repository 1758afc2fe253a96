import { setTimeout as sleep } from "node:timers/promises";
import {
  getPublicMoves,
  getPublicPages,
  getPublicPgn,
  getPublicReasons,
  type PageKey,
  type PublicEvent,
} from "@rookery/club/pages";
import { type TaskRunner, taskRunner } from "@rookery/club/work";
import { LRUCache } from "lru-cache";
import { renderSVG } from "uqr";
import { clubSpeaker, RequestError, type Web } from "../context.js";
import { pack, type Resource } from "../resource.js";
import type * as tasks from "../tasks.js";
import type { FileName, Route } from "./paths.js";
import { followedGame } from "./views/page-data.js";

const compute: TaskRunner<typeof tasks> = taskRunner();

const MOST_CACHED_PAGES = 2000;
const MOST_IN_BATCH = 250;

interface Batch {
  readonly routes: Route[];
  readonly pages: Promise<Resource[]>;
}

const LONGEST_REST_MILLISECONDS = 1000;

/** Runs one job at a time and then rests for as long as it took, so that pages leave threads and processors to the bot. */
export class ThrottledQueue {
  #free: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    let startedAt = 0;
    const result = this.#free.then(() => {
      startedAt = performance.now();
      return job();
    });
    const rest = (): Promise<void> => sleep(Math.min(performance.now() - startedAt, LONGEST_REST_MILLISECONDS));
    this.#free = result.then(rest, rest);
    return result;
  }
}

/** An event at one moment. It is read and ranked once, and each of its pages is made once, whoever asks. */
export class EventSnapshot {
  /** When the event was read, as `performance.now` counts. Undefined until a page is asked for. */
  readAt: number | undefined;
  /** The ids of the club, the event, and the players and games on its pages. A commit to any of them outdates it. */
  readonly #subjects: Set<string>;
  readonly #cache: LRUCache<string, Promise<Resource>> = new LRUCache({ max: MOST_CACHED_PAGES });
  #event: Promise<PublicEvent> | undefined;
  #batch: Batch | undefined;

  constructor(
    private readonly web: Web,
    private readonly key: PageKey,
    private readonly queue: ThrottledQueue,
    private readonly notBefore: number,
    private readonly onFailure: () => void,
  ) {
    this.#subjects = new Set([key.clubId, key.eventId]);
  }

  concerns(subjectIds: readonly string[]): boolean {
    return subjectIds.some((id) => this.#subjects.has(id));
  }

  page(route: Route): Promise<Resource> {
    return this.#cached(route.path, async () => {
      if (!this.#batch || this.#batch.routes.length >= MOST_IN_BATCH) this.#batch = this.#openBatch();
      const { routes, pages } = this.#batch;
      const index = routes.push(route) - 1;
      return (await pages)[index] as Resource;
    });
  }

  file(name: FileName): Promise<Resource> {
    const { services } = this.web;
    return this.#cached(name, async () => {
      const event = await this.#read();
      const isPgn = name === "games.pgn";
      if (isPgn) this.#dependOn(event.boards.flat().flatMap(({ gameId }) => gameId ?? []));
      return this.queue.run(async () => {
        const pgn = isPgn ? await getPublicPgn(services, this.key) : "";
        const { locale } = await clubSpeaker(this.web, this.key);
        return compute(services.pool, this.key, "packEventFile", { locale, event, name, pgn });
      });
    });
  }

  /** Leads to the event's first page. It has the white margin of four squares that a scanner needs. */
  qrCode(): Promise<Resource> {
    return this.#cached("qr.svg", async () => {
      await this.#read();
      return pack("image/svg+xml", renderSVG(`${this.web.rootUrl()}/e/${this.key.address}`, { ecc: "M", border: 4 }));
    });
  }

  #cached(path: string, make: () => Promise<Resource>): Promise<Resource> {
    const known = this.#cache.get(path);
    if (known) return known;
    const made = make();
    made.catch(this.onFailure);
    this.#cache.set(path, made);
    return made;
  }

  #dependOn(subjectIds: readonly string[]): void {
    for (const id of subjectIds) this.#subjects.add(id);
  }

  #read(): Promise<PublicEvent> {
    this.#event ??= sleep(Math.max(0, this.notBefore - performance.now())).then(() =>
      this.queue.run(async () => {
        this.readAt = performance.now();
        const found = await getPublicPages(this.web.services, this.key);
        if (!found) throw new RequestError("not-found");
        this.#dependOn(found.subjectIds);
        return found.event;
      }),
    );
    return this.#event;
  }

  /** All the pages that are asked for until its turn comes go to the pool as one task. */
  #openBatch(): Batch {
    const routes: Route[] = [];
    const pages = this.#read().then((event) =>
      this.queue.run(() => {
        if (this.#batch?.routes === routes) this.#batch = undefined;
        return this.#render(event, routes);
      }),
    );
    return { routes, pages };
  }

  async #render(event: PublicEvent, routes: readonly Route[]): Promise<Resource[]> {
    const { web, key } = this;
    const { services } = web;
    const players = routes.flatMap((route) => (route.page === "player" ? route.player : []));
    const gameIds = routes.flatMap((route) =>
      route.page === "game" && !followedGame(event, route.round, route.board)
        ? (event.boards[route.round - 1]?.[route.board - 1]?.gameId ?? [])
        : [],
    );
    this.#dependOn(gameIds);
    return compute(services.pool, key, "renderEventPages", {
      locale: (await clubSpeaker(web, key)).locale,
      address: key.address,
      event,
      routes,
      reasons: players.length > 0 ? await getPublicReasons(services, key, players) : [],
      moves: gameIds.length > 0 ? await getPublicMoves(services, key, gameIds) : new Map(),
    });
  }
}
