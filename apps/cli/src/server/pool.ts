import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Machine, Outcome, Pool, Priority, Work } from "@rookery/club/work";
import { Scheduler } from "./scheduler.js";
import type { Settings } from "./settings.js";
import { startThreads, type Threads } from "./threads.js";

/** One for each priority, however few the cores. */
const FEWEST_THREADS = 3;
const MOST_THREADS = 8;

/** No task takes a tenth of this. One that hangs has its thread ended. */
const LONGEST_TASK_MILLISECONDS = 300_000;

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

/** A pool closes only threads of its own: those that it is `lent` stay warm for the next. */
export function createPool(size: number, { cacheDirectory }: Machine, lent?: Threads): WorkerPool {
  const threads = lent ?? startThreads(size);
  const underWay = new Set<AbortController>();
  let closing: Promise<void> | undefined;

  async function perform(work: Work): Promise<Outcome> {
    if (closing) throw new Error("The pool is closed.");
    const task = new AbortController();
    const timer = setTimeout(() => task.abort(), LONGEST_TASK_MILLISECONDS);
    underWay.add(task);
    return threads.run({ ...work, cacheDirectory }, task.signal).finally(() => {
      clearTimeout(timer);
      underWay.delete(task);
    });
  }

  async function close(): Promise<void> {
    // Before the signals, each of which would have its thread replaced.
    const ending = lent ? undefined : threads.close();
    for (const task of underWay) task.abort(new Error("The pool is closed."));
    await ending;
  }

  const scheduler = new Scheduler(size, perform);
  return {
    run: (work) => scheduler.run(work),
    waiting: () => scheduler.waiting(),
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}
