import { requireDirector } from "../clubs/authority.js";
import type { ClubPlayer } from "../members/model.js";
import { checkRating, resolvePlayer, setStartRating } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { change } from "../transaction.js";
import { hasRatingFacts, recordAdjustment } from "./facts.js";
import { ratingAccounts } from "./ledger.js";
import type { RatingList } from "./model.js";

export interface RatingOrder {
  /** A player's id or name. */
  readonly player: string;
  readonly rating: number;
  /** Corrects where the player began, so that all their games are rated again. */
  readonly fromStart: boolean;
  /** By default standard, unless the player has only played blitz. A starting rating is for both lists. */
  readonly list?: RatingList | undefined;
}

/** Before a player's first rated game this sets their starting rating, and after it their rating from now on. */
export async function setRating(
  services: Services,
  actor: Actor,
  order: RatingOrder,
): Promise<{ player: ClubPlayer; asStart: boolean; list: RatingList }> {
  const { standard, blitz } = await ratingAccounts(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, order.player);
    const asStart = order.fromStart || (order.list !== "blitz" && !(await hasRatingFacts(tx, player.id)));
    const list = order.list ?? (blitz.has(player.id) && !standard.has(player.id) ? "blitz" : "standard");
    if (asStart) await setStartRating(tx, player.id, order.rating, false);
    else await recordAdjustment(tx, player.id, list, checkRating(order.rating));
    return { player, asStart, list };
  });
}
