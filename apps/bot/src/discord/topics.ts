import type { Clock } from "@rookery/club";
import type { LRUCache } from "lru-cache";
import { interactionMemory } from "./interaction-memory.js";

export type Topic =
  | { readonly kind: "puzzle"; readonly attemptId: string }
  /** A hint, or a move that the member asked about. `move` is in UCI. */
  | { readonly kind: "advice"; readonly gameId: string; readonly version: number; readonly move: string };

interface Listener {
  readonly actor: { readonly accountId: string };
  readonly place: { readonly channelId: string };
}

const REMEMBERED_TOPICS = 5000;

function keyOf({ actor, place }: Listener): string {
  return `${actor.accountId}/${place.channelId}`;
}

/** What each member was last shown in each channel, which a "why?" or a move that they then write may be about. */
export class Topics {
  readonly #topics: LRUCache<string, Topic>;

  constructor(clock: Clock) {
    this.#topics = interactionMemory(clock, REMEMBERED_TOPICS);
  }

  note(listener: Listener, topic: Topic): void {
    this.#topics.set(keyOf(listener), topic);
  }

  drop(listener: Listener): void {
    this.#topics.delete(keyOf(listener));
  }

  of(listener: Listener): Topic | undefined {
    return this.#topics.get(keyOf(listener));
  }
}
