import { requireDirector } from "../clubs/authority.js";
import type { ClubPlayer } from "../members/model.js";
import { resolvePlayer, updatePlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { change } from "../transaction.js";

/** Takes a player off the leaderboards, or puts them on. Their games are rated either way. */
export function setGuest(services: Services, actor: Actor, typed: string, guest: boolean): Promise<ClubPlayer> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const player = await resolvePlayer(tx, typed);
    await updatePlayer(tx, player.id, { guest: guest ? 1 : 0 });
    await tx.log("guest-set", player.id, { guest });
    return { ...player, guest };
  });
}
