import { formatMove, NO_MOVE } from "../board/moves.js";
import { NO_SQUARE, parseSquare } from "../board/squares.js";
import { recall } from "../book/memory.js";
import { Player } from "../knowledge/player.js";
import { centipawns, loadRoot, type Root, resultFrom } from "../knowledge/root.js";
import { toScore } from "../search/score.js";
import { type Controls, Searcher } from "../search/searcher.js";
import { now } from "../search/timer.js";
import type { SearchRequest, SearchResult } from "../search/types.js";
import type { Instance } from "../wasm/instance.js";
import { bootPrivate } from "../wasm/load.js";
import { type Calculation, type Glance, type Style, styleOf } from "./styles.js";

const HASH_MEGABYTES = 4;
const WINNING = 250;
/** What a level gives up, in centipawns, to leave the path of a game that it lost. */
const PRICE_OF_A_CHANGE = 60;
/** A winning level that has gone this many plies without a capture or pawn move starts to calculate... */
const PATIENCE = 14;
/** ...with this many nodes, doubling as the plies go by. */
const TECHNIQUE = { nodes: 3_000, doublingPlies: 12, mostNodes: 60_000 };

/** How many nodes it takes to make headway in a won position; 0 if the level is making it anyway. */
function techniqueNodes({ knowsMates }: Style, { setup }: Root): number {
  const { pieces, turn, halfmoveClock } = setup;
  const facesOnlyPawns = !pieces.some((piece) => piece >= 2 && piece < 10 && (piece & 1) !== turn);
  if (halfmoveClock < PATIENCE && !(knowsMates && facesOnlyPawns)) return 0;
  return Math.min(Math.round(TECHNIQUE.nodes * 2 ** (halfmoveClock / TECHNIQUE.doublingPlies)), TECHNIQUE.mostNodes);
}

/**
 * Plays at a level: a `Player` for the book and the tables, with the level's thinking in place of the search. Its
 * memory is its own, and cleared for each search, so that neither `Hash`, a net nor earlier games sway a level's move.
 */
export class LevelPlayer {
  readonly #instance: Instance = bootPrivate(HASH_MEGABYTES);
  readonly #player: Player = new Player(this.#instance);
  readonly #searcher: Searcher = new Searcher(this.#instance);

  search(level: number, request: SearchRequest, controls: Controls = {}): SearchResult {
    const style = styleOf(level);
    return this.#player.search(request, controls, { ...style, think: (...task) => this.#think(style, ...task) });
  }

  /** A search from an empty table, within the effort and any limit of the request. */
  calculate(effort: Calculation, request: SearchRequest, controls: Controls = {}): SearchResult {
    const nodes = Math.min(effort.nodes, request.nodes ?? effort.nodes);
    this.#searcher.newGame();
    return this.#searcher.search(
      { ...request, nodes, eval: effort.eval, multiPv: 1 },
      { ...controls, onLine: undefined },
    );
  }

  #glance({ plies, blindness }: Glance, request: SearchRequest): SearchResult {
    const instance = this.#instance;
    const { wasm } = instance;
    const { amplitude, seed } = request.noise ?? { amplitude: 0, seed: 0 };
    const allowed = [...loadRoot(instance, request).candidates.values()];
    const lastTarget = parseSquare(request.moves?.at(-1)?.slice(2, 4) ?? "") ?? NO_SQUARE;
    const start = now();
    wasm.useNetwork(false);
    wasm.setNoise(amplitude, seed);
    wasm.allowAllRootMoves();
    for (const move of instance.legalMoves()) if (!allowed.includes(move)) wasm.banRootMove(move);
    let score = wasm.glance(plies, blindness, seed, lastTarget);
    if (wasm.glancedMove() === NO_MOVE) score = wasm.glance(plies, 0, seed, lastTarget);
    const line = { moves: [formatMove(wasm.glancedMove(), request.chess960 ?? false)], score: toScore(score) };
    return resultFrom([line], { depth: plies, nodes: wasm.glancedNodes(), time: Math.round(now() - start) });
  }

  #choose(style: Style, root: Root, request: SearchRequest, controls: Controls): SearchResult {
    const { effort } = style;
    const noisy = { ...request, noise: { amplitude: style.noise, seed: (request.seed ?? 0) >>> 0 } };
    const usual = "plies" in effort ? this.#glance(effort, noisy) : this.calculate(effort, noisy, controls);
    const nodes = centipawns(usual.score) >= WINNING ? techniqueNodes(style, root) : 0;
    const own: Calculation = "nodes" in effort ? effort : { nodes: 0, eval: "classical" };
    if (nodes <= own.nodes) return usual;
    return this.calculate({ ...own, nodes }, { ...request, noise: undefined }, controls);
  }

  #think(style: Style, request: SearchRequest, watched: Controls): SearchResult {
    // A second search must not get the move's time all over again.
    const controls = { startedAt: now(), ...watched };
    const instance = this.#instance;
    const root = loadRoot(instance, request);
    const repeating = [...root.candidates].filter(([, move]) => instance.wasm.repeats(move)).map(([name]) => name);
    const first = this.#choose(style, root, request, controls);
    const score = centipawns(first.score);
    const shuffles = score >= WINNING && first.score.type === "cp" ? repeating : [];
    const unwanted = [...shuffles, ...recall(root, request.pastGames).lostWith];
    const others = [...root.candidates.keys()].filter((move) => !unwanted.includes(move));
    if (!unwanted.includes(first.bestMove ?? "") || others.length === 0) return first;

    const second = this.#choose(style, root, { ...request, searchMoves: others }, controls);
    const needed = shuffles.includes(first.bestMove ?? "") ? WINNING : score;
    return second.lines.length > 0 && centipawns(second.score) >= needed - PRICE_OF_A_CHANGE ? second : first;
  }
}
