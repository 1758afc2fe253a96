import type { Engine, Score } from "@rookery/core/search";

/** A game, or the part of one that leads to a position. */
export interface GameMoves {
  readonly startFen: string;
  /** In UCI. */
  readonly moves: readonly string[];
}

/** The engine's view of one position, for the side to move. */
export interface Evaluation {
  readonly score: Score;
  /** The best line, in UCI; empty when there is no move. */
  readonly line: readonly string[];
}

/** A mate as centipawns. */
const MATE = 10_000;

export function centipawns({ type, value }: Score): number {
  if (type === "cp") return value;
  return value > 0 ? MATE : -MATE;
}

/** In points of 100. The curve is the one that lichess publishes, so that members can compare the figures. */
export function winningChances(score: Score): number {
  return 100 / (1 + Math.exp(-0.00368208 * Math.max(-1000, Math.min(1000, centipawns(score)))));
}

/** In how many moves the side to move mates; infinite if it does not. */
export function matesIn({ type, value }: Score): number {
  return type === "mate" && value > 0 ? value : Number.POSITIVE_INFINITY;
}

/** In how many moves the side to move is mated; infinite if it is not. */
export function matedIn({ type, value }: Score): number {
  return type === "mate" && value <= 0 ? Math.abs(value) : Number.POSITIVE_INFINITY;
}

/** A search may stop with a line of a move or two, which is too short to show what the move wins. */
const WHOLE_LINE = { plies: 8, shareOfNodes: 1 / 8 } as const;

/** A line from the game's last position, played out by small searches that draw on what the engine has just seen. */
export function wholeLine(engine: Engine, game: GameMoves, start: readonly string[], nodes: number): string[] {
  const line = [...start];
  while (line.length > 0 && line.length < WHOLE_LINE.plies) {
    const moves = [...game.moves, ...line];
    const [next] = engine.search({
      fen: game.startFen,
      moves,
      nodes: Math.ceil(nodes * WHOLE_LINE.shareOfNodes),
    }).lines;
    if (!next) break;
    line.push(...next.moves);
  }
  return line;
}

/** The position after `plies` of the game. The engine is given the moves, so that it sees repetitions. */
export function evaluateAt(engine: Engine, { startFen, moves }: GameMoves, plies: number, nodes: number): Evaluation {
  const leading = { startFen, moves: moves.slice(0, plies) };
  const { score, lines } = engine.search({ fen: startFen, moves: leading.moves, nodes });
  return { score, line: wholeLine(engine, leading, lines[0]?.moves ?? [], nodes) };
}
