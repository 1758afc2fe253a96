import { Engine } from "@rookery/core/search";

const HASH_MEGABYTES = 16;

let threadEngine: Engine | undefined;

/** One engine serves a thread of the pool, and keeps nothing from one task to the next. */
export function freshEngine(): Engine {
  threadEngine ??= new Engine({ hash: HASH_MEGABYTES });
  threadEngine.newGame();
  return threadEngine;
}
