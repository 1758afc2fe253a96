import { moveGame } from "../../games/event-games.js";
import type { Actor, Services } from "../../services.js";
import { direct } from "../direct.js";
import { refreshLinks } from "../lichess/wake.js";
import type { ClubEvent } from "../model.js";
import { refreshCard, refreshClaim } from "../results/record.js";
import { steer } from "../steer.js";
import { openBoards } from "../store/boards.js";
import { LIVE } from "../store/events.js";

/** Has the event's current posts shown in another channel. Threads that still work stay where they are. */
export function moveEvent(services: Services, actor: Actor, eventId: string, channelId: string): Promise<ClubEvent> {
  return direct(services, actor, eventId, [...LIVE, "finished"], async (tx, event) => {
    event.channelId = channelId;
    await tx.log("event-moved", eventId, { channelId });
    await steer(tx, event);
    if (event.settings.venue === "lichess") await refreshLinks(tx, eventId, event.round);
    for (const board of await openBoards(tx, event)) {
      if (board.gameId) await moveGame(tx, board.gameId, channelId);
      else await refreshCard(tx, event, board);
      await refreshClaim(tx, board);
    }
    return event;
  });
}
