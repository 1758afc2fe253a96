import { type Board, type Desk, getDesk, getRoundSheet, type Ruled } from "@rookery/club/events";
import { isUnfinished, type Result } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { isCup } from "../../cups/settings.js";
import { smallNumber } from "../../discord/actions.js";
import type { Context } from "../../discord/context.js";
import { button, footer, type Message, type Row } from "../../discord/message.js";
import { pageOf } from "../../discord/paging.js";
import { dotted } from "../../discord/text.js";
import { deskButton, PANEL_RESULT, RESULTS, RULE, UNDO } from "../buttons.js";
import { buttonNames } from "../words/button-names.js";
import { labelsOf, namesOf, titleOf } from "../words/names.js";
import { resultText } from "../words/results.js";
import { nameOfRound } from "../words/rounds.js";
import { deskMessage, nextRoundButton } from "./desk.js";

// Results are tapped in quick succession, so a tap changes no label and no line's length. A page is therefore named by
// the boards on it, as in `3.1-3.2-2.7` for round and number, and keeps them when they have their results.

/** A message has five rows, and the last is for getting around. */
const BOARDS_PER_PAGE = 4;
const WINS: readonly Result[] = ["win", "unrated-win", "forfeit-win"];
const DRAWS: readonly Result[] = ["draw", "unrated-draw", "unplayed-draw"];

function pageName(boards: readonly Board[]): string {
  return boards.map(({ round, number }) => `${round}.${number}`).join("-");
}

/** The latest round first. */
function inPanelOrder(one: Board, other: Board): number {
  return other.round - one.round || one.number - other.number;
}

async function namedBoards({ services, actor }: Context, { event }: Desk, page: string): Promise<Board[]> {
  const names = page.split("-").slice(0, BOARDS_PER_PAGE);
  const rounds = new Set(names.map((name) => smallNumber(name.split(".")[0] ?? "")));
  const boards: Board[] = [];
  for (const round of [...rounds].filter((each) => each <= event.round)) {
    const sheet = await getRoundSheet(services, actor, event.id, round);
    boards.push(...sheet.boards.filter((board) => names.includes(pageName([board]))));
  }
  return names.flatMap((name) => boards.find((board) => pageName([board]) === name) ?? []);
}

/**
 * A cup's page with the games that its results have led to, such as a replay. They go on top while there is room, and
 * then in place of boards that were done before. So no row that is open or was just tapped moves.
 */
function withNextGames(page: readonly Board[], open: readonly Board[], tapped: Board): readonly Board[] {
  const players = new Set(page.flatMap(({ white, black }) => [white, black]));
  const boards = [...page];
  const isSpare = ({ id, whiteResult }: Board): boolean => id !== tapped.id && !isUnfinished(whiteResult);
  for (const next of open) {
    if (page.some(({ id }) => id === next.id) || !(players.has(next.white) || players.has(next.black))) continue;
    if (boards.length < BOARDS_PER_PAGE) boards.unshift(next);
    else if (boards.some(isSpare)) boards[boards.findIndex(isSpare)] = next;
  }
  return boards;
}

/** The first page opens at a disputed board, if there is one. */
function openPage(open: readonly Board[], wanted: string): readonly Board[] {
  const number = /^[1-9]\d{0,3}$/.test(wanted) ? wanted : "me";
  return pageOf(open, BOARDS_PER_PAGE, number, ({ claim }) => Boolean(claim?.objection)).items;
}

function boardRow(say: Say, board: Board, boards: readonly Board[], names: ReadonlyMap<string, string>): Row {
  const isDone = !isUnfinished(board.whiteResult);
  const rule = (score: string, label: string, isIt: boolean): APIButtonComponent =>
    button(RULE({ board: board.id, score, page: pageName(boards) }), label, isIt ? "success" : "secondary", isDone);
  return [
    rule(
      "1-0",
      `${board.number} · ${names.get(board.white) ?? say("rulings.white")}`,
      WINS.includes(board.whiteResult),
    ),
    rule("1/2", "½", DRAWS.includes(board.whiteResult) && DRAWS.includes(board.blackResult)),
    rule("0-1", names.get(board.black) ?? say("rulings.black"), WINS.includes(board.blackResult)),
  ];
}

/** One short line, which does not wrap on a phone. */
export function enteredText(say: Say, { board }: Ruled): string {
  return say("rulings.entered", { board: board.number, result: resultText(say, board) });
}

