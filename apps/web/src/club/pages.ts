import { listArenas } from "@rookery/club/arenas";
import { type ClubPageKey, getPublicEvents, getPublicLeaderboard, getPublicPlayer } from "@rookery/club/pages";
import { RATING_LISTS } from "@rookery/club/ratings";
import { listSeries } from "@rookery/club/series";
import { clubSpeaker, RequestError, type Web } from "../context.js";
import type { Resource } from "../resource.js";
import { eventsView } from "./events.js";
import { type ClubContent, type ClubFrame, framedClubPage } from "./frame.js";
import { leaderboardView, playerView } from "./players.js";
import { seriesView } from "./series.js";

const PAST_ARENAS = 5;

/** Reads what a page shows, from the parts of its path. Undefined for something that the club does not have. */
type Reader = (web: Web, frame: ClubFrame, parts: readonly (string | undefined)[]) => Promise<ClubContent | undefined>;

/** By what follows the address. Pages of a list count from 1, and the first has no number. */
const PAGES: readonly (readonly [RegExp, Reader])[] = [
  [
    /^(?:past\/([1-9]\d{0,3}))?$/,
    async ({ services }, frame, [page = "1"]) => {
      const arenas = page === "1" ? await listArenas(services, frame.key, PAST_ARENAS) : [];
      return eventsView(frame, await getPublicEvents(services, frame.key, Number(page) - 1), Number(page), arenas);
    },
  ],
  [/^series$/, async ({ services }, frame) => seriesView(frame, await listSeries(services, frame.key))],
  [
    /^ratings(?:\/(standard|blitz))?$/,
    async ({ services }, frame, [list]) => {
      const wanted = RATING_LISTS.find((each) => each === list);
      return leaderboardView(frame, await getPublicLeaderboard(services, frame.key, wanted));
    },
  ],
  [
    /^players\/([0-9a-z]{1,32})(?:\/([1-9]\d{0,3}))?$/,
    async ({ services }, frame, [id = "", page = "1"]) => {
      const player = await getPublicPlayer(services, frame.key, id, Number(page) - 1);
      return player && playerView(frame, id, player, Number(page));
    },
  ],
];

/** Refuses a path that is no page at once, and otherwise gives the work that makes it. */
export function clubPageAt(web: Web, key: ClubPageKey, path: string): () => Promise<Resource> {
  const within = path.split("/").slice(3);
  const rest = within.join("/");
  const [pattern, read] = PAGES.find(([each]) => each.test(rest)) ?? [];
  if (!pattern || !read) throw new RequestError("not-found");
  const base = rest === "" ? `${key.address}/` : "../".repeat(within.length - 1);
  const home = rest === "" ? key.address : `${base}../${key.address}`;
  return async () => {
    const frame = { say: await clubSpeaker(web, key), key, path, base, home };
    const content = await read(web, frame, pattern.exec(rest)?.slice(1) ?? []);
    if (!content) throw new RequestError("not-found");
    return framedClubPage(frame, content);
  };
}
