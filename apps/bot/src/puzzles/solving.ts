import {
  answerPuzzle,
  getPuzzle,
  givePuzzleUp,
  hintPuzzle,
  PUZZLE_KINDS,
  type PuzzlePlace,
  type PuzzleWish,
  startPuzzle,
} from "@rookery/club/puzzles";
import { inOwnLetters } from "@rookery/words";
import { type Handlers, oneOf, opening, replying, smallNumber, updating } from "../discord/actions.js";
import { choice, command, optional } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { type Message, modal } from "../discord/message.js";
import { typedMove } from "../games/typed-move.js";
import {
  GIVE_UP,
  HINT,
  MOVE,
  OPEN_MOVE_BOX,
  PICK_PIECE,
  PICK_SQUARE,
  SOLVE_DAILY,
  START_PUZZLE,
  TYPED_MOVE,
} from "./buttons.js";
import { puzzleMessage } from "./screen.js";

type Tapped = Readonly<Record<"attempt" | "plies", string>>;

function placeOf({ attempt, plies }: Tapped): PuzzlePlace {
  return { attemptId: attempt, plies: smallNumber(plies) };
}

async function begin(context: Context, wish: PuzzleWish): Promise<Message> {
  return puzzleMessage(context, await startPuzzle(context.services, context.actor, wish));
}

async function answer(context: Context, at: Tapped, move: string = ""): Promise<Message> {
  return puzzleMessage(
    context,
    await answerPuzzle(context.services, context.actor, { ...placeOf(at), ...(await typedMove(context, move)) }),
  );
}

export const puzzleHandlers: Handlers = [
  command({
    name: "puzzle",
    description: "puzzle.command",
    options: {
      kind: optional(
        choice("puzzle.kindOption", [
          { name: "puzzle.mistakeChoice", value: "mistake" },
          { name: "puzzle.dailyChoice", value: "daily" },
        ]),
      ),
    },
    run: begin,
  }),
  updating(START_PUZZLE, (context, { kind }) => begin(context, { kind: oneOf(kind, PUZZLE_KINDS) })),
  replying(SOLVE_DAILY, (context, { day }) => begin(context, { kind: "daily", day })),
  updating(PICK_PIECE, async (context, at, { picked }) => {
    const puzzle = await getPuzzle(context.services, context.actor, at.attempt);
    return puzzleMessage(context, puzzle, puzzle.plies === placeOf(at).plies ? picked[0] : undefined);
  }),
  updating(PICK_SQUARE, (context, at, { picked }) => answer(context, at, picked[0])),
  updating(MOVE, (context, at) => answer(context, at, at.move)),
  opening(OPEN_MOVE_BOX, async ({ services, actor, say }, at) => {
    const { position } = await getPuzzle(services, actor, at.attempt);
    const field = { id: "move", label: say("moving.formLabel"), placeholder: say("moving.formExample"), maxLength: 40 };
    const description = say("moving.formLastMove", { move: inOwnLetters(say, position.history.at(-1)?.san ?? "") });
    return modal(TYPED_MOVE(at), say("moving.formTitle"), [{ ...field, description }]);
  }),
  updating(TYPED_MOVE, (context, at, { fields }) => answer(context, at, fields.move)),
  updating(HINT, async (context, at) => {
    return puzzleMessage(context, await hintPuzzle(context.services, context.actor, placeOf(at)));
  }),
  updating(GIVE_UP, async (context, at) => {
    return puzzleMessage(context, await givePuzzleUp(context.services, context.actor, placeOf(at)));
  }),
];
