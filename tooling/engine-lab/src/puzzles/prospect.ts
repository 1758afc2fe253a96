import {
  type Evaluation,
  type GradedPuzzle,
  gradePuzzle,
  posePuzzle,
  puzzleCandidates,
  verifyPuzzle,
} from "@rookery/coach";
import { START_FEN } from "@rookery/core/board";
import { playLevel } from "@rookery/core/levels";
import type { Engine, Score } from "@rookery/core/search";
import { pick, seededRandom } from "../random.js";

/** These play fast and err often. The levels below them mostly just leave pieces hanging. */
const PLAYERS: readonly number[] = [5, 6, 6, 7, 7];
const MOST_PLIES = 110;
/** In centipawns. Once one side has been this far ahead for some plies, any move wins, so the game is left. */
const DECIDED = { lead: 600, plies: 6 } as const;
/** Each position gets a glance, each error a look at the two best moves, and only a wanted draft is verified. */
const NODES = { glance: 600, look: 4_000, draft: 10_000, verifying: 200_000 } as const;
/** In centipawns, and wider than the miner's own margins, which makes up for verifying with fewer nodes. */
const CLEAR = { winning: 350, level: 50 } as const;

function centipawns({ type, value }: Score): number {
  return type === "cp" ? value : (value > 0 ? 1 : -1) * Number.POSITIVE_INFINITY;
}

/** A game between neighboring levels, with a glance at each position. */
function playGame(engine: Engine, seed: number): { moves: string[]; evaluations: Evaluation[] } {
  const random = seededRandom(seed);
  const first = pick(PLAYERS, random) ?? 1;
  const levels = [first, first - (random() < 0.5 ? 1 : 0)];
  const moves: string[] = [];
  const evaluations: Evaluation[] = [];
  let decidedFor = 0;
  while (moves.length < MOST_PLIES && decidedFor < DECIDED.plies) {
    const { score, bestMove } = engine.search({ moves, nodes: NODES.glance });
    if (bestMove === null) break;
    evaluations.push({ score, line: [bestMove] });
    decidedFor = Math.abs(centipawns(score)) >= DECIDED.lead ? decidedFor + 1 : 0;
    moves.push(playLevel({ level: levels[(seed + moves.length) % 2] ?? first, moves, seed }).move);
  }
  return { moves, evaluations };
}

/** The first move of the one line that wins, if a short search sees only one. */
function clearWin(engine: Engine, moves: readonly string[]): string | undefined {
  const [best, second] = engine.search({ moves, nodes: NODES.look, multiPv: 2 }).lines;
  const isClear = best && second && centipawns(best.score) >= CLEAR.winning && centipawns(second.score) <= CLEAR.level;
  return isClear ? best.moves[0] : undefined;
}

/** The puzzles of one seeded game, as far as they are wanted. */
export function prospectGame(engine: Engine, seed: number, isWanted: (draft: GradedPuzzle) => boolean): GradedPuzzle[] {
  engine.newGame();
  const { moves, evaluations } = playGame(engine, seed);
  const game = { startFen: START_FEN, moves };
  const tried = new Set<string>();
  return puzzleCandidates(evaluations).flatMap((plies) => {
    const key = clearWin(engine, moves.slice(0, plies));
    // A chance that both sides overlook comes up move after move.
    if (key === undefined || tried.has(key)) return [];
    tried.add(key);
    const graded = (nodes: number): GradedPuzzle | undefined => {
      const puzzle = verifyPuzzle(engine, game, plies, nodes);
      const posed = puzzle && posePuzzle(game, puzzle);
      return posed ? { ...posed, level: gradePuzzle(posed) } : undefined;
    };
    const draft = graded(NODES.draft);
    return (draft && isWanted(draft) && graded(NODES.verifying)) || [];
  });
}
