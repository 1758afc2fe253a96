import { isRefusal } from "@rookery/club";
import { recordSingleGame, type SingleGame, undoSingleGame } from "@rookery/club/ratings";
import type { Say } from "@rookery/words";
import { type ActionId, actionId, type Handlers, updating } from "../discord/actions.js";
import { choice, command, flag, optional, text } from "../discord/commands.js";
import { button, type Message } from "../discord/message.js";
import { bold, excerpt, lines } from "../discord/text.js";
import { movesLine } from "./rating-words.js";
import { playerOption } from "./records.js";

const UNDO: ActionId<"game"> = actionId("single-undo", "game");

const SCORES = { "1-0": 1, "1/2": 0.5, "0-1": 0 } as const;
const SIGNS = { 1: "1–0", 0.5: "½–½", 0: "0–1" } as const;

function gameValues({ white, black, score }: SingleGame): { white: string; black: string; score: string } {
  return { white: bold(white.name), black: bold(black.name), score: SIGNS[score] };
}

function undoneText(say: Say, game: SingleGame | undefined): string {
  return game ? say("singleGame.undone", gameValues(game)) : say("singleGame.nothingToUndo");
}

export const singleGameHandlers: Handlers = [
  command({
    name: "club game",
    description: "singleGame.command",
    options: {
      white: playerOption("singleGame.whiteOption", "directors"),
      black: playerOption("singleGame.blackOption", "directors"),
      result: choice("singleGame.resultOption", [
        { name: "singleGame.whiteWon", value: "1-0" },
        { name: "singleGame.drawn", value: "1/2" },
        { name: "singleGame.blackWon", value: "0-1" },
        { name: "singleGame.undoChoice", value: "undo" },
      ]),
      clock: optional(text("singleGame.clockOption", { kind: "clock" })),
      new: optional(flag("singleGame.newOption")),
    },
    async run({ services, actor, say }, { result, clock, new: newcomers, ...sides }): Promise<Message | string> {
      if (result === "undo") return undoneText(say, await undoSingleGame(services, actor, sides));
      try {
        const game = await recordSingleGame(services, actor, { ...sides, score: SCORES[result], clock, newcomers });
        const moves = movesLine(say, [game.white.name, game.black.name], game.moves);
        return {
          content: lines(say("singleGame.recorded", gameValues(game)), moves),
          buttons: [button(UNDO({ game: game.id }), say("singleGame.undoButton"))],
        };
      } catch (error) {
        if (isRefusal(error, "unknown-player"))
          return say("singleGame.unknown", { typed: excerpt(error.details.typed) });
        if (isRefusal(error, "same-player")) return say("singleGame.samePlayer");
        throw error;
      }
    },
  }),
  updating(UNDO, async ({ services, actor, say }, { game }) =>
    undoneText(say, await undoSingleGame(services, actor, { id: game })),
  ),
];
