import { readFileSync } from "node:fs";
import { Board, MAX_PERFT_DEPTH } from "../board/board.js";
import { START_FEN } from "../board/fen.js";
import { checkInteger, EngineError } from "../error.js";
import { AsyncEngine } from "../search/async-engine.js";
import { hasLimit } from "../search/request.js";
import { Queue } from "../search/stream.js";
import type { Line, SearchRequest } from "../search/types.js";
import { formatLine, formatResult, NO_BEST_MOVE, nodesPerSecond } from "./format.js";
import { KnowledgeDesk } from "./knowledge.js";
import { applyOption, DEFAULT_SETTINGS, declareOptions, needsRestart, type Settings } from "./options.js";
import { type Go, limitsOf, parseGo, parsePosition } from "./parse.js";
import { LeafCounter } from "./perft.js";

/** A script sends `quit` right behind `go perft`, and means the count to finish. */
const SCRIPTED_QUIT_MS = 1000;

/** A `go` that has been received and not yet answered. */
interface Order {
  readonly stopper: AbortController;
  readonly ponderHit: AbortController;
  readonly go: Go;
}

interface Position {
  readonly fen: string;
  readonly moves: readonly string[];
  readonly board: Board;
}

function whenAborted(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => (signal.aborted ? resolve(undefined) : signal.addEventListener("abort", resolve)));
}

/** Whether it cannot end without a word from the interface. */
function isEndless({ go, ponderHit }: Order): boolean {
  return (go.ponder && !ponderHit.signal.aborted) || !hasLimit(limitsOf(go, "white", 0));
}

function isLegal(board: Board, move: string): boolean {
  try {
    board.play(move);
    return true;
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}

function readNetwork(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new EngineError("bad-network", `The network file cannot be read: ${(error as Error).message}`, { path });
  }
}

function startEngine(settings: Settings): AsyncEngine {
  const network = settings.EvalFile ? readNetwork(settings.EvalFile) : undefined;
  return new AsyncEngine({ hash: settings.Hash, threads: settings.Threads, network });
}

/** The engine's side of a UCI conversation. Commands wait their turn, but for those that concern a search under way. */
export class Session {
  readonly #queue = new Queue();
  readonly #desk = new KnowledgeDesk((line) => this.send(line));
  readonly #orders = new Set<Order>();
  readonly #counter = new LeafCounter((line) => this.send(line));
  /** Of every `go perft` since the last `stop`. */
  #countStopper = new AbortController();
  #lastCountAskedAt = 0;
  /** Resolves once the earliest unanswered `go` has begun. */
  #searchBegun: Promise<unknown> = Promise.resolve();
  #settings: Settings = DEFAULT_SETTINGS;
  #engine: AsyncEngine = startEngine(DEFAULT_SETTINGS);
  /** Undefined after a bad `position`: to answer for the one before would be to play in another game. */
  #position: Position | undefined = { fen: START_FEN, moves: [], board: new Board() };

  constructor(private readonly send: (line: string) => void) {}

  receive(line: string): void {
    const [command = "", ...words] = line.trim().split(/\s+/);
    if (command === "stop") this.#stop(true);
    else if (command === "ponderhit") for (const order of this.#orders) order.ponderHit.abort();
    else if (command === "isready" && this.#isThinking) this.#answerDuringSearch();
    else if (command === "go") this.#go(parseGo(words));
    else if (command !== "")
      this.#enqueue(() => this.#perform(command, words, line.trim().slice(command.length).trim()));
  }

  quit(): void {
    this.#stop(performance.now() - this.#lastCountAskedAt > SCRIPTED_QUIT_MS);
  }

  /** Finishes what was asked, stopping only the searches that would never end. */
  async close(): Promise<void> {
    for (const order of this.#orders) if (isEndless(order)) order.stopper.abort();
    await this.#queue.add(() => this.#engine.close());
    this.#desk.close();
  }

  #stop(stopsCounts: boolean): void {
    for (const order of this.#orders) order.stopper.abort();
    if (!stopsCounts) return;
    this.#countStopper.abort();
    this.#countStopper = new AbortController();
  }

  /** A search that was told to stop is as good as over, so `isready` can wait for it and for what follows it. */
  get #isThinking(): boolean {
    return [...this.#orders].some(({ stopper }) => !stopper.signal.aborted);
  }

  /** After whatever came before the search, but without waiting for the search itself. */
  #answerDuringSearch(): void {
    this.#searchBegun.then(() => this.send("readyok"));
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue.add(() =>
      task()
        .catch((error: unknown) => this.#recoverFrom(error))
        .catch((error: unknown) => this.#report(error)),
    );
  }

  #report(problem: unknown): void {
    this.send(`info string error: ${problem instanceof Error ? problem.message : problem}`);
  }

  /** A thread that has failed stays so, and would refuse every later move. */
  async #recoverFrom(error: unknown): Promise<void> {
    this.#report(error);
    if (error instanceof EngineError && error.code === "worker-failed") await this.#restart(this.#settings);
  }

  async #restart(settings: Settings): Promise<void> {
    const old = this.#engine;
    this.#engine = startEngine(settings);
    await old.close();
  }

  async #perform(command: string, words: readonly string[], text: string): Promise<void> {
    switch (command) {
      case "uci":
        for (const line of ["id name Rookery", "id author the Rookery authors", ...declareOptions(), "uciok"])
          this.send(line);
        return;
      case "isready":
        return this.#desk.prepare(this.#engine, this.#settings).finally(() => this.send("readyok"));
      case "ucinewgame":
        this.#desk.newGame();
        return this.#engine.newGame();
      case "setoption":
        return this.#configure(applyOption(this.#settings, text));
      case "position":
        this.#position = undefined;
        return this.#setPosition(parsePosition(words));
      case "bench":
        return this.#bench(words[0]);
      case "debug":
      case "register":
        return;
      default:
        return this.#report(`"${command}" is not a UCI command.`);
    }
  }

