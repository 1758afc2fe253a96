import {
  type Board,
  getBoardCard,
  getRoundLinks,
  type LichessNotices,
  onLichess,
  type RoundLinks,
} from "@rookery/club/events";
import { isUnfinished } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { isCup } from "../../cups/settings.js";
import { button, footer, linkButton, type Message } from "../../discord/message.js";
import type { NoticeHandlers } from "../../discord/posts.js";
import { bold, fitted, lines } from "../../discord/text.js";
import { myGameButton, setResultButton } from "../buttons.js";
import { postAtBoard } from "../posts/boards.js";
import { callDirectors } from "../server-members.js";
import { boardSummary, boardValues } from "../words/cards.js";
import { mentioning, namesOf, titleOf } from "../words/names.js";
import { nameOfRound } from "../words/rounds.js";
import { SHOW_MARKED, SHOW_ODDITY } from "./director.js";

function linkText(say: Say, board: Board): string {
  const lichess = onLichess(board);
  const state = isUnfinished(board.whiteResult) ? (lichess?.state ?? "wanted") : "over";
  const label = say(`lichessBoards.list-${state}`);
  const hasLink = state === lichess?.state && ["open", "playing", "over"].includes(state) && lichess.url;
  const text = hasLink ? `[${label}](${lichess.url})` : label;
  return state === "open" ? `**${text}**` : text;
}

function linksMessage(say: Say, { event, entries, boards }: RoundLinks, round: number): Message {
  const nameOf = namesOf(say, entries);
  const items = boards.map(
    (board) => `\`${board.number}\` ${nameOf(board.white)} – ${nameOf(board.black)} · ${linkText(say, board)}`,
  );
  return {
    content:
      event.lichessDown && boards.some(({ whiteResult }) => isUnfinished(whiteResult)) ? say("lichessBoards.down") : "",
    embeds: [
      {
        title: titleOf(event, say("lichessBoards.roundTitle", { roundName: nameOfRound(say, event, round) })),
        description: fitted(say, items, 4000),
        ...footer(say("lichessBoards.onlyPlayers")),
      },
    ],
    buttons: [myGameButton(say, event.id)],
  };
}

export const lichessNotices: NoticeHandlers<keyof LichessNotices> = {
  async "lichess-round"(bot, { eventId, round }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const links = await getRoundLinks(services, scope, eventId, round);
    const key = `lichess-round:${eventId}:${round}`;
    if (links.boards.length === 0 || links.event.settings.venue !== "lichess") await posts.remove(key);
    else await posts.show(key, links.event.channelId, linksMessage(say, links, round));
  },

  async "lichess-replay"(bot, { boardId }): Promise<void> {
    const { services, scope, say } = bot;
    const card = await getBoardCard(services, scope, boardId);
    if (!card) return;
    const words = say("lichessBoards.aborted", boardValues(say, card));
    const rows = [[myGameButton(say, card.event.id)]];
    await postAtBoard(bot, card, scope.id, { ...mentioning([card.white, card.black], words), rows });
  },

  // A post for directors may land in the event's channel, so a reason or a name that is private is behind a button.
  async "lichess-hold"(bot, { boardId: board }): Promise<void> {
    const { services, scope, say } = bot;
    const card = await getBoardCard(services, scope, board);
    if (!card || onLichess(card.board)?.state !== "held") return;
    await callDirectors(bot, card.event, scope.id, {
      content: lines(say("lichessRulings.needsDirector", { event: bold(card.event.name) }), boardSummary(say, card)),
      buttons: [button(SHOW_ODDITY({ board }), say("lichessRulings.why")), setResultButton(say, board)],
    });
  },

  async "lichess-stray"(bot, { eventId, round, link }): Promise<void> {
    const { services, scope, say } = bot;
    const { event, entries } = await getRoundLinks(services, scope, eventId, 0);
    const nameOf = namesOf(say, entries);
    await callDirectors(bot, event, scope.id, {
      content: lines(
        say("lichessRulings.strayGame", {
          white: nameOf(link.white),
          black: nameOf(link.black),
          round: isCup(event.settings) ? 0 : round,
          event: bold(event.name),
        }),
        say("lichessRulings.strayAdvice"),
      ),
      buttons: [linkButton(link.url, say("lichessRulings.seeGame"))],
    });
  },

  async "lichess-marked"(bot, { eventId, entryId }): Promise<void> {
    const { services, scope, say } = bot;
    const { event } = await getRoundLinks(services, scope, eventId, 0);
    await callDirectors(bot, event, `lichess-marked:${entryId}`, {
      content: say("lichessRulings.privateNote", { event: bold(event.name) }),
      buttons: [button(SHOW_MARKED({ event: eventId, entry: entryId }), say("lichessRulings.readNote"))],
    });
  },
};
