import { type Board, getRoundSheet, type RoundSheet, sidesOf } from "@rookery/club/events";
import { fileStem } from "@rookery/render/file-name";
import type { Say } from "@rookery/words";
import type { APIEmbed } from "discord.js";
import { clubSpeaker } from "../../club-language.js";
import { type Handlers, oneOf, replying, smallNumber, updating } from "../../discord/actions.js";
import { choice, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, footer, type Message } from "../../discord/message.js";
import { type Page, pageButtons, pageNote, pageOf } from "../../discord/paging.js";
import { fitted, lines } from "../../discord/text.js";
import { myGameButton, PAIRINGS, PRINT } from "../buttons.js";
import { eventCommand, roundOption } from "../options.js";
import { ownScreens } from "../own-screens.js";
import { labelsOf, namesOf } from "../words/names.js";
import { resultText } from "../words/results.js";
import { nameOfRound } from "../words/rounds.js";
import { BOARDS_PER_PAGE, roundTitle, seatLines, sheetEmbed } from "../words/sheet.js";

type Order = "board" | "name";

function pairingsPage(
  say: Say,
  sheet: RoundSheet,
  order: Order,
  wanted: string,
  accountId: string,
): [APIEmbed, Page<unknown>] {
  const own = new Set(sheet.entries.filter((entry) => entry.accountId === accountId).map(({ id }) => id));
  if (order === "board") {
    const isMine = (board: Board): boolean => sidesOf(board).some((id) => own.has(id));
    const page = pageOf(sheet.boards, BOARDS_PER_PAGE, wanted, isMine);
    return [sheetEmbed(say, sheet, page, isMine), page];
  }
  const seats = seatLines(say, sheet, namesOf(say, sheet.entries));
  const page = pageOf(seats, BOARDS_PER_PAGE, wanted, ({ entry }) => own.has(entry.id));
  const marked = page.items.map(({ entry, line }) => (own.has(entry.id) ? `${line} ◀` : line));
  const description = fitted(say, marked, 4000) || say("roundSheet.noGames");
  return [{ title: roundTitle(say, sheet), description, ...footer(pageNote(say, page)) }, page];
}

async function showPairings(
  { services, actor, say }: Context,
  event: string,
  asked: number | undefined,
  order: Order,
  wanted: string,
): Promise<Message> {
  const sheet = await getRoundSheet(services, actor, event, asked);
  const round = sheet.round.number;
  const [embed, page] = pairingsPage(say, sheet, order, wanted, actor.accountId);
  const other = order === "board" ? "name" : "board";
  const roundButton = (number: number): ReturnType<typeof button> | false =>
    number >= 1 &&
    number <= sheet.event.round &&
    button(PAIRINGS({ event, round: number, order, page: "me" }), nameOfRound(say, sheet.event, number));
  return {
    embeds: [embed],
    rows: [
      pageButtons(say, page, (number) => PAIRINGS({ event, round, order, page: number }), true),
      [
        myGameButton(say, event),
        button(
          PAIRINGS({ event, round, order: other, page: 0 }),
          say(other === "name" ? "roundSheet.byName" : "roundSheet.byBoard"),
        ),
        button(PRINT({ event, round }), say("eventButtons.asFile")),
        roundButton(round - 1),
        roundButton(round + 1),
      ],
    ],
  };
}

/** For the wall of the playing hall. */
function printable(say: Say, sheet: RoundSheet): string {
  const labelOf = labelsOf(say, sheet.entries);
  const boards = sheet.boards.map((board) => {
    const game = say("roundSheet.printedBoard", {
      board: board.number,
      white: labelOf(board.white),
      black: labelOf(board.black),
    });
    return board.whiteResult === "pending" ? game : `${game}   ${resultText(say, board)}`;
  });
  const names = seatLines(say, sheet, labelOf).map(({ line }) => line);
  const title = say("roundSheet.printedTitle", { event: sheet.event.name, round: sheet.round.number });
  return `${lines(title, "", say("roundSheet.printedBoards"), ...boards, "", say("roundSheet.printedNames"), ...names)}\n`;
}

export const pairingsHandlers: Handlers = [
  eventCommand({
    name: "event pairings",
    started: true,
    description: "roundSheet.command",
    options: {
      round: roundOption("roundSheet.roundOption"),
      order: optional(
        choice("roundSheet.orderOption", [
          { name: "roundSheet.byBoard", value: "board" },
          { name: "roundSheet.byName", value: "name" },
        ]),
      ),
    },
    run(context, event, { round, order }): Promise<Message> {
      const inPlay = round === undefined && ownScreens(event.settings)?.inPlay;
      return inPlay ? inPlay(context, event.id) : showPairings(context, event.id, round, order ?? "board", "0");
    },
  }),
  updating(PAIRINGS, (context, { event, round, order, page }) =>
    showPairings(context, event, smallNumber(round), oneOf(order, ["board", "name"]), page),
  ),
  replying(PRINT, async ({ services, actor, say }, { event, round }) => {
    const sheet = await getRoundSheet(services, actor, event, smallNumber(round));
    const name = `${fileStem(sheet.event.name)}-round-${sheet.round.number}.txt`;
    return {
      content: say("roundSheet.printed", { round: sheet.round.number }),
      files: [{ name, data: printable(await clubSpeaker({ services }, actor), sheet) }],
    };
  }),
];
