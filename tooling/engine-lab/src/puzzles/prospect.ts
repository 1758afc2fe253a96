import { type GameMoves, type GradedPuzzle, gradePuzzle, posePuzzle, verifyPuzzle } from "@rookery/coach";
import { Board } from "@rookery/core/board";
import { playLevel } from "@rookery/core/levels";
import type { Engine, Score, SearchResult } from "@rookery/core/search";
import { pick, seededRandom } from "../random.js";

/** These play fast and err often. The levels below them mostly just leave pieces hanging. */
const PLAYERS: readonly number[] = [4, 5, 5, 6, 6];
const MOST_PLIES = 110;
/** In centipawns. A move is an `error` if it costs that much, and a game is left once a side has that `lead`. */
const SWINGS = { error: 150, lead: 450 } as const;
/** Each position gets a glance, each grave error a look at the two best moves, and only a wanted draft is verified. */
const NODES = { glance: 500, look: 3_000, draft: 10_000, verifying: 200_000 } as const;
/** In centipawns, and wider than the miner's own margins, which makes up for verifying with fewer nodes. */
const CLEAR = { winning: 350, level: 50 } as const;
const MATE = 10_000;

function centipawns({ type, value }: Score): number {
  if (type === "cp") return value;
  return value > 0 ? MATE : -MATE;
}

/**
 * The errors of a game between two levels that give away a win, each as a game of one move. Every error is taken back
 * for the engine's own move, so that the game stays close, and can go on to the next.
 */
function* errorsOfGame(engine: Engine, seed: number): Generator<GameMoves> {
  const random = seededRandom(seed);
  const levels = [pick(PLAYERS, random), pick(PLAYERS, random)];
  const glanceAt = ({ fen }: Board): SearchResult => engine.search({ fen, nodes: NODES.glance });
  let board = new Board();
  let lastMove: { fen: string; moves: string[] } | undefined;
  let before = glanceAt(board);
  for (let ply = 0; ply < MOST_PLIES && before.bestMove && Math.abs(centipawns(before.score)) < SWINGS.lead; ply++) {
    const { fen } = board;
    const { move } = playLevel({ level: levels[ply % 2] ?? 1, seed: seed * MOST_PLIES + ply, ...lastMove });
    const after = glanceAt(new Board(fen).play(move));
    const isError = centipawns(before.score) + centipawns(after.score) >= SWINGS.error;
    // A side that was ahead already has other good moves too.
    const wasLevel = -centipawns(before.score) <= CLEAR.level;
    if (isError && wasLevel && centipawns(after.score) >= CLEAR.winning) yield { startFen: fen, moves: [move] };
    const kept = isError ? before.bestMove : move;
    [board, lastMove] = [new Board(fen).play(kept), { fen, moves: [kept] }];
    before = isError ? glanceAt(board) : after;
  }
}

/** The first move of the one line that wins, if a short search sees only one. */
function clearWin(engine: Engine, { startFen: fen, moves }: GameMoves): string | undefined {
  const [best, second] = engine.search({ fen, moves, nodes: NODES.look, multiPv: 2 }).lines;
  const isClear = best && second && centipawns(best.score) >= CLEAR.winning && centipawns(second.score) <= CLEAR.level;
  return isClear ? best.moves[0] : undefined;
}

function puzzleAfter(engine: Engine, error: GameMoves, nodes: number): GradedPuzzle | undefined {
  const puzzle = verifyPuzzle(engine, error, 1, nodes);
  const posed = puzzle && posePuzzle(error, puzzle);
  return posed ? { ...posed, level: gradePuzzle(posed) } : undefined;
}

/** The puzzles of one seeded game, as far as they are wanted. */
export function prospectGame(engine: Engine, seed: number, isWanted: (draft: GradedPuzzle) => boolean): GradedPuzzle[] {
  engine.newGame();
  const tried = new Set<string>();
  return [...errorsOfGame(engine, seed)].flatMap((error) => {
    const key = clearWin(engine, error);
    // The same threat is overlooked move after move.
    if (key === undefined || tried.has(key)) return [];
    tried.add(key);
    const draft = puzzleAfter(engine, error, NODES.draft);
    return (draft && isWanted(draft) && puzzleAfter(engine, error, NODES.verifying)) || [];
  });
}
