import { addTimeToBoards, MOST_ADDED_SECONDS } from "@rookery/club/events";
import type { Handlers } from "../../discord/actions.js";
import { choice, integer, optional } from "../../discord/commands.js";
import { eventCommand } from "../options.js";

export const addTimeHandlers: Handlers = [
  eventCommand({
    name: "director time",
    description: "liveEvent.timeCommand",
    whole: "any",
    options: {
      seconds: integer("liveEvent.secondsOption", { min: 1, max: MOST_ADDED_SECONDS }),
      board: optional(integer("liveEvent.boardOption", { min: 1, max: 9999 })),
      side: optional(
        choice("liveEvent.sideOption", [
          { name: "liveEvent.white", value: "white" },
          { name: "liveEvent.black", value: "black" },
        ]),
      ),
    },
    async run({ services, actor, say }, { id: eventId }, { seconds, board, side }): Promise<string> {
      const games = await addTimeToBoards(services, actor, { eventId, seconds, board, side });
      return say("liveEvent.timeAdded", { seconds, games, board: board ?? 0, side: side ?? "both" });
    },
  }),
];
