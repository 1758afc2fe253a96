import { ClubError } from "../../errors.js";
import type { ChessComStats } from "./chess-com-client.js";
import type { Site, SiteAccount, SiteRating } from "./site.js";

const SPEEDS = ["chess_rapid", "chess_blitz", "chess_bullet", "chess_daily"] as const;

/** chess.com marks no rating as provisional, so its deviation and its games are judged as the club judges its own. */
const PROVISIONAL = { deviation: 110, games: 10 } as const;

function ratingsOf(stats: ChessComStats): SiteRating[] {
  return SPEEDS.flatMap((speed) => stats[speed] ?? []).flatMap(({ last, record }) => {
    const games = record.win + record.draw + record.loss;
    const provisional = last.rd >= PROVISIONAL.deviation || games < PROVISIONAL.games;
    return games === 0 ? [] : { rating: last.rating, provisional };
  });
}

export const CHESS_COM: Site = {
  ratingOffset: 0,
  async parseName(_services, typed): Promise<string> {
    const [, name] = /^<?(?:\S*chess\.com\/member\/|@)?([\w-]{3,25})(?:[/?#]\S*?)?>?$/i.exec(typed.trim()) ?? [];
    if (!name) throw new ClubError("bad-chess-com-name", {});
    return name.toLowerCase();
  },
  async account({ chessCom, clock }, name): Promise<SiteAccount> {
    if (!chessCom) throw new ClubError("chess-com-down", { retryAt: clock.now() });
    const profile = await chessCom.profile(name);
    if (!profile || profile.status.startsWith("closed")) throw new ClubError("unknown-chess-com-account", { name });
    return { name, profile: profile.location ?? "", ratings: ratingsOf((await chessCom.stats(name)) ?? {}) };
  },
};
