import { type GameSummary, type GameView, setHome, setRoom } from "@rookery/club/games";
import { type Color, opposite } from "@rookery/notation";
import { tieName } from "@rookery/render/bracket";
import type { Say } from "@rookery/words";
import { DiscordAPIError, RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from "discord.js";
import type { Bot } from "../discord/context.js";
import { isDiscordError, isOutOfReach } from "../discord/errors.js";
import { button, type Message } from "../discord/message.js";
import { ensureThread, type Notifying, type Posts } from "../discord/posts.js";
import { mention, plain, timestamp } from "../discord/text.js";
import { offerRow } from "./board.js";
import { ACCEPT, DECLINE } from "./buttons.js";
import { updateEarlyBoards } from "./early-board.js";
import { accountsOf, DISCS, gameTitle, nameOf, outcomeLine, termsOf } from "./words.js";

/** After this a casual game goes in the channel. A round's games wait on, since there they would bury each other. */
const LONGEST_THREAD_WAIT_MILLISECONDS = 1000;

export function boardKey(gameId: string): string {
  return `game-board:${gameId}`;
}

export function headingKey(gameId: string): string {
  return `game-heading:${gameId}`;
}

function seekMessage(say: Say, game: GameSummary, by: Color): Message {
  const [terms, when] = [plain(termsOf(say, game)), timestamp(game.expiresAt ?? 0, "R")];
  const at = { game: game.id, version: "" };
  return {
    content: say("gameStart.seek", { challenger: nameOf(game, by), terms, side: opposite(by), when }),
    buttons: [
      button(ACCEPT({ ...at, offer: "seek" }), say("gameStart.takeSeekButton"), "success"),
      button(DECLINE({ ...at, offer: "challenge" }), say("gameStart.withdrawSeekButton")),
    ],
  };
}

/** The game's line in its channel, on which its thread hangs. */
export function headingMessage(say: Say, game: GameSummary): Message {
  const terms = plain(termsOf(say, game));
  if (game.offer?.kind === "challenge") {
    const invited = opposite(game.offer.by);
    if (!game[invited]) return seekMessage(say, game, game.offer.by);
    const ping = accountsOf(game, [invited]);
    return {
      content: say("gameStart.challenge", {
        invited: ping.map(mention).join("") || nameOf(game, invited),
        challenger: nameOf(game, game.offer.by),
        terms,
        side: invited,
        when: timestamp(game.expiresAt ?? 0, "R"),
      }),
      rows: [offerRow(say, game.id, "challenge")],
      ping,
    };
  }
  const isOpenSeat = (side: Color): boolean => !game[side] && game.level === null;
  const named = (side: Color): string =>
    `${DISCS[side]} **${isOpenSeat(side) ? say("game.anybody") : nameOf(game, side)}**`;
  const players = say("game.title", { white: named("white"), black: named("black") });
  return { content: [players, ...(game.state === "live" ? [] : [outcomeLine(say, game)]), `-# ${terms}`].join("\n") };
}

/** Where the games of a channel go. A thread holds no threads, so it is the parent, unless that is a forum. */
export function homeOf({ client }: Bot, channelId: string): string {
  const channel = client.channels.cache.get(channelId);
  return channel?.isThread() && channel.parent?.isTextBased() ? channel.parent.id : channelId;
}

/** An event that was created in a thread has its games moved out of it here. */
async function settleHome(bot: Notifying, game: GameSummary): Promise<string> {
  const channelId = game.roomId === null ? homeOf(bot, game.channelId) : game.channelId;
  if (channelId !== game.channelId) await setHome(bot.services, bot.scope, game.id, channelId);
  return channelId;
}

function headingPosts({ posts }: Notifying, game: GameSummary): Posts {
  return game.kind === "event" ? posts.patient : posts;
}

/** Posts or updates the game's line. */
export async function showHeading(bot: Notifying, game: GameSummary): Promise<void> {
  const channelId = await settleHome(bot, game);
  await headingPosts(bot, game).show(headingKey(game.id), channelId, headingMessage(bot.say, game));
}

async function openRoom(bot: Notifying, game: GameView): Promise<string> {
  const channelId = await settleHome(bot, game);
  const title = gameTitle(bot.say, game);
  const { round, cup } = game.board ?? {};
  const roundName =
    round && (cup ? tieName(bot.say, { ...cup, round }, cup.rounds) : bot.say("eventTerms.round", { round }));
  const threadId = await ensureThread(bot, headingPosts(bot, game), {
    name: roundName ? bot.say("game.threadName", { roundName, title }) : title,
    channelId,
    starter: headingMessage(bot.say, game),
    key: headingKey(game.id),
    longestWait: game.kind === "event" ? undefined : LONGEST_THREAD_WAIT_MILLISECONDS,
  });
  await setRoom(bot.services, bot.scope, game.id, threadId ?? channelId);
  return threadId ?? channelId;
}

/** Posts in the game's thread. One that was deleted or locked is replaced; one closed to the bot, by the channel. */
export async function inRoom(bot: Notifying, game: GameView, post: (roomId: string) => Promise<void>): Promise<void> {
  await updateEarlyBoards(game);
  const roomId = game.roomId ?? (await openRoom(bot, game));
  await updateEarlyBoards({ ...game, roomId });
  try {
    await post(roomId);
  } catch (error) {
    if (roomId === game.channelId || !isOutOfReach(error)) throw error;
    const lost = isDiscordError(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.ThreadLocked);
    await bot.posts.forget(boardKey(game.id));
    if (lost) await bot.posts.remove(headingKey(game.id));
    await setRoom(bot.services, bot.scope, game.id, lost ? null : game.channelId);
    await post(lost ? await openRoom(bot, game) : game.channelId);
  }
}

/** Lets a finished game's thread leave the list soon. Archiving it now would stop its buttons from working. */
export async function retireThread(bot: Bot, threadId: string): Promise<void> {
  const body = { auto_archive_duration: ThreadAutoArchiveDuration.OneHour };
  await bot.posting.request("PATCH", Routes.channel(threadId), { body }).catch((error) => {
    if (!(error instanceof DiscordAPIError)) throw error;
  });
}
