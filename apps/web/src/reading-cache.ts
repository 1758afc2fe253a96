import { setTimeout as sleep } from "node:timers/promises";
import type { Scope } from "@rookery/club";
import type { Web } from "./context.js";
import { commitWatcher, type WatchCommits } from "./watch-commits.js";

/** However fast results come, a competition is read no more often than this. */
const READ_INTERVAL_MILLISECONDS = 500;
/** Expiry frees memory, and refreshes what its own commits do not announce, such as a changed name. */
const LIFE_MILLISECONDS = 60_000;

/** A competition, with the ids whose commits change it. */
export interface Watched extends Scope {
  readonly id: string;
  readonly subjectIds: readonly string[];
}

interface Reading<Value> {
  readonly value: Promise<Value>;
  /** As `performance.now` counts. Until then, a change will be seen by this reading. */
  readonly readAt: number;
  isOutdated: boolean;
  /** Stops its timer and its listeners. */
  end(): void;
}

/** Reads each live competition once for all who follow it. */
export class ReadingCache<Key extends Watched, Value> {
  readonly #readings: Map<string, Reading<Value>> = new Map();
  readonly #watchCommits: WatchCommits;

  constructor(
    web: Web,
    private readonly read: (watched: Key) => Promise<Value>,
  ) {
    this.#watchCommits = commitWatcher(web);
  }

  /** Calls back whenever it may have changed. Returns a function that ends the calls. */
  watch({ subjectIds }: Key, changed: () => void): () => void {
    const ends = subjectIds.map((id) => this.#watchCommits(id, changed));
    return () => {
      for (const end of ends) end();
    };
  }

  current(watched: Key): Promise<Value> {
    const key = `${watched.clubId} ${watched.id}`;
    const last = this.#readings.get(key);
    if (last && !last.isOutdated) return last.value;
    last?.end();
    const wait = last ? Math.max(0, last.readAt + READ_INTERVAL_MILLISECONDS - performance.now()) : 0;
    let hasBegun = false;
    const value = sleep(wait).then(() => {
      hasBegun = true;
      return this.read(watched);
    });
    function outdate(): void {
      reading.isOutdated = hasBegun;
    }
    const unwatch = this.watch(watched, outdate);
    const expiry = setTimeout(() => this.#readings.delete(key) && unwatch(), LIFE_MILLISECONDS).unref();
    function end(): void {
      clearTimeout(expiry);
      unwatch();
    }
    const reading: Reading<Value> = { value, readAt: performance.now() + wait, isOutdated: false, end };
    value.catch(outdate);
    this.#readings.set(key, reading);
    return value;
  }
}
