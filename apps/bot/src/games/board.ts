import { type GameSummary, type GameView, gameRatingMoves, LEVELS, shownOpening } from "@rookery/club/games";
import type { Color, GameRecord } from "@rookery/notation";
import type { BoardArrow } from "@rookery/render/board";
import { inOwnLetters, type Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import type { Bot, InClub } from "../discord/context.js";
import { button, type Message, type Row, type Upload } from "../discord/message.js";
import { dotted } from "../discord/text.js";
import { movesLine } from "../members/rating-words.js";
import { playButtons, webBoardButtons } from "../pages/buttons.js";
import { runTask } from "../run-task.js";
import {
  ACCEPT,
  ASK_RESIGN,
  CLAIM,
  DECLINE,
  DRAW,
  FLIP,
  HINT,
  OPEN_MOVE_BOX,
  PGN,
  REMATCH,
  REVIEW,
  TAKE_BACK,
} from "./buttons.js";
import { pieceMenu, waitingMenu } from "./pickers.js";
import { DISCS, gameTitle, nameOf, outcomeLine, rawName, termsOf, withDeadline } from "./words.js";

const RECENT_PLIES = 4;

/** The side at the bottom of the shared board: the member's against the engine, and otherwise White. */
export function homeSide(game: GameSummary): Color {
  return game.white === null ? "black" : "white";
}

export async function drawBoard(
  bot: InClub,
  { position }: { readonly position: Pick<GameRecord, "fen" | "check" | "history"> },
  orientation: Color,
  arrows: readonly BoardArrow[] = [],
): Promise<Upload> {
  const { fen, check, history } = position;
  const view = { fen, check, orientation, arrows, lastMove: history.at(-1)?.uci };
  return { name: "board.png", ...(await runTask(bot, "boardPicture", view)) };
}

/** The last moves, the very last in bold. The dots are escaped, since a line that starts `1.` would become a list. */
function recentMoves(say: Say, { position: { history } }: GameView): string {
  const recent = history.slice(Math.max(0, history.length + (history.length % 2) - RECENT_PLIES));
  return recent
    .map(({ color, moveNumber, san }, index) => {
      const shown = inOwnLetters(say, san);
      const move = index === recent.length - 1 ? `**${shown}**` : shown;
      return color === "white" ? `${moveNumber}\\. ${move}` : move;
    })
    .join(" ");
}

function statusLine(say: Say, game: GameView): string {
  if (game.state !== "live") return outcomeLine(say, game);
  if (game[game.turn] === null) return `${DISCS[game.turn]} ${say("game.thinking")}`;
  const toMove = say("game.toMove", { name: nameOf(game, game.turn), check: game.position.check });
  return `${DISCS[game.turn]} ${withDeadline(say, game, toMove)}`;
}

/** Only once the side to move has been away for long enough. */
export function claimButton({ services, say }: Bot, { id, claimableFrom }: GameSummary): Row[number] {
  const isDue = claimableFrom !== null && claimableFrom <= services.clock.now();
  return isDue && button(CLAIM({ game: id }), say("offers.claimButton"));
}

function liveRows(bot: Bot, game: GameView): Row[] {
  if (game.realTime) return [playButtons(bot, game.id)];
  const { say } = bot;
  const at = { game: game.id, version: game.version };
  const thinking = game[game.turn] === null;
  const type = button(OPEN_MOVE_BOX(at), say("game.typeMoveButton"), "primary", thinking);
  const hint = button(HINT(at), say("game.hintButton"), "secondary", thinking);
  const takeBack = button(TAKE_BACK(at), say("game.takeBackButton"));
  const flip = game.kind === "engine" ? [] : [button(FLIP(at), say("game.flipButton"))];
  const web = webBoardButtons(bot, game.id);
  const rest = [...flip, button(DRAW(at), say("game.drawButton")), button(ASK_RESIGN(at), say("game.resignButton"))];
  const upper = game.serious ? [type, ...web] : [type, hint, takeBack];
  const lower = game.serious ? rest : [...web, ...rest];
  return [
    thinking ? waitingMenu(game, say("game.thinking")) : pieceMenu(say, game),
    // A phone fits four buttons in a row only if one label at most is long.
    ...(upper.length + lower.length <= 4 ? [[...upper, ...lower]] : [upper, lower]),
    [claimButton(bot, game)],
  ];
}

function endRow(say: Say, { id: game, kind, level, plies }: GameView): Row {
  const atLevel = (next: number, label: string): APIButtonComponent =>
    button(REMATCH({ game, level: next }), label, "secondary", next < 1 || next > LEVELS.length);
  return [
    kind !== "event" && button(REMATCH({ game, level: level ?? "" }), say("game.rematchButton"), "primary"),
    level !== null && atLevel(level - 1, say("game.easierButton")),
    level !== null && atLevel(level + 1, say("game.harderButton")),
    button(REVIEW({ game }), say("game.reviewButton"), "success", plies === 0),
    button(PGN({ game }), say("game.pgnButton")),
  ];
}

export function offerRow(say: Say, gameId: string, offer: string, version: number | "" = ""): Row {
  const at = { game: gameId, offer, version };
  return [button(ACCEPT(at), say("game.acceptButton"), "success"), button(DECLINE(at), say("game.declineButton"))];
}

export async function boardMessage(bot: InClub, game: GameView, orientation: Color): Promise<Message> {
  const moves = await gameRatingMoves(bot.services, game, game);
  const ratings = movesLine(bot.say, [rawName(game, "white"), rawName(game, "black")], moves);
  return {
    embeds: [
      {
        // Neither the author nor the footer is markdown.
        author: { name: gameTitle(bot.say, game) },
        description: [recentMoves(bot.say, game), statusLine(bot.say, game), ratings].join("\n").trim(),
        image: { url: "attachment://board.png" },
        footer: { text: dotted(termsOf(bot.say, game), shownOpening(game)?.name) },
      },
    ],
    files: [await drawBoard(bot, game, orientation)],
    rows: game.state === "live" ? liveRows(bot, game) : [endRow(bot.say, game)],
  };
}