  async #configure(settings: Settings): Promise<void> {
    const before = this.#settings;
    await this.#desk.inspect(before, settings);
    if (needsRestart(before, settings)) await this.#restart(settings);
    this.#settings = settings;
    if (this.#position && settings.UCI_Chess960 !== before.UCI_Chess960) this.#setPosition(this.#position);
  }

  #setPosition({ fen, moves }: Omit<Position, "board">): void {
    this.#position = undefined;
    this.#position = { fen, moves, board: new Board(fen, { chess960: this.#settings.UCI_Chess960 }).play(...moves) };
  }

  async #bench(depth: string | undefined): Promise<void> {
    // Nothing else searches on this thread, so a start is spared the loading.
    const { bench } = await import("./bench.js");
    const { nodes, time } = bench(this.#settings.Eval, depth === undefined ? undefined : Number(depth));
    this.send(`${nodes} nodes ${nodesPerSecond(nodes, time)} nps`);
  }

  #go(go: Go): void {
    if (go.ignored.length > 0) this.#enqueue(async () => this.#report(`Ignored in go: ${go.ignored.join(" ")}`));
    if (go.numbers.perft === undefined) this.#orderSearch(go);
    else this.#orderCount(go.numbers.perft);
  }

  #orderSearch(go: Go): void {
    const order: Order = { go, stopper: new AbortController(), ponderHit: new AbortController() };
    if (this.#orders.size === 0) this.#searchBegun = this.#queue.add(async () => {});
    this.#orders.add(order);
    this.#enqueue(() => this.#search(order).finally(() => this.#orders.delete(order)));
  }

  /** Unlike a search it holds back `readyok`, by which scripts tell that it is over. */
  #orderCount(depth: number): void {
    const { signal } = this.#countStopper;
    this.#lastCountAskedAt = performance.now();
    this.#enqueue(async () => {
      checkInteger("perft", depth, 0, MAX_PERFT_DEPTH);
      const position = { fen: this.#validPosition().board.fen, chess960: this.#settings.UCI_Chess960 };
      await this.#counter.count(position, depth, signal);
    });
  }

  #validPosition(): Position {
    if (this.#position) return this.#position;
    throw new EngineError("bad-fen", "The last position was refused. Send a valid one first.");
  }

  #request(go: Go): SearchRequest {
    const { fen, moves, board } = this.#validPosition();
    const settings = this.#settings;
    const searchMoves = go.searchMoves.filter((move) => isLegal(board, move));
    const illegal = go.searchMoves.filter((move) => !searchMoves.includes(move));
    if (illegal.length > 0) this.#report(`Ignored in searchmoves, as not legal: ${illegal.join(" ")}`);
    return {
      ...limitsOf(go, board.turn, settings["Move Overhead"]),
      ...this.#desk.knowledge(settings, go),
      fen,
      moves,
      chess960: settings.UCI_Chess960,
      searchMoves: searchMoves.length > 0 ? searchMoves : undefined,
      multiPv: settings.MultiPV,
      eval: settings.Eval,
    };
  }

  /** Always ends with `bestmove`, which the interface is waiting for. */
  async #search({ go, stopper, ponderHit }: Order): Promise<void> {
    let answer = [NO_BEST_MOVE];
    try {
      const ponderUntil = go.ponder ? whenAborted(ponderHit.signal) : undefined;
      const onLine = (line: Line): void => this.send(formatLine(line));
      const result = await this.#engine.search(this.#request(go), { signal: stopper.signal, onLine, ponderUntil });
      this.#desk.follow(result, this.#settings);
      answer = formatResult(result);
      // The protocol forbids an early answer in these modes, even with nothing left to search.
      if (go.infinite) await whenAborted(stopper.signal);
      else if (ponderUntil) await Promise.race([ponderUntil, whenAborted(stopper.signal)]);
    } catch (error) {
      await this.#recoverFrom(error);
    } finally {
      for (const line of answer) this.send(line);
    }
  }
}
