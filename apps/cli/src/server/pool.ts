import { EventEmitter, once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Machine, Outcome, Pool, Priority, Work } from "@rookery/club/work";
import { Piscina } from "piscina";
import { Scheduler, SPARE_THREADS } from "./scheduler.js";
import type { Settings } from "./settings.js";

/** One for each priority, however few the cores. */
const FEWEST_THREADS = 3;
const MOST_THREADS = 8;

/** No task takes a tenth of this. One that hangs has its thread ended. */
const LONGEST_TASK_MILLISECONDS = 300_000;

/** Starting a thread costs half a second, and most tasks end far sooner. So a task first waits this long for a busy one. */
const PATIENCE_MILLISECONDS = 250;

/** For new objects. V8 would give each thread 48, and keep them for as long as the thread lives. */
const YOUNG_HEAP_MEGABYTES = 12;

export interface WorkerPool extends Pool {
  /** How many tasks are waiting for a thread. */
  waiting(): Record<Priority, number>;
  /** Fails the tasks that are running or waiting. */
  close(): Promise<void>;
}

export function machineOf({ dataDirectory }: Settings): Machine {
  return { cacheDirectory: join(dataDirectory, "cache") };
}

export function usualThreads(): number {
  return Math.min(MOST_THREADS, Math.max(FEWEST_THREADS, availableParallelism()));
}

export function createPool(
  threads: number,
  { cacheDirectory }: Machine,
  program: URL = new URL("worker-loader.cjs", import.meta.url),
): WorkerPool {
  const workers = new Piscina({
    filename: program.href,
    minThreads: 1,
    maxThreads: threads + SPARE_THREADS,
    idleTimeout: 600_000,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    // A thread that waits in Atomics.wait cannot run the finalizers that free pictures.
    atomics: "disabled",
  });
  // A thread that dies fails its own task, and is replaced.
  workers.on("error", () => {});
  let closing: Promise<void> | undefined;
  let running = 0;
  const tasks = new EventEmitter().setMaxListeners(0);

  async function perform(work: Work): Promise<Outcome> {
    let signal: AbortSignal | undefined;
    while (running >= workers.threads.length && !signal?.aborted && !closing) {
      signal ??= AbortSignal.timeout(PATIENCE_MILLISECONDS);
      await once(tasks, "ended", { signal }).catch(() => {});
    }
    if (closing) throw new Error("The pool is closed.");
    running++;
    const hang = new AbortController();
    const timer = setTimeout(() => hang.abort(), LONGEST_TASK_MILLISECONDS);
    return workers.run({ ...work, cacheDirectory }, { signal: hang.signal }).finally(() => {
      clearTimeout(timer);
      running--;
      tasks.emit("ended");
    });
  }

  const scheduler = new Scheduler(threads, perform);
  return {
    run: (work) => scheduler.run(work),
    waiting: () => scheduler.waiting(),
    close(): Promise<void> {
      closing ??= workers.destroy();
      return closing;
    },
  };
}
