import { isUnfinished } from "@rookery/tournament";
import type { Actor, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { boardsOfEntry } from "../store/boards.js";
import { entriesOfAccount } from "../store/entries.js";
import { liveEvents } from "../store/events.js";
import { type BoardCard, cardOf } from "./sheets.js";

/** The published boards without a result, of all whom the member acts for. Unlike `openOwnGames` it answers no roll call. */
export function getOpenBoards(services: Services, actor: Actor): Promise<BoardCard[]> {
  return read(services, actor, async (view) => {
    const cards: BoardCard[] = [];
    for (const event of (await liveEvents(view)).filter(({ state }) => state === "running")) {
      for (const entry of await entriesOfAccount(view, event.id, actor.accountId)) {
        const boards = await boardsOfEntry(view, entry.id);
        const open = boards.filter(({ round, whiteResult }) => round <= event.round && isUnfinished(whiteResult));
        for (const board of open) cards.push(await cardOf(view, event, board, entry.id));
      }
    }
    return cards;
  });
}
