import { type GameChoice, type GameSummary, listGames } from "@rookery/club/games";
import { nameMatcher } from "@rookery/club/name-search";
import type { Say } from "@rookery/words";
import { type Command, command, type Option, optional, text } from "../discord/commands.js";
import type { Answering, Context } from "../discord/context.js";
import type { Message } from "../discord/message.js";
import type { Phrase } from "../discord/text.js";
import { gameTitle, rawName, scoreLabel } from "./words.js";

/** Not escaped. */
export function gameStatus(say: Say, game: GameSummary): string {
  if (game.state === "offered") return say("game.statusOffered");
  if (game.state === "live")
    return say("game.statusLive", { move: Math.floor(game.plies / 2) + 1, name: rawName(game, game.turn) });
  const day = say.date(game.startedAt, { dateStyle: "medium", timeZone: "UTC" });
  return `${scoreLabel(say, game)}, ${day}`;
}

export const gameOption: Option<string | undefined> = optional(
  text("game.option", {
    async complete({ services, actor, say }, typed) {
      const choices = (await listGames(services, actor)).map((game) => ({
        name: `${gameTitle(say, game)} · ${gameStatus(say, game)}`,
        value: game.id,
      }));
      const matches = nameMatcher(typed);
      return choices.filter(({ name }) => matches(name));
    },
  }),
);

/** The game that a command means. */
export function gameMeant({ place }: Context, gameId?: string): GameChoice {
  return { gameId: gameId || undefined, threadId: place.threadId, homeChannelId: place.homeChannelId };
}

/** A command whose one option is the game. */
export function gameCommand(
  name: string,
  description: Phrase,
  run: (context: Answering, game: GameChoice) => Promise<Message | string>,
): Command {
  return command({
    name,
    description,
    options: { game: gameOption },
    run: (context, { game }) => run(context, gameMeant(context, game)),
  });
}

/** The game and the position that a button was made for. */
export function positionTapped({ game, version }: { readonly game: string; readonly version: string }): GameChoice {
  return { gameId: game, version: Number.parseInt(version, 10) };
}

export function isInRoom({ place }: Context, game: GameSummary): boolean {
  return place.channelId === game.roomId;
}
