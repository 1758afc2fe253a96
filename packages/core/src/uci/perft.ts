import { setImmediate } from "node:timers/promises";
import { loadGame } from "../board/game.js";
import { formatMove } from "../board/moves.js";
import type { Game } from "../board/types.js";
import type { Instance } from "../wasm/instance.js";
import { bootPrivate } from "../wasm/load.js";

/** Deep enough that nearly all the time is spent in WebAssembly, and shallow enough to take milliseconds. */
const SLICE_DEPTH = 4;
const LISTEN_EVERY_MS = 50;

/** The leaves under the instance's current position, some at a time. */
function* slices(instance: Instance, depth: number): Generator<number> {
  const { wasm } = instance;
  if (depth <= SLICE_DEPTH) return yield wasm.perft(depth);
  for (const move of instance.legalMoves()) {
    wasm.playMove(move);
    yield* slices(instance, depth - 1);
    wasm.takeBack(1);
  }
}

/** Answers `go perft`, one count at a time, and pauses now and then so that a `stop` can be heard. */
export class LeafCounter {
  /** Its own, since others use the scratch instance during a pause. */
  #instance: Instance | undefined;

  constructor(private readonly send: (line: string) => void) {}

  /** `position` has no moves, so that those of the count can be taken back. */
  async count(position: Omit<Game, "moves">, depth: number, signal: AbortSignal): Promise<void> {
    this.#instance ??= bootPrivate(0);
    const instance = this.#instance;
    loadGame(instance, position);
    let total = depth === 0 ? 1 : 0;
    let listenedAt = performance.now();
    for (const move of depth === 0 ? [] : instance.legalMoves()) {
      const before = total;
      instance.wasm.playMove(move);
      for (const leaves of slices(instance, depth - 1)) {
        total += leaves;
        if (performance.now() - listenedAt < LISTEN_EVERY_MS) continue;
        await setImmediate();
        if (signal.aborted) return this.send("info string The count was stopped.");
        listenedAt = performance.now();
      }
      instance.wasm.takeBack(1);
      this.send(`${formatMove(move, position.chess960 ?? false)}: ${total - before}`);
    }
    this.send("");
    this.send(`Nodes searched: ${total}`);
  }
}
