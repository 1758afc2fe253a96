import type { Engine, Line, Score } from "@rookery/core/search";
import { centipawns, type Evaluation, type GameMoves, matedIn, matesIn, wholeLine } from "../evaluation.js";
import { surveyGame } from "../review/survey.js";
import { SHORT_MATE } from "../review/verdict.js";
import { REAL_GAIN } from "../tactics/material.js";
import { isMate, stepsOf } from "../tactics/steps.js";
import { type Theme, tacticOf, themesOf } from "../tactics/tactic.js";

export interface Puzzle {
  /** The solver is to move. */
  readonly fen: string;
  /** In UCI: the solver's moves and the replies between them. It ends with the mate, or with the move that wins. */
  readonly solution: readonly string[];
  /** How the engine's line goes on, which shows what the solution wins. */
  readonly sequel: readonly string[];
  readonly themes: readonly Theme[];
  /** How many plies of the game come before it. */
  readonly plies: number;
  /** Whether the game went on from here, and the player left the solution. */
  readonly missed: boolean;
}

/** In centipawns for the solver. The solution must be `winning`, and every other move `level` at best and `gap` worse. */
const MARGINS = { winning: 300, level: 100, gap: 350 } as const;
/** The survey is shallow, so it only has to come near those. */
const CANDIDATE = { winning: 200, swing: 200 } as const;
/** A first look turns most candidates down cheaply. Both are shared by the two best moves. */
const NODES = { verifying: 400_000, firstLookShare: 0.15 } as const;
const MOST_SOLVER_MOVES = 5;
const NO_PUZZLE: Proof = { puzzle: null };

/** The positions of a surveyed game, by plies played, in which the side to move has just been given a win, or misses a mate. */
export function puzzleCandidates(evaluations: readonly Evaluation[]): number[] {
  return evaluations.flatMap(({ score }, plies) => {
    const previous = evaluations[plies - 1];
    const before = previous ? -centipawns(previous.score) : 0;
    const next = evaluations[plies + 1];
    const missesMate = next && matesIn(score) <= SHORT_MATE && matedIn(next.score) >= matesIn(score);
    return missesMate || centipawns(score) >= Math.max(CANDIDATE.winning, before + CANDIDATE.swing) ? [plies] : [];
  });
}

function isOnlyWin(best: Score, second: Score): boolean {
  const [high, low] = [centipawns(best), centipawns(second)];
  return high >= MARGINS.winning && low <= MARGINS.level && high - low >= MARGINS.gap;
}

/** Once a mate is under way, any move that gives it up is wrong, and at the last move any mate is right. */
function isOnlyMate(best: Score, second: Score): boolean {
  return matesIn(best) === 1 || (Number.isFinite(matesIn(best)) && !Number.isFinite(matesIn(second)));
}

/** Whether the move after `plies` of the game let this line's short mate pass. */
function passesMate({ startFen, moves }: GameMoves, plies: number, best: Line): boolean {
  if (matesIn(best.score) > SHORT_MATE || (moves[plies] ?? best.moves[0]) === best.moves[0]) return false;
  return !stepsOf(startFen, moves.slice(0, plies + 1)).some(isMate);
}

/** The best line, if its first move is clearly the only good one. A mate that was missed need not be the only win. */
function onlyLine(
  engine: Engine,
  game: GameMoves,
  plies: number,
  solved: readonly string[],
  nodes: number,
): Line | undefined {
  const moves = [...game.moves.slice(0, plies), ...solved];
  const { lines } = engine.search({ fen: game.startFen, moves, nodes, multiPv: 2 });
  const [best, second] = lines;
  if (!best) return undefined;
  // A move that is the only legal one may come up in a solution, but is no puzzle.
  if (!second) return solved.length > 0 ? best : undefined;
  const isMating = isOnlyMate(best.score, second.score) && (solved.length > 0 || passesMate(game, plies, best));
  return isMating || isOnlyWin(best.score, second.score) ? best : undefined;
}

