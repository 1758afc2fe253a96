import { requireDirector } from "../clubs/authority.js";
import type { ClubPlayer } from "../members/model.js";
import { checkRating, resolvePlayer, storedOfficial, updatePlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { change } from "../transaction.js";
import type { OfficialKind } from "./model.js";

export interface OfficialOrder {
  /** A player's id or name. */
  readonly player: string;
  readonly kind: OfficialKind;
  /** Null takes it away. */
  readonly rating: number | null;
}

/** It counts in events in which the player is not seeded yet. Returns the player as they now are. */
export function setOfficialRating(services: Services, actor: Actor, order: OfficialOrder): Promise<ClubPlayer> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, order.player);
    const { [order.kind]: _replaced, ...others } = player.official;
    const official = order.rating === null ? others : { ...others, [order.kind]: checkRating(order.rating) };
    await updatePlayer(tx, player.id, { official_ratings: storedOfficial(official) });
    await tx.log("official-rating-set", player.id);
    return { ...player, official };
  });
}
