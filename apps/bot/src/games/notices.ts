import { type GameNotices, type GameView, getGame, type NudgeReason } from "@rookery/club/games";
import { type Color, opposite } from "@rookery/notation";
import { inOwnLetters, type Say } from "@rookery/words";
import { type APIMessage, Routes } from "discord.js";
import type { Bot } from "../discord/context.js";
import { type Message, pinging } from "../discord/message.js";
import type { NoticeHandlers, Posted } from "../discord/posts.js";
import { lines } from "../discord/text.js";
import { boardMessage, homeSide, offerRow } from "./board.js";
import { showRealTimeGame } from "./real-time.js";
import { boardKey, inRoom, retireThread, showHeading } from "./room.js";
import { accountsOf, nameOf, outcomeLine, withDeadline } from "./words.js";

/** With this many messages below it, a board has left a phone's screen. */
const BURYING_MESSAGES = 3;

async function isBuried(bot: Bot, { channelId, messageId }: Posted): Promise<boolean> {
  // One private answer can be as tall as the board, and it would stay below it for the rest of the game.
  if (bot.privateAnswers.anyBelow(channelId, messageId)) return true;
  const channel = bot.client.channels.cache.get(channelId);
  if (channel?.isTextBased() && channel.lastMessageId === messageId) return false;
  const query = new URLSearchParams({ after: messageId, limit: String(BURYING_MESSAGES) });
  const below = await bot.posting.request<APIMessage[]>("GET", Routes.channelMessages(channelId), { query });
  return below.length >= BURYING_MESSAGES;
}

/** Why the player on side `to` is called. Nothing for an offer while they wait, since the offer has its own line. */
function reasonLine(say: Say, game: GameView, reason: NudgeReason, to: Color): string {
  if (reason === "end") return outcomeLine(say, game);
  if (reason === "offer" && game.turn !== to) return "";
  const last = game.position.history.at(-1);
  const yourMove = last ? "move" : "firstMove";
  const words = say(`gameNews.${reason === "move" || reason === "offer" ? yourMove : reason}`, {
    white: nameOf(game, "white"),
    toMove: nameOf(game, game.turn),
    opponent: nameOf(game, opposite(game.turn)),
    move: inOwnLetters(say, last?.san ?? ""),
  });
  return withDeadline(say, game, words);
}

/** Every nudge repeats it, since each replaces the one before, which may not have been read. */
function declinedLine(say: Say, game: GameView): string | null {
  if (!game.declined) return null;
  const { kind, by } = game.declined;
  const name = nameOf(game, opposite(by));
  return say(kind === "draw" ? "gameNews.declinedDraw" : "gameNews.declinedTakeBack", { name });
}

function nudgeMessage(say: Say, game: GameView, { reason, to }: GameNotices["game-nudge"]): Message {
  const { offer } = game;
  const words = lines(
    declinedLine(say, game),
    reasonLine(say, game, reason, to[0] ?? game.turn),
    offer &&
      say(offer.kind === "draw" ? "gameNews.offersDraw" : "gameNews.asksTakeBack", { name: nameOf(game, offer.by) }),
  );
  return {
    ...pinging(accountsOf(game, to), words),
    rows: offer ? [offerRow(say, game.id, offer.kind, offer.version)] : [],
  };
}

export const gameNotices: NoticeHandlers<keyof GameNotices> = {
  async "game-heading"(bot): Promise<void> {
    const { services, scope } = bot;
    const game = await getGame(services, scope, scope.subjectId);
    if (!game) return;
    if (game.realTime && (game.state === "live" || game.state === "over")) return showRealTimeGame(bot, game);
    await showHeading(bot, game);
    if (game.state === "over" && game.roomId && game.roomId !== game.channelId) await retireThread(bot, game.roomId);
  },

  async "challenge-declined"(bot, { to }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const game = await getGame(services, scope, scope.subjectId);
    if (!game) return;
    const declined = say("gameNews.declinedChallenge", { name: nameOf(game, opposite(to)) });
    await posts.send(`challenge-declined:${game.id}`, game.channelId, pinging(accountsOf(game, [to]), declined));
  },

  async "game-board"(bot, { repost }): Promise<void> {
    const { services, scope, posts } = bot;
    const game = await getGame(services, scope, scope.subjectId);
    if (!game) return;
    const key = boardKey(game.id);
    await inRoom(bot, game, async (roomId) => {
      const posted = await posts.find(key);
      // A mention adds the member to the thread. Only the first board notifies; between members the nudges do.
      const isFirst = game.roomId === null || (!posted && game.plies <= 1);
      const ping = game.kind === "engine" && isFirst ? accountsOf(game, [homeSide(game)]) : [];
      const board = await boardMessage(bot, game, homeSide(game));
      if (posted && (repost || (await isBuried(bot, posted)))) await posts.remove(key);
      await posts.show(key, roomId, { ...board, ...pinging(ping, "") });
    });
  },

  async "game-nudge"(bot, nudge): Promise<void> {
    const { services, scope, say, posts } = bot;
    const game = await getGame(services, scope, scope.subjectId);
    if (!game) return;
    const key = (number: number): string => `game-nudge:${game.id}:${number}`;
    // One that a later nudge has overtaken is not sent at all.
    if (nudge.number === game.nudges) {
      await inRoom(bot, game, async (roomId) => {
        // The nudge may be the first to find the thread gone, and the one that replaces it has no board.
        if (!(await posts.find(boardKey(game.id)))) {
          await posts.send(boardKey(game.id), roomId, await boardMessage(bot, game, homeSide(game)));
        }
        await posts.send(key(nudge.number), roomId, nudgeMessage(say, game, nudge));
      });
    }
    await posts.remove(key(nudge.number - 1));
  },
};
