import { EventEmitter } from "node:events";
import type { Commit } from "@rookery/club";
import { findPublicSeries, findSeriesPage, type SeriesStandings } from "@rookery/club/series";
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { clubSpeaker, type Env, RequestError, type Visit, type Web } from "../context.js";
import { type Resource, send, sendLive } from "../resource.js";
import { followCommits } from "../watch-commits.js";
import { SERIES_CSV, seriesResource } from "./page.js";

/** Expiry refreshes what no commit to the series announces, such as a player's new name or label. */
const LIFE_MILLISECONDS = 60_000;
const MOST_CACHED_SERIES = 50;

/** A series at one moment. Its table and each of its pages are made once, whoever asks. */
interface Snapshot {
  readonly clubId: string;
  readonly standings: Promise<SeriesStandings | undefined>;
  readonly pages: Map<string, Resource>;
}

export function seriesRoutes(web: Web): Hono<Env> {
  const { services } = web;
  const snapshots = new LRUCache<string, Snapshot>({ max: MOST_CACHED_SERIES, ttl: LIFE_MILLISECONDS });
  const outdated = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  function onCommit({ subjectIds }: Pick<Commit, "subjectIds">): void {
    // A change to the club itself may be that its names are now shortened, or its language.
    const ofClub = [...snapshots.entries()].flatMap(([id, { clubId }]) => (subjectIds.includes(clubId) ? id : []));
    for (const id of [...subjectIds, ...ofClub]) {
      snapshots.delete(id);
      outdated.emit(`at ${id}`);
    }
  }
  followCommits(web, onCommit, () => onCommit({ subjectIds: [...snapshots.keys()] }));

  async function resourceAt(address: string, path: string): Promise<Resource> {
    const key = await findSeriesPage(services, address);
    if (!key) throw new RequestError("not-found");
    const say = await clubSpeaker(web, key);
    let snapshot = snapshots.get(key.seriesId);
    if (!snapshot) {
      snapshot = { clubId: key.clubId, standings: findPublicSeries(services, key, key.seriesId), pages: new Map() };
      snapshot.standings.catch(() => snapshots.delete(key.seriesId));
      snapshots.set(key.seriesId, snapshot);
    }
    const standings = await snapshot.standings;
    const resource = snapshot.pages.get(path) ?? (standings && seriesResource(say, standings, address, path));
    if (!resource) throw new RequestError("not-found");
    snapshot.pages.set(path, resource);
    return resource;
  }

  async function answer(visit: Visit): Promise<Response> {
    const [address = "", ...rest] = visit.req.path.split("/").slice(2);
    if (rest.at(-1) === "") return visit.redirect(`../${encodeURIComponent(rest.at(-2) ?? address)}`, 308);
    const path = rest.join("/");
    if (path === SERIES_CSV) return send(visit, await resourceAt(address, path));
    const name = `at ${(await findSeriesPage(services, address))?.seriesId}`;
    return sendLive(web, visit, {
      current: () => resourceAt(address, path),
      watch(changed: () => void): () => void {
        outdated.on(name, changed);
        return () => outdated.off(name, changed);
      },
    });
  }

  return new Hono<Env>().get("/:address/*", answer);
}