/** How far the verifying of a position has come: the moves that stand so far, or else the outcome. */
export type Proof = { readonly solved: readonly string[] } | { readonly puzzle: Puzzle | null };

/** Whether the game went on from `plies`, and the solver's side left the solution for a move that does not mate. */
function isMissed(game: GameMoves, plies: number, fen: string, solution: readonly string[]): boolean {
  const leftAt = solution.findIndex((uci, index) => uci !== (game.moves[plies + index] ?? uci));
  const played = stepsOf(fen, game.moves.slice(plies, plies + leftAt + 1)).at(-1);
  return leftAt % 2 === 0 && !(played && isMate(played));
}

/** Verifies the solver's move after those in `solved`, which holds a thread for about half a second. */
export function advanceProof(
  engine: Engine,
  game: GameMoves,
  plies: number,
  solved: readonly string[],
  nodes: number = NODES.verifying,
): Proof {
  const leading = { startFen: game.startFen, moves: game.moves.slice(0, plies) };
  const firstLook = Math.round(nodes * NODES.firstLookShare);
  if (solved.length === 0 && !onlyLine(engine, game, plies, [], firstLook)) return NO_PUZZLE;
  const best = onlyLine(engine, game, plies, solved, nodes);
  if (!best) return NO_PUZZLE;
  const previous = stepsOf(game.startFen, leading.moves).at(-1);
  const fen = previous?.fen ?? game.startFen;
  const moves = 1 + solved.length / 2;
  const mateIn = matesIn(best.score) + moves - 1;
  const score: Score = Number.isFinite(mateIn) ? { type: "mate", value: mateIn } : best.score;
  const line = wholeLine(engine, leading, [...solved, ...best.moves], firstLook);
  const tactic = tacticOf(fen, { score, line }, previous);
  if (!tactic || (tactic.mateIn === null ? tactic.worth < REAL_GAIN : mateIn > MOST_SOLVER_MOVES)) return NO_PUZZLE;
  const isWhole = tactic.mateIn === null ? tactic.steps.length <= solved.length + 1 : mateIn === moves;
  if (!isWhole) {
    const goesOn = moves < MOST_SOLVER_MOVES && line.length >= solved.length + 2;
    return goesOn ? { solved: line.slice(0, solved.length + 2) } : NO_PUZZLE;
  }
  const solution = tactic.steps.map(({ uci }) => uci);
  const sequel = tactic.line.slice(solution.length).map(({ uci }) => uci);
  const missed = isMissed(game, plies, fen, solution);
  return { puzzle: { fen, solution, sequel, themes: themesOf(tactic), plies, missed } };
}

/**
 * The puzzle after `plies` of a game, if a deeper search at each of the solver's moves leaves one clearly best line
 * that mates or wins material. It takes up to a few seconds.
 */
export function verifyPuzzle(engine: Engine, game: GameMoves, plies: number, nodes?: number): Puzzle | null {
  engine.newGame();
  let proof: Proof = { solved: [] };
  while ("solved" in proof) proof = advanceProof(engine, game, plies, proof.solved, nodes);
  return proof.puzzle;
}

/** All of a game's puzzles, on the calling thread. */
export function minePuzzles(engine: Engine, game: GameMoves, onProgress?: (share: number) => void): Puzzle[] {
  const candidates = puzzleCandidates(surveyGame(engine, game, (share) => onProgress?.(share / 2)));
  const puzzles: Puzzle[] = [];
  candidates.forEach((plies, index) => {
    onProgress?.((1 + index / candidates.length) / 2);
    const puzzle = verifyPuzzle(engine, game, plies);
    if (puzzle) puzzles.push(puzzle);
  });
  return distinctPuzzles(puzzles);
}

/** A chance that both players overlook comes up move after move, and so does a puzzle's end. This keeps the first showing. */
export function distinctPuzzles(ofOneGame: readonly Puzzle[]): Puzzle[] {
  return ofOneGame.filter(({ solution, plies }) => {
    return !ofOneGame.some(
      (other) => other.plies < plies && [other.solution[0], other.solution[plies - other.plies]].includes(solution[0]),
    );
  });
}
