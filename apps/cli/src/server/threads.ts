import { EventEmitter, once } from "node:events";
import type { Machine, Outcome, Work } from "@rookery/club/work";
import { Piscina } from "piscina";
import { SPARE_THREADS } from "./scheduler.js";

/** Starting a thread costs half a second, and most tasks end far sooner. So a task first waits this long for a busy one. */
const PATIENCE_MILLISECONDS = 250;

/** For new objects. V8 would give each thread 48, and keep them for as long as the thread lives. */
const YOUNG_HEAP_MEGABYTES = 12;

/** The threads under a pool. They know nothing of it, so one pool after another can use them. */
export interface Threads {
  /** The signal fails the task, and ends its thread. */
  run(work: Work & Machine, signal: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

/** Starts one thread, and more as they are needed by a pool of `size`. */
export function startThreads(size: number, program: URL = new URL("worker-loader.cjs", import.meta.url)): Threads {
  const workers = new Piscina({
    filename: program.href,
    minThreads: 1,
    maxThreads: size + SPARE_THREADS,
    idleTimeout: 600_000,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    // A thread that waits in Atomics.wait cannot run the finalizers that free pictures.
    atomics: "disabled",
  });
  // A thread that dies fails its own task, and is replaced.
  workers.on("error", () => {});
  let running = 0;
  const tasks = new EventEmitter().setMaxListeners(0);

  async function run(work: Work & Machine, signal: AbortSignal): Promise<Outcome> {
    let patience: AbortSignal | undefined;
    while (running >= workers.threads.length && !patience?.aborted && !signal.aborted) {
      patience ??= AbortSignal.timeout(PATIENCE_MILLISECONDS);
      await once(tasks, "ended", { signal: patience }).catch(() => {});
    }
    signal.throwIfAborted();
    running++;
    return workers.run(work, { signal }).finally(() => {
      running--;
      tasks.emit("ended");
    });
  }

  return { run, close: () => workers.destroy() };
}
