import { deepen, type Instance, type RawLine, startGame } from "@rookery/core/internal";
import { solvedPoints } from "../endings/solved.js";
import { pick, type Random } from "../random.js";
import { type Ply, type RecordedGame, UNSEARCHED } from "./games.js";

/** Each opening move is random with some chance and searched otherwise, which varies games without making them absurd. */
const OPENING_PLIES = 14;
const RANDOM_MOVE_CHANCE = 0.4;
const MOST_OPENING_ADVANTAGE = 450;
const MAX_PLIES = 400;
const MAX_DEPTH = 30;
/** An iteration under way is cut off at this many times the node budget. */
const NODE_OVERRUN = 8;

/** Settled games are cut short, but for a share that shows the net how they are finished. */
const PLAYED_OUT_SHARE = 0.15;
const WON = { score: 900, plies: 4 };
const DRAWN = { score: 12, plies: 10, earliestPly: 70 };

/** Deepens until an iteration ends beyond the budget. */
function think(instance: Instance, ply: number, nodes: number): Ply {
  const { wasm } = instance;
  wasm.beginSearch(ply);
  let lines: RawLine[] = [];
  for (let depth = 1; depth <= MAX_DEPTH && wasm.nodesSearched() < nodes; depth++) {
    lines = deepen(instance, depth, lines, 1, []);
    wasm.limitNodes(nodes * NODE_OVERRUN);
  }
  return { move: lines[0]?.moves[0] ?? 0, score: lines[0]?.score ?? 0 };
}

function adjudicate(plies: readonly Ply[]): number | undefined {
  const forWhite = (count: number): number[] =>
    plies.slice(-count).map(({ score }, index) => ((plies.length - count + index) % 2 === 0 ? score : -score));
  if (plies.length < OPENING_PLIES + WON.plies) return undefined;
  const latest = forWhite(WON.plies);
  if (latest.every((score) => score >= WON.score)) return 1;
  if (latest.every((score) => score <= -WON.score)) return 0;
  if (plies.length < DRAWN.earliestPly) return undefined;
  return forWhite(DRAWN.plies).every((score) => Math.abs(score) <= DRAWN.score) ? 0.5 : undefined;
}

export interface Settings {
  readonly nodes: number;
  /** With it, a game ends at the first position that tablebases solve, which gets its true score. */
  readonly tablebaseFolder?: string | undefined;
}

/** Plays one game with whichever evaluation the instance is set to. Undefined if the opening came out lopsided. */
export function playGame(
  instance: Instance,
  { nodes, tablebaseFolder }: Settings,
  random: Random,
): RecordedGame | undefined {
  const { wasm } = instance;
  const isPlayedOut = random() < PLAYED_OUT_SHARE;
  const plies: Ply[] = [];
  // Only a capture can bring a game within the tables.
  let followsCapture = false;
  startGame(instance);
  wasm.clearTable();
  wasm.clearLearning();
  for (;;) {
    if (wasm.listMoves() === 0) return { plies, result: wasm.isInCheck() ? plies.length % 2 : 0.5 };
    if (wasm.isGameDrawn() || plies.length >= MAX_PLIES) return { plies, result: 0.5 };
    const result = isPlayedOut ? undefined : adjudicate(plies);
    if (result !== undefined) return { plies, result };

    const isRandom = plies.length < OPENING_PLIES && random() < RANDOM_MOVE_CHANCE;
    const ply = isRandom
      ? { move: pick(instance.legalMoves(), random) ?? 0, score: UNSEARCHED }
      : think(instance, plies.length, nodes);
    if (plies.length <= OPENING_PLIES && !isRandom && Math.abs(ply.score) > MOST_OPENING_ADVANTAGE) return undefined;
    const points =
      tablebaseFolder && followsCapture && !isPlayedOut ? solvedPoints(instance, tablebaseFolder) : undefined;
    if (points !== undefined) {
      const last = { move: ply.move, score: (2 * points - 1) * WON.score };
      return { plies: [...plies, last], result: plies.length % 2 === 0 ? points : 1 - points };
    }
    followsCapture = wasm.isNoisy(ply.move) !== 0;
    plies.push(ply);
    wasm.playMove(ply.move);
  }
}
