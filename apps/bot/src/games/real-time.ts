import type { GameView } from "@rookery/club/games";
import { pinging } from "../discord/message.js";
import type { Notifying } from "../discord/posts.js";
import { playButtons } from "../pages/buttons.js";
import { boardMessage, homeSide } from "./board.js";
import { headingKey, headingMessage } from "./room.js";
import { accountsOf } from "./words.js";

/**
 * A game with a running clock has no thread: it is one post at its start, and one at its end. The first takes the place
 * of the challenge, since an edit would not call the challenger to the board.
 */
export async function showRealTimeGame(bot: Notifying, game: GameView): Promise<void> {
  const { posts, say } = bot;
  const [startKey, endKey] = [`game-start:${game.id}`, `game-end:${game.id}`];
  const heading = headingMessage(say, game);
  if (game.state === "live") {
    const called = pinging(game.kind === "engine" ? [] : accountsOf(game, ["white", "black"]), heading.content ?? "");
    await posts.show(startKey, game.channelId, { ...called, buttons: playButtons(bot, game.id) });
  } else {
    await posts.show(endKey, game.channelId, await boardMessage(bot, game, homeSide(game)));
    await posts.rewrite(startKey, heading);
  }
  await posts.remove(headingKey(game.id));
}
