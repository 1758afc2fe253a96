import { threadEnd, threadStart } from "./host";

// Threads are instances of this module over one memory, so there is no heap. What they share is declared with
// `memory.data` and filled once by `initialize`. What each keeps to itself is a global or comes from `threadMemory`.
// asconfig.json's `zeroFilledMemory` keeps a new instance from wiping what is shared.

const CACHE_LINE: usize = 64;

let firstFree: usize = threadStart;

/** Reserves zeroed memory for this thread. For top-level constants only. */
export function threadMemory(bytes: usize): usize {
  const start = firstFree;
  firstFree += (bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  if (firstFree > threadEnd) unreachable();
  return start;
}

/** The element of an array that starts at `array`. */
export function read<T>(array: usize, index: i32): T {
  return load<T>(array + usize(index) * sizeof<T>());
}

export function write<T>(array: usize, index: i32, value: T): void {
  store<T>(array + usize(index) * sizeof<T>(), value);
}
