import { type PuzzleView, puzzleToken } from "@rookery/club/puzzles";
import type { Color, GameRecord } from "@rookery/notation";
import type { BoardArrow } from "@rookery/render/board";
import { describePuzzle, type Say } from "@rookery/words";
import type { Context, InClub } from "../discord/context.js";
import { MOST_ROWS } from "../discord/fit.js";
import { button, linkButton, type Message, type Row, type Upload } from "../discord/message.js";
import { bold, lines, plain } from "../discord/text.js";
import { drawBoard } from "../games/board.js";
import { menuOfPieces, movesFrom, pieceLabel, rowsOfSquares } from "../games/pickers.js";
import { GIVE_UP, HINT, MOVE, OPEN_MOVE_BOX, PICK_PIECE, PICK_SQUARE, START_PUZZLE } from "./buttons.js";

export async function drawPuzzle(
  bot: InClub,
  position: Pick<GameRecord, "fen" | "check" | "history">,
  orientation: Color,
  arrows: readonly BoardArrow[] = [],
): Promise<Upload> {
  return { ...(await drawBoard(bot, { position }, orientation, arrows)), name: "puzzle.png" };
}

/** A finished puzzle is drawn from its start again, with arrows for the solution, since its reason speaks of that board. */
function drawSolution(context: Context, { position, side }: PuzzleView): Promise<Upload> {
  const history = position.history.slice(0, 1);
  const arrows = position.history.slice(1).map(({ uci, color }): BoardArrow => {
    return { move: uci, kind: color === side ? "good" : "neutral" };
  });
  const start = { fen: history[0]?.fen ?? position.fen, check: history[0]?.san.endsWith("+") ?? false, history };
  return drawPuzzle(context, start, side, arrows);
}

function onwardRow(say: Say, { kind, solver: { mistakes } }: PuzzleView): Row {
  const isMending = kind === "mistake" && mistakes > 0;
  const label = say("puzzle.mistakesButton", { count: mistakes });
  return [
    button(START_PUZZLE({ kind: "regular" }), say("puzzle.nextButton"), isMending ? "secondary" : "primary"),
    mistakes > 0 && button(START_PUZZLE({ kind: "mistake" }), label, isMending ? "primary" : "secondary"),
  ];
}

async function solvingRows(context: Context, puzzle: PuzzleView, from: string | undefined): Promise<Row[]> {
  const { services, actor, say, publicUrl } = context;
  const at = { attempt: puzzle.id, plies: puzzle.plies };
  const moves = movesFrom(puzzle, from ?? "");
  const ids = { button: (move: string) => MOVE({ ...at, move }), menu: (part: number) => PICK_SQUARE({ ...at, part }) };
  const squares = moves.length > 0 ? rowsOfSquares(say, moves, ids) : [];
  const placeholder = squares.length > 0 ? say("moving.otherPiece") : say("moving.pickPiece", { side: puzzle.side });
  const token = publicUrl && (await puzzleToken(services, actor));
  const tools = [
    button(OPEN_MOVE_BOX(at), say("puzzle.typeButton"), "primary"),
    button(HINT(at), say("puzzle.hintButton"), "secondary", puzzle.hint !== null),
    button(GIVE_UP(at), say("puzzle.solutionButton")),
  ];
  const web = token ? [linkButton(`${publicUrl}/puzzle/${token}/${puzzle.id}`, say("puzzle.webButton"))] : [];
  const pieces = menuOfPieces(say, puzzle, PICK_PIECE(at), placeholder);
  return (squares.length > 0 ? [...squares, pieces, tools] : [pieces, tools, web]).slice(0, MOST_ROWS);
}

/** Only for a private answer, since it holds the member's link. `from` is the square of a piece that they have picked. */
export async function puzzleMessage(context: Context, puzzle: PuzzleView, from?: string): Promise<Message> {
  const { say } = context;
  context.topics.note(context, { kind: "puzzle", attemptId: puzzle.id });
  const { title, headline, news, notes, standing } = describePuzzle(say, puzzle);
  const [picked] = puzzle.answer ? [] : movesFrom(puzzle, from ?? "");
  const question = picked && say("moving.whichSquare", { piece: pieceLabel(say, picked) });
  return {
    embeds: [
      {
        author: { name: title },
        description: lines(bold(headline), plain(news), ...notes.map(plain), question),
        image: { url: "attachment://puzzle.png" },
        footer: { text: standing },
      },
    ],
    files: [await (puzzle.answer ? drawSolution(context, puzzle) : drawPuzzle(context, puzzle.position, puzzle.side))],
    rows: puzzle.answer ? [onwardRow(say, puzzle)] : await solvingRows(context, puzzle, from),
  };
}
