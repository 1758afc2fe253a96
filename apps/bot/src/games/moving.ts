import { type GameChoice, type GameView, getTurn, playMove, suggestMoves } from "@rookery/club/games";
import { inOwnLetters } from "@rookery/words";
import { type Handlers, opening, updating } from "../discord/actions.js";
import { command, text } from "../discord/commands.js";
import type { Answering, Context } from "../discord/context.js";
import { outdatedRequest } from "../discord/errors.js";
import { type Message, modal } from "../discord/message.js";
import { lines } from "../discord/text.js";
import { drawBoard } from "./board.js";
import { MOVE, OPEN_MOVE_BOX, PICK_PIECE, PICK_SQUARE, TYPED_MOVE } from "./buttons.js";
import { gameMeant, gameOption, isInRoom, positionTapped } from "./choosing.js";
import { showEarlyBoard, stopEarlyBoard } from "./early-board.js";
import { movesFrom, pieceLabel, pieceMenu, squareRows } from "./pickers.js";
import { typedMove } from "./typed-move.js";
import { bareSan, outcomeLine, roomLink } from "./words.js";

/**
 * Nothing tells how long a move's way through Discord took, and the bot acknowledges it before it is played. So it gets
 * the whole allowance for lag.
 */
const THROUGH_DISCORD = { thought: 0 } as const;

export function playedWords(context: Context, game: GameView): string {
  const { say } = context;
  const values = { move: inOwnLetters(say, game.position.history.at(-1)?.san ?? ""), thread: roomLink(game) };
  const played = say(isInRoom(context, game) || game.realTime ? "moving.played" : "moving.playedElsewhere", values);
  return lines(played, game.state === "over" && outcomeLine(say, game));
}

/** Beside the board, the board is the answer: the private picker goes, so that the board stays last on the screen. */
async function moveByTap(context: Answering, choice: GameChoice, move: string): Promise<string | undefined> {
  const game = await playMove(context.services, context.actor, {
    ...choice,
    ...THROUGH_DISCORD,
    ...(await typedMove(context, move)),
  });
  if (game.roomId === null && !game.realTime) return showEarlyBoard(context, game.id);
  if (!isInRoom(context, game)) return playedWords(context, game);
  return context.dismiss();
}

/**
 * The second step of a move. It is private, so one player's choice never changes what the other sees, and it has a
 * board of its own, because on a phone it pushes the shared one off the screen.
 */
async function squarePicker(context: Context, game: GameView, from: string): Promise<Message> {
  const { say } = context;
  const moves = movesFrom(game, from);
  const [first] = moves;
  if (!first) throw outdatedRequest();
  stopEarlyBoard(game);
  return {
    content: say("moving.whichSquare", { piece: pieceLabel(say, first) }),
    rows: [...squareRows(say, game, moves), pieceMenu(say, game, say("moving.otherPiece"))],
    files: [await drawBoard(context, game, game.turn)],
  };
}

export const movingHandlers: Handlers = [
  command({
    name: "move",
    description: "moving.command",
    options: {
      move: text("moving.moveOption", {
        maxLength: 40,
        readsLabels: true,
        async complete(context, typed, { game }) {
          const moves = await suggestMoves(context.services, context.actor, {
            ...gameMeant(context, game),
            ...(await typedMove(context, typed)),
          });
          return moves.map((move) => ({ name: bareSan(context.say, move), value: move.uci }));
        },
      }),
      game: gameOption,
    },
    async run(context, { move, game }) {
      const input = {
        ...gameMeant(context, game),
        ...THROUGH_DISCORD,
        ...(await typedMove(context, move)),
        repost: context.place.threadId !== null,
      };
      return playedWords(context, await playMove(context.services, context.actor, input));
    },
  }),
  updating(PICK_PIECE, async (context, at, { picked }) =>
    squarePicker(context, await getTurn(context.services, context.actor, positionTapped(at)), picked[0] ?? ""),
  ),
  updating(PICK_SQUARE, (context, at, { picked }) => moveByTap(context, positionTapped(at), picked[0] ?? "")),
  updating(MOVE, (context, at) => moveByTap(context, positionTapped(at), at.move)),
  opening(OPEN_MOVE_BOX, async ({ services, actor, say }, at) => {
    const game = await getTurn(services, actor, positionTapped(at));
    const last = game.position.history.at(-1);
    const field = { id: "move", label: say("moving.formLabel"), placeholder: say("moving.formExample"), maxLength: 40 };
    const description = last
      ? say("moving.formLastMove", { move: inOwnLetters(say, last.san) })
      : say("moving.formFirstMove");
    return modal(TYPED_MOVE(at), say("moving.formTitle"), [{ ...field, description }]);
  }),
  updating(TYPED_MOVE, (context, at, { fields }) => moveByTap(context, positionTapped(at), fields.move ?? "")),
];