export function undoButton(say: Say, { board, undo }: Ruled, page: string = ""): APIButtonComponent | undefined {
  return undo && button(UNDO({ board: board.id, from: undo.from, to: undo.score, page }), say("eventButtons.undo"));
}

/** Asks which board of a page is to get a forfeit, a correction or another rare result. */
export async function boardPicker(context: Context, event: string, page: string): Promise<Message> {
  const { services, actor, say } = context;
  const desk = await getDesk(services, actor, event);
  const labelOf = labelsOf(say, desk.entries);
  const choices = (await namedBoards(context, desk, page)).map(({ id, number, white, black }) => [
    button(PANEL_RESULT({ event, page, board: id }), `${number} · ${labelOf(white)} – ${labelOf(black)}`),
  ]);
  return {
    content: say("rulings.pickBoard"),
    rows: [...choices, [button(RESULTS({ event, page }), say("eventButtons.back")), deskButton(say, event)]],
  };
}

export interface PanelNews {
  readonly feedback?: string;
  /** The ruling that Undo takes back. */
  readonly ruled?: Ruled;
}

/** One tap for each board. `wanted` is a page's name, or else the number of a page of the open boards. */
export async function resultsPanel(
  context: Context,
  eventId: string,
  wanted: string,
  { feedback, ruled }: PanelNews = {},
): Promise<Message> {
  const { services, actor, say } = context;
  const desk = await getDesk(services, actor, eventId);
  const { event, entries } = desk;
  const open = desk.open.toSorted(inPanelOrder);
  const named = wanted.includes(".") ? await namedBoards(context, desk, wanted) : [];
  const isWaiting = open.some(({ whiteResult }) => whiteResult === "pending");
  const page = named.length > 0 || (ruled && !isWaiting) ? named : openPage(open, wanted);
  const last = page.at(-1);
  if (!last || event.state !== "running") {
    const message = await deskMessage(context, eventId, feedback ?? say("rulings.allDone"));
    return { ...message, rows: [[ruled && undoButton(say, ruled)], ...(message.rows ?? [])] };
  }

  const boards = ruled && isCup(event.settings) ? withNextGames(page, open, ruled.board) : page;
  const elsewhere = open.filter(({ id }) => boards.every((shown) => shown.id !== id));
  const earlier = elsewhere.filter((board) => inPanelOrder(board, last) < 0).slice(-BOARDS_PER_PAGE);
  const later = elsewhere.filter((board) => inPanelOrder(board, last) > 0).slice(0, BOARDS_PER_PAGE);
  // Two buttons of one message must differ in their ids, so one that leads nowhere is named by its direction.
  const turn = (direction: "previous" | "next", to: readonly Board[]): APIButtonComponent =>
    button(
      RESULTS({ event: eventId, page: pageName(to) || direction }),
      say(`discord.${direction}Page`),
      "primary",
      to.length === 0,
    );
  const nameOf = namesOf(say, entries);
  const players = boards.flatMap(({ white, black }) => [white, black]);
  const names = buttonNames(entries, players);
  const line = ({ round, number, white, black, claim, stage = "match" }: Board): string =>
    dotted(
      `\`${number}\` ${nameOf(white)} – ${nameOf(black)}`,
      round < event.round && nameOfRound(say, event, round),
      stage !== "match" && say(`playOffs.${stage}`),
      claim?.objection && say("boardWords.disputed"),
    );
  const undo = ruled && undoButton(say, ruled, pageName(boards));
  return {
    content: feedback ?? say("rulings.howTo"),
    embeds: [
      {
        title: titleOf(event, say("rulings.title")),
        description: boards.map(line).join("\n"),
        ...footer(say("rulings.openBoards", { count: open.length })),
      },
    ],
    rows: [
      ...boards.map((board) => boardRow(say, board, boards, names)),
      [
        turn("previous", earlier),
        turn("next", later),
        undo ?? button(UNDO({ board: "", from: "", to: "", page: "" }), say("eventButtons.undo"), "secondary", true),
        button(PANEL_RESULT({ event: eventId, page: pageName(boards), board: "" }), say("rulings.more")),
        // Enabled only by the tap that enters the last result, which is on another row, so a double tap cannot pair.
        { ...nextRoundButton(say, desk), disabled: !ruled || isWaiting },
      ],
    ],
  };
}
