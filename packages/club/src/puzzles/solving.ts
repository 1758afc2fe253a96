import { tryMove } from "@rookery/coach";
import { type Move, NotationError, parseMove } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { TypedMove } from "../games/moves.js";
import { findOwnPlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { isInPlay } from "./choosing.js";
import type { Solver } from "./links.js";
import { type Attempt, fenAfter, isOver } from "./model.js";
import { settleAttempt } from "./ratings.js";
import { findAttempt, saveAttempt } from "./store.js";
import { type PuzzleView, viewOfAttempt } from "./view.js";

/** An attempt, and how far it had come when the member looked at it. */
export interface PuzzlePlace {
  readonly attemptId: string;
  readonly plies: number;
}

async function requireAttempt(view: View, by: Actor | Solver, id: string): Promise<Attempt> {
  const playerId = "playerId" in by ? by.playerId : (await findOwnPlayer(view, by.accountId))?.id;
  const attempt = playerId && (await findAttempt(view, { player_id: playerId, id }));
  if (!attempt) throw new ClubError("unknown-puzzle", {});
  return attempt;
}

export function getPuzzle(services: Services, by: Actor | Solver, attemptId: string): Promise<PuzzleView> {
  return read(services, by, async (view) => viewOfAttempt(view, await requireAttempt(view, by, attemptId)));
}

/** What was meant for an earlier position does nothing, and the member sees how the attempt stands. */
function advance(
  services: Services,
  by: Actor | Solver,
  { attemptId, plies }: PuzzlePlace,
  step: (tx: Change, attempt: Attempt) => Attempt | Promise<Attempt>,
): Promise<PuzzleView> {
  return change(services, by, async (tx) => {
    const attempt = await requireAttempt(tx, by, attemptId);
    if (isOver(attempt) || attempt.moves.length !== plies) return viewOfAttempt(tx, attempt);
    if (await isInPlay(tx, attempt.puzzle)) throw new ClubError("puzzle-in-play", {});
    return viewOfAttempt(tx, await saveAttempt(tx, await step(tx, attempt)));
  });
}

function readMove({ id, puzzle, moves }: Attempt, { move, letters }: TypedMove): Move {
  try {
    return parseMove(fenAfter(puzzle, moves), move, letters);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const problem = error.details;
    if (!("candidates" in problem)) throw new ClubError("bad-move", { problem });
    throw new ClubError("which-puzzle-move", { attemptId: id, plies: moves.length, candidates: problem.candidates });
  }
}

/** Takes a move as the member wrote it. One that is illegal or unclear is refused, and costs nothing. */
export function answerPuzzle(
  services: Services,
  by: Actor | Solver,
  { move, letters, ...place }: PuzzlePlace & TypedMove,
): Promise<PuzzleView> {
  return advance(services, by, place, (tx, attempt) => {
    const { puzzle, moves, hintedAt } = attempt;
    const { uci } = readMove(attempt, { move, letters });
    const tried = tryMove({ fen: fenAfter(puzzle), solution: puzzle.solution }, moves.length, uci);
    if (tried.outcome === "wrong") return settleAttempt(tx, { ...attempt, wrongMove: uci }, "failed");
    const played = { ...attempt, moves: [...moves, uci], wrongMove: null };
    if (tried.outcome === "right") return { ...played, moves: [...played.moves, tried.reply] };
    return settleAttempt(tx, played, hintedAt === null ? "solved" : "helped");
  });
}

/** Names the piece to move. The puzzle can then no longer gain rating, or lengthen the streak. */
export function hintPuzzle(services: Services, by: Actor | Solver, place: PuzzlePlace): Promise<PuzzleView> {
  return advance(services, by, place, (_tx, attempt) => ({ ...attempt, hintedAt: attempt.moves.length }));
}

/** Shows the solution, which counts as a failure. */
export function givePuzzleUp(services: Services, by: Actor | Solver, place: PuzzlePlace): Promise<PuzzleView> {
  return advance(services, by, place, (tx, attempt) => {
    return settleAttempt(tx, { ...attempt, moves: attempt.puzzle.solution, wrongMove: null, gaveUp: true }, "failed");
  });
}
