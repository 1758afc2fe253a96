import type { Engine, Score } from "@rookery/core/search";
import { type Move, opposite, parseMove, replay } from "@rookery/notation";
import { type Evaluation, evaluateAt, type GameMoves } from "./evaluation.js";
import { directThreat } from "./reasons/defensive.js";
import { purposeOf } from "./reasons/purpose.js";
import type { Reason } from "./reasons/reason.js";
import { forWhite } from "./review/judge.js";
import { type Fault, verdictOn } from "./review/verdict.js";
import { type Step, stepsOf } from "./tactics/steps.js";

/** What there is to say of one move. */
export interface Advice {
  /** The position before the move. */
  readonly fen: string;
  readonly move: Move;
  /** Null for a sound move. */
  readonly fault: Fault | null;
  /** What a sound move is for, or what is wrong with a faulty one. There may be none. */
  readonly reasons: readonly Reason[];
  /** The mate in one or the gainful capture that the mover has next, unless it is met. In SAN; null after a check. */
  readonly threat: string | null;
  /** The engine's choice, where the move is faulty. */
  readonly better: Move | null;
  /** The move and how play would go on, in UCI. */
  readonly line: readonly string[];
  /** From White's side. */
  readonly score: Score;
}

const NODES = 200_000;

function lastPosition({ startFen, moves }: GameMoves): { fen: string; previous: Step | undefined } {
  const previous = stepsOf(startFen, moves).at(-1);
  return { fen: previous?.fen ?? startFen, previous };
}

function soundAdvice(fen: string, evaluation: Evaluation, previous: Step | undefined): Advice {
  const { line, score } = evaluation;
  const purpose = purposeOf(fen, evaluation, previous);
  const move = parseMove(fen, line[0] ?? "");
  const reasons = purpose ? [purpose] : [];
  const threat = directThreat(replay([move.uci], fen).fen);
  return { fen, move, fault: null, reasons, threat, better: null, line, score: forWhite(score, replay([], fen).turn) };
}

/** The score after a move, as the side that makes it sees it beforehand. */
function beforeMove({ type, value }: Score): Score {
  return { type, value: type === "mate" && value <= 0 ? 1 - value : 0 - value };
}

/** The best move in the game's last position, which must have one, and its reason. */
export function adviseMove(engine: Engine, game: GameMoves): Advice {
  engine.newGame();
  const { fen, previous } = lastPosition(game);
  return soundAdvice(fen, evaluateAt(engine, game, game.moves.length, NODES), previous);
}

/** Weighs a legal move, in UCI, in the game's last position. */
export function assessMove(engine: Engine, game: GameMoves, uci: string): Advice {
  engine.newGame();
  const { fen, previous } = lastPosition(game);
  const [played] = stepsOf(fen, [uci]) as [Step];
  const plies = game.moves.length;
  const after = evaluateAt(engine, { ...game, moves: [...game.moves, uci] }, plies + 1, NODES / 2);
  const before = evaluateAt(engine, game, plies, NODES / 2);
  const line = [uci, ...after.line];
  const { kind, reasons } = verdictOn({ fen, played, previous, before, after });
  if (!kind) return soundAdvice(fen, { score: beforeMove(after.score), line }, previous);
  const [move, better] = [parseMove(fen, uci), parseMove(fen, before.line[0] ?? "")];
  const score = forWhite(after.score, opposite(played.color));
  return { fen, move, fault: kind, reasons, threat: directThreat(played.fen), better, line, score };
}
