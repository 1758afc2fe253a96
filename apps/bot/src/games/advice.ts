import { considerMove, explainLastMove, type GameAdvice, type GameChoice, hint } from "@rookery/club/games";
import { describeReasons, inOwnLetters, type Say } from "@rookery/words";
import { type Handlers, replying } from "../discord/actions.js";
import { command, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, type Message } from "../discord/message.js";
import { lines } from "../discord/text.js";
import { drawBoard } from "./board.js";
import { HINT, MOVE } from "./buttons.js";
import { gameCommand, gameMeant, gameOption, positionTapped } from "./choosing.js";
import { lineWords, scoreWords } from "./engine-words.js";
import { typedMove } from "./typed-move.js";

const SHOWN_PLIES = 5;

function playButtons(say: Say, { game, move, fault }: GameAdvice): NonNullable<Message["buttons"]> {
  const id = MOVE({ game: game.id, version: game.version, move: move.uci });
  return fault ? [] : [button(id, say("analysis.playButton", { move: inOwnLetters(say, move.san) }), "primary")];
}

/** A check, or a move that ends the game, speaks for itself. */
function threatWords(say: Say, { move, threat, line }: GameAdvice): string | false {
  if (threat) return say("analysis.threat", { move: inOwnLetters(say, move.san), threat: inOwnLetters(say, threat) });
  return line.length > 1 && !move.san.endsWith("+") && say("analysis.noThreat");
}

/** Whether a move is sound, why, and how play would go on. */
function adviceWords(say: Say, advice: GameAdvice, withThreat = false): string {
  const { fen, move, fault, reasons, better, line, score } = advice;
  const verdict =
    fault && better
      ? say("analysis.faulty", { move: inOwnLetters(say, move.san), fault, better: inOwnLetters(say, better.san) })
      : say("analysis.sound", { move: inOwnLetters(say, move.san) });
  const sequel = say("analysis.sequel", {
    line: lineWords(say, fen, line, SHOWN_PLIES),
    score: scoreWords(say, score),
  });
  return lines(
    verdict,
    describeReasons(say, reasons) || false,
    withThreat && threatWords(say, advice),
    line.length > 1 && sequel,
  );
}

function noteAdvice(context: Context, { game, move }: GameAdvice): void {
  context.topics.note(context, { kind: "advice", gameId: game.id, version: game.version, move: move.uci });
}

async function hintMessage(context: Context, which: GameChoice): Promise<Message> {
  const { services, actor, say } = context;
  const advice = await hint(services, actor, which);
  noteAdvice(context, advice);
  const { game, move, reasons } = advice;
  return {
    content: lines(
      say("analysis.hint", { ...move, move: inOwnLetters(say, move.san) }),
      describeReasons(say, reasons) || false,
    ),
    files: [await drawBoard(context, game, game.turn, [{ move: move.uci }])],
    buttons: playButtons(say, advice),
  };
}

async function candidateMessage(context: Context, which: GameChoice, typed: string): Promise<Message> {
  const advice = await considerMove(context.services, context.actor, {
    ...which,
    ...(await typedMove(context, typed)),
  });
  noteAdvice(context, advice);
  const { game, move, better } = advice;
  const arrows = better ? [{ move: move.uci, kind: "bad" as const }, { move: better.uci }] : [{ move: move.uci }];
  return {
    content: adviceWords(context.say, advice),
    files: [await drawBoard(context, game, game.turn, arrows)],
    buttons: playButtons(context.say, advice),
  };
}

export const adviceHandlers: Handlers = [
  command({
    name: "game hint",
    description: "analysis.hintCommand",
    options: { move: optional(text("analysis.moveOption", { maxLength: 40 })), game: gameOption },
    run(context, { move, game }) {
      const which = gameMeant(context, game);
      return move ? candidateMessage(context, which, move) : hintMessage(context, which);
    },
  }),
  gameCommand("game why", "analysis.whyCommand", async ({ services, actor, say }, which) =>
    adviceWords(say, await explainLastMove(services, actor, which), true),
  ),
  replying(HINT, (context, at) => hintMessage(context, positionTapped(at))),
];
