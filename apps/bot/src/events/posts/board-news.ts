import { type BoardCard, type BoardNews, confirmWait, type Entry, getBoardCard, openOffer } from "@rookery/club/events";
import { isUnfinished } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { nextGameText } from "../../cups/words.js";
import { button, type Message } from "../../discord/message.js";
import type { NoticeHandlers } from "../../discord/posts.js";
import { bold, channelLink, duration, fitted, lines, timestamp } from "../../discord/text.js";
import { JOIN, MY_GAME, RULE, setResultButton } from "../buttons.js";
import { ownGameButton } from "../live/play.js";
import { callDirectors } from "../server-members.js";
import {
  boardSummary,
  boardValues,
  cardNames,
  clockWarning,
  localTimes,
  otherSide,
  scheduleButtons,
  timeWords,
} from "../words/cards.js";
import { mentioning } from "../words/names.js";
import { gameText, resultText } from "../words/results.js";
import { offerRecord, postAtBoard } from "./boards.js";

function silentPlayers(card: BoardCard): Entry[] {
  const offer = openOffer(card.board);
  return offer ? [otherSide(card, offer.by)] : [card.white, card.black];
}

function decidedPost(say: Say, card: BoardCard): Message {
  const { board, white, black } = card;
  const paused = [white, black].filter(({ status }) => status === "paused").map(({ name }) => bold(name));
  const comeBack = button(JOIN({ event: card.event.id, player: "" }), say("eventButtons.comeBack"), "success");
  const words = lines(
    boardSummary(say, card),
    board.whiteResult === "postponed" && say("boardNews.postponed"),
    board.whiteResult === "unplayed-draw" && say("boardNews.schedulingDraw"),
    paused.length > 0 && say("boardNews.pausedPlayers", { names: say.list(paused), count: paused.length }),
  );
  return { ...mentioning([white, black], words), buttons: [paused.length > 0 && comeBack] };
}

/** Undefined for news that is out of date. */
function forPlayers(say: Say, card: BoardCard, news: BoardNews): Message | undefined {
  const { event, board, white, black } = card;
  const both = [white, black];
  const values = boardValues(say, card);
  const toMyGame = [ownGameButton(say, event)];
  const offer = openOffer(card.board);
  if (news.kind === "corrected") {
    const game = gameText(say, board, cardNames(say, card), news.ratingOnly);
    const correction = { ...values, game, before: resultText(say, news.before), ratingOnly: Boolean(news.ratingOnly) };
    return mentioning(both, say("boardNews.corrected", correction));
  }
  const hasResult = board.whiteResult !== "pending";
  if (news.kind === "decided") return hasResult ? decidedPost(say, card) : undefined;
  if (news.kind === "ruled" || news.kind === "upheld")
    return hasResult ? mentioning(both, say(`boardNews.${news.kind}`, values)) : undefined;
  if (news.kind === "seated") return { ...mentioning(both, say("boardNews.seated", values)), buttons: toMyGame };
  if (!isUnfinished(board.whiteResult)) return undefined;
  // In a league the board's own card calls its players, unless the club hosts the game.
  if (news.kind === "next-game" && (card.deadline === null || card.game))
    return { ...mentioning(both, nextGameText(say, card)), buttons: toMyGame };
  if (news.kind === "roll-call") {
    const words = say("boardNews.rollCall", { ...values, duration: duration(say, confirmWait(event.settings)) });
    return {
      ...mentioning(both, words),
      buttons: [button(MY_GAME({ event: event.id }), say("eventButtons.here"), "primary")],
    };
  }
  if (news.kind === "offer" && offer && news.index === board.offers.length - 1) {
    const words = lines(
      say("boardNews.offer", { name: cardNames(say, card)(offer.by), time: timestamp(offer.time, "F") }),
      localTimes(say, card, offer.time),
      clockWarning(say, card),
    );
    return { ...mentioning([otherSide(card, offer.by)], words), buttons: scheduleButtons(say, card) };
  }
  if (news.kind === "nudge") {
    const words = offer
      ? say("boardNews.nudgeToAnswer", { ...values, time: timestamp(offer.time, "F") })
      : say("boardNews.nudgeToPropose", values);
    return { ...mentioning(silentPlayers(card), words), buttons: scheduleButtons(say, card) };
  }
  if (board.agreedTime === null) return undefined;
  if (news.kind === "agreed") return mentioning(both, timeWords(say, card, "agreed"));
  if (news.kind !== "soon") return undefined;
  const words = say("boardNews.startsSoon", { ...values, due: timestamp(board.agreedTime, "R") });
  return { ...mentioning(both, words), buttons: toMyGame };
}

function forDirectors(say: Say, card: BoardCard, { kind }: BoardNews): Message | undefined {
  const { event, board } = card;
  const game = board.threadId
    ? say("boardNews.gameInThread", { ...boardValues(say, card), thread: channelLink(board.threadId) })
    : boardSummary(say, card);
  const score = kind === "contested" ? card.score : undefined;
  const uphold = score && button(RULE({ board: board.id, score, page: "" }), say("boardNews.uphold"));
  const buttons = [setResultButton(say, board.id), uphold];
  if (kind === "contested" && board.contested)
    return { content: lines(say("boardNews.contested", { event: bold(event.name) }), game), buttons };
  if (kind !== "silent" || board.agreedTime !== null || !isUnfinished(board.whiteResult)) return undefined;
  const silent = say.list(silentPlayers(card).map(({ name }) => bold(name)));
  return {
    content: lines(
      say("boardNews.silent", { names: silent, event: bold(event.name) }),
      game,
      fitted(say, offerRecord(say, card), 1000),
    ),
    buttons,
  };
}

export const boardNewsNotices: NoticeHandlers<"event-board-news"> = {
  async "event-board-news"(bot, { boardId, news }): Promise<void> {
    const { services, scope, say } = bot;
    const card = await getBoardCard(services, scope, boardId);
    if (!card || card.event.state === "canceled") return;
    const [staff, players] = [forDirectors(say, card, news), forPlayers(say, card, news)];
    if (staff) await callDirectors(bot, card.event, scope.id, staff);
    // Where neither player has an account there is nobody to tell, and the round's post shows the change.
    if (players && (card.white.accountId || card.black.accountId)) await postAtBoard(bot, card, scope.id, players);
  },
};
