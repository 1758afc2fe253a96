import { type BoardCard, gameIdOf, getBoardCard, isLive, noteBoardThread } from "@rookery/club/events";
import { isUnfinished } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import type { APIEmbedField } from "discord.js";
import { boardClockText, playOffText } from "../../cups/words.js";
import { button, footer, type Message } from "../../discord/message.js";
import { ensureThread, type NoticeHandlers, type Notifying } from "../../discord/posts.js";
import { bold, clip, fitted, lines, timestamp } from "../../discord/text.js";
import { MY_GAME, OTHER_RESULT, RULE } from "../buttons.js";
import { callDirectors } from "../server-members.js";
import {
  boardHeading,
  boardSummary,
  boardValues,
  cardGame,
  cardNames,
  claimButtons,
  claimText,
  clockWarning,
  localTimes,
  needsDirector,
  otherSide,
  scheduleButtons,
  scheduleLines,
} from "../words/cards.js";
import { mentioning, titleOf } from "../words/names.js";
import { roundOfBoard } from "../words/rounds.js";

/** Posts once under this key: in the board's thread, or in the event's channel if there is none that takes messages. */
export async function postAtBoard(
  bot: Notifying,
  { event, board }: BoardCard,
  key: string,
  message: Message,
): Promise<void> {
  await bot.posts.sendPreferably(key, board.threadId, event.channelId, message);
}

export function offerRecord(say: Say, card: BoardCard): string[] {
  const nameOf = cardNames(say, card);
  return card.board.offers
    .toReversed()
    .map(({ by, time, at }) =>
      say("boardPosts.offer", { name: nameOf(by), time: timestamp(time), ago: timestamp(at, "R") }),
    );
}

function cardPost(say: Say, card: BoardCard): Message {
  const { event, board, white, black, deadline } = card;
  const isOpen = isUnfinished(board.whiteResult) && isLive(event);
  const moment = board.agreedTime ?? deadline;
  const offers = offerRecord(say, card);
  const fields: APIEmbedField[] = [];
  if (isOpen && moment !== null) {
    const name = say(board.agreedTime ? "boardPosts.agreedOnClocks" : "boardPosts.deadlineOnClocks");
    fields.push({ name, value: lines(localTimes(say, card, moment), clockWarning(say, card)) });
  }
  if (offers.length > 0)
    fields.push({ name: say("boardPosts.offers"), value: fitted(say, offers.slice(0, 5), 1000, offers.length) });
  const title = titleOf(event, boardHeading(say, card));
  const description = lines(
    `⚪ ${cardGame(say, card)} ⚫`,
    playOffText(say, card),
    ...(isOpen ? scheduleLines(say, card) : []),
  );
  return {
    ...mentioning([white, black], isOpen ? say("boardPosts.agreeHere") : ""),
    embeds: [{ title, description, fields, ...footer(boardClockText(say, card)) }],
    rows: isOpen
      ? [[...scheduleButtons(say, card), button(MY_GAME({ event: event.id }), say("eventButtons.myGame"))]]
      : [],
  };
}

/** Opens a league board's thread, on a one-line post in the event's channel. */
async function openThread(bot: Notifying, card: BoardCard): Promise<BoardCard> {
  const { event, board, white, black } = card;
  const threadId = await ensureThread(bot, bot.posts.patient, {
    name: bot.say("boardPosts.threadName", {
      roundName: roundOfBoard(bot.say, event, board),
      white: clip(white.name, 36),
      black: clip(black.name, 36),
    }),
    channelId: event.channelId,
    starter: boardSummary(bot.say, card),
    key: `event-thread:${board.id}`,
  });
  if (threadId) await noteBoardThread(bot.services, bot.scope, board.id, threadId);
  return { ...card, board: { ...board, threadId } };
}

function disputePost(say: Say, card: BoardCard): Message {
  const { event, board } = card;
  const rule = (score: string): string => RULE({ board: board.id, score, page: "" });
  return {
    content: lines(
      say(board.claim?.objection ? "boardPosts.disputed" : "boardPosts.unconfirmed", { event: bold(event.name) }),
      boardSummary(say, card),
      claimText(say, card),
    ),
    buttons: [
      button(rule("1-0"), "1–0"),
      button(rule("1/2"), "½–½"),
      button(rule("0-1"), "0–1"),
      button(OTHER_RESULT({ board: board.id }), say("boardPosts.otherResult")),
    ],
  };
}

export const boardNotices: NoticeHandlers<"event-board" | "event-claim"> = {
  async "event-board"(bot, { boardId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const card = await getBoardCard(services, scope, boardId);
    const key = `event-card:${boardId}`;
    if (!card) await posts.rewrite(`event-thread:${boardId}`, say("boardPosts.takenBack"));
    const isPosted = await posts.rewrite(key, card ? cardPost(say, card) : say("boardPosts.takenBackWarning"));
    if (isPosted || !card || gameIdOf(card.board)) return;
    if (card.board.whiteResult !== "pending" || (card.board.round < card.event.round && !card.board.matchId)) return;
    const post = cardPost(say, card);
    if (post.ping?.length) await postAtBoard(bot, await openThread(bot, card), key, post);
  },

  async "event-claim"(bot, { boardId, claimId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const card = await getBoardCard(services, scope, boardId);
    const [key, disputeKey] = [`event-claim:${claimId}`, `event-dispute:${claimId}`];
    const claim = card?.board.claim;
    if (!card || claim?.id !== claimId) {
      const isSettled = card && card.board.whiteResult !== "pending";
      const words = isSettled ? boardSummary(say, card) : say("boardPosts.claimGone");
      await posts.rewrite(key, words);
      await posts.rewrite(disputeKey, isSettled ? say("boardPosts.settled", boardValues(say, card)) : words);
      return;
    }
    const words = say("common.withColon", { before: boardHeading(say, card), after: claimText(say, card) ?? "" });
    const post = { ...mentioning([otherSide(card, claim.by)], words), buttons: claimButtons(say, card) };
    if (!(await posts.rewrite(key, post)) && post.ping.length > 0) await postAtBoard(bot, card, key, post);
    if (needsDirector(card)) await callDirectors(bot, card.event, disputeKey, disputePost(say, card));
  },
};
