import type { Score } from "@rookery/core/search";
import { type Color, opposite, type PlayedMove, replay } from "@rookery/notation";
import { centipawns, type Evaluation, type GameMoves } from "../evaluation.js";
import type { Reason } from "../reasons/reason.js";
import { stepsOf } from "../tactics/steps.js";
import type { Theme } from "../tactics/tactic.js";
import { type Fault, verdictOn } from "./verdict.js";

export interface TurningPoint {
  /** 1 for a game's first move. */
  readonly ply: number;
  readonly kind: Fault;
  readonly played: PlayedMove;
  /** The position before the move. */
  readonly fen: string;
  /** In UCI. */
  readonly betterLine: readonly string[];
  /** From White's side. */
  readonly before: Score;
  readonly after: Score;
  /** The winning chances that the move gave up, in points of 100. */
  readonly loss: number;
  /** Of the line that punishes it. */
  readonly themes: readonly Theme[];
  readonly reasons: readonly Reason[];
}

export interface Judgment {
  /** Centipawns from White's side: the start, then each move's result. A mate is 10,000. */
  readonly scores: readonly number[];
  /** In percent; null for a side that made no move. */
  readonly accuracy: Readonly<Record<Color, number | null>>;
  readonly turningPoints: readonly TurningPoint[];
}

/** The curve is the one that lichess publishes, so that members can compare the figures. */
function moveAccuracy(loss: number): number {
  return Math.max(0, Math.min(100, 103.1668 * Math.exp(-0.04354 * loss) - 3.1669));
}

/** Halfway between the plain mean and the harmonic one, so that forty easy moves do not hide a blunder. */
function gameAccuracy(losses: readonly number[]): number | null {
  if (losses.length === 0) return null;
  const accuracies = losses.map(moveAccuracy);
  const mean = accuracies.reduce((sum, each) => sum + each) / losses.length;
  const harmonic = losses.length / accuracies.reduce((sum, each) => sum + 1 / Math.max(each, 1), 0);
  return Math.round((mean + harmonic) / 2);
}

export function forWhite(score: Score, turn: Color): Score {
  return turn === "white" ? score : { ...score, value: 0 - score.value };
}

/** Names a game's faults, without any search. `evaluations` holds the start and the position after each move. */
export function judge({ startFen, moves }: GameMoves, evaluations: readonly Evaluation[]): Judgment {
  const steps = stepsOf(startFen, moves);
  const losses: Record<Color, number[]> = { white: [], black: [] };
  const turningPoints: TurningPoint[] = [];
  for (const step of steps) {
    const { index, uci, san, color, moveNumber } = step;
    const [before, after, previous] = [evaluations[index], evaluations[index + 1], steps[index - 1]];
    if (!before || !after) continue;
    const fen = previous?.fen ?? startFen;
    const { kind, ...verdict } = verdictOn({ fen, played: step, previous, before, after });
    losses[color].push(verdict.loss);
    if (!kind) continue;
    turningPoints.push({
      ...verdict,
      ply: index + 1,
      kind,
      played: { uci, san, color, moveNumber, fen: step.fen },
      fen,
      betterLine: before.line,
      before: forWhite(before.score, color),
      after: forWhite(after.score, opposite(color)),
    });
  }
  const whiteBegins = replay([], startFen).turn === "white";
  return {
    scores: evaluations.map(({ score }, plies) =>
      (plies % 2 === 0) === whiteBegins ? centipawns(score) : 0 - centipawns(score),
    ),
    accuracy: { white: gameAccuracy(losses.white), black: gameAccuracy(losses.black) },
    turningPoints,
  };
}
