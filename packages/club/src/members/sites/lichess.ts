import { parseUsername } from "@rookery/lichess";
import { ClubError } from "../../errors.js";
import { wakePlayersEvents } from "../../events/venues/lichess/links.js";
import { askLichess } from "../lichess-site.js";
import type { Site, SiteAccount } from "./site.js";

const SPEEDS = ["rapid", "classical", "blitz", "bullet", "correspondence"];

export const LICHESS: Site = {
  // Everybody starts there at 1500, and ratings run higher than at the board.
  ratingOffset: -250,
  parseName: (services, typed) => askLichess(services, async () => parseUsername(typed)),
  async account(services, name): Promise<SiteAccount> {
    const user = await askLichess(services, (lichess) => lichess.user(name));
    if (!user || user.closed) throw new ClubError("unknown-lichess-account", { name });
    const ratings = SPEEDS.flatMap((speed) => user.ratings[speed] ?? []);
    return { name: user.username, profile: `${user.bio} ${user.location}`, ratings };
  },
  linkChanged: wakePlayersEvents,
};
