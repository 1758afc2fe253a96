import { EventEmitter } from "node:events";
import type { Store } from "@rookery/club";
import type { Color } from "@rookery/notation";

/** Each process repeats its seats this often, and those of one that has died are forgotten after two silences. */
const REPEAT_MILLISECONDS = 5000;
const MEMORY_MILLISECONDS: number = 2.5 * REPEAT_MILLISECONDS;

export function seatKey(gameId: string, side: Color): string {
  return `${gameId} ${side}`;
}

/** Who has their board open, in this process or another. It emits a seat's key when that may have changed. */
export class Presence extends EventEmitter<Record<string, []>> {
  /** How many tabs each seat has here. */
  readonly #tabs: Map<string, number> = new Map();
  /** When another process last told of each seat. */
  readonly #heardAt: Map<string, number> = new Map();
  readonly #repeater: NodeJS.Timeout = setInterval(() => this.#repeat(), REPEAT_MILLISECONDS);

  constructor(private readonly store: Store) {
    super();
    this.setMaxListeners(0);
    store.commits.on("signals", this.#hear);
  }

  isHere(seat: string): boolean {
    return this.#tabs.has(seat) || this.#heardAt.has(seat);
  }

  /** Also asks the other processes for the opponent. Returns the function with which to leave. */
  arrive(seat: string, opponent: string): () => void {
    this.#tabs.set(seat, (this.#tabs.get(seat) ?? 0) + 1);
    this.#tell([`+${seat}`, `?${opponent}`]);
    this.emit(seat);
    return () => {
      const left = (this.#tabs.get(seat) ?? 0) - 1;
      if (left > 0) return void this.#tabs.set(seat, left);
      this.#tabs.delete(seat);
      this.#tell([`-${seat}`]);
      this.emit(seat);
    };
  }

  stop(): void {
    clearInterval(this.#repeater);
    this.store.commits.off("signals", this.#hear);
  }

  readonly #hear = (signals: readonly string[]): void => {
    for (const signal of signals) {
      const [sign, seat] = [signal.charAt(0), signal.slice(1)];
      if (sign === "+") this.#heardAt.set(seat, Date.now());
      else if (this.#tabs.has(seat)) this.#tell([`+${seat}`]);
      if (sign === "-") this.#heardAt.delete(seat);
      this.emit(seat);
    }
  };

  #repeat(): void {
    this.#tell([...this.#tabs.keys()].map((seat) => `+${seat}`));
    for (const [seat, at] of this.#heardAt) {
      if (Date.now() - at > MEMORY_MILLISECONDS && this.#heardAt.delete(seat)) this.emit(seat);
    }
  }

  /** One that is lost is made up for by the next repeat. */
  #tell(signals: readonly string[]): void {
    this.store.signal(signals).catch(() => {});
  }
}
