import { completeMove, type Move, NotationError, parseMove } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { Services } from "../services.js";
import { change, read, type View } from "../transaction.js";
import { type GameChoice, type Requester, requireOwnTurn } from "./find.js";
import { fenOf, type Game, isRealTime } from "./game.js";
import { applyMove } from "./lifecycle.js";
import { REAL_TIME } from "./limits.js";
import { type GameProgress, progressOf } from "./progress.js";
import { forgivenLag } from "./real-time/lag.js";
import { type GameView, viewOf } from "./view.js";

export interface TypedMove {
  /** As the member wrote it. */
  readonly move: string;
  /** The piece letters of the member's languages, as `parseMove` takes them. */
  readonly letters?: readonly string[] | undefined;
}

export interface MoveInput extends GameChoice, TypedMove {
  /** Whether the answer to this request will bury the board. */
  readonly repost?: boolean;
  /** The words may be mere talk, so the move is only offered, by the refusal `which-move`. */
  readonly unsure?: boolean;
  /** In a real-time game: for how many milliseconds the player's board had shown the position. */
  readonly thought?: number | undefined;
}

function readMove(game: Game, { move, letters }: TypedMove): Move {
  try {
    return parseMove(fenOf(game), move, letters);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const problem = error.details;
    if (!("candidates" in problem)) throw new ClubError("bad-move", { problem });
    throw new ClubError("which-move", { gameId: game.id, version: game.version, candidates: problem.candidates });
  }
}

async function takeMove<Answer>(
  services: Services,
  by: Requester,
  input: MoveInput,
  answer: (view: View, game: Game) => Promise<Answer>,
): Promise<Answer> {
  const arrivedAt = services.clock.now();
  try {
    await services.timekeeper?.madeGood();
    let pressedAt = Number.POSITIVE_INFINITY;
    const answered = await change(services, by, async (tx) => {
      const { game } = await requireOwnTurn(tx, by, input);
      const move = readMove(game, input);
      if (input.unsure)
        throw new ClubError("which-move", { gameId: game.id, version: game.version, candidates: [move] });
      if (isRealTime(game)) pressedAt = tx.now;
      const lag = forgivenLag(game.clock, { arrivedAt, thought: input.thought });
      return answer(tx, await applyMove(tx, game, move.uci, { movedAt: arrivedAt - lag, lag, repost: input.repost }));
    });
    // The opponent's time has begun, but they are not shown the move until the disk has it.
    if (services.clock.now() - pressedAt > REAL_TIME.lagAllowance) services.timekeeper?.noteOutage(pressedAt);
    return answered;
  } catch (error) {
    if (!(error instanceof ClubError)) services.timekeeper?.noteOutage(arrivedAt);
    throw error;
  }
}

/** Gives the game after the move. */
export function playMove(services: Services, by: Requester, input: MoveInput): Promise<GameView> {
  return takeMove(services, by, input, viewOf);
}

/** The same for a board that follows the game, and needs only what has changed. */
export function sendMove(services: Services, by: Requester, input: MoveInput): Promise<GameProgress> {
  return takeMove(services, by, input, async (_view, game) => progressOf(game));
}

/** The game, if it is the requester's turn in it. */
export function getTurn(services: Services, by: Requester, choice: GameChoice): Promise<GameView> {
  return read(services, by, async (view) => viewOf(view, (await requireOwnTurn(view, by, choice)).game));
}

/** The legal moves that a partly typed one may become; none when the requester has no move to make. */
export async function suggestMoves(services: Services, by: Requester, input: MoveInput): Promise<Move[]> {
  try {
    return completeMove((await getTurn(services, by, input)).position.fen, input.move, input.letters);
  } catch (error) {
    if (error instanceof ClubError) return [];
    throw error;
  }
}
