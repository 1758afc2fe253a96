import { setTimeout as sleep } from "node:timers/promises";
import { Page } from "./pages.js";

/** A page watches the small boards in blocks of this many. */
const BLOCK = 24;
/** One spectator in so many follows a single game, move by move. */
const ONE_FOLLOWER_IN = 5;
const ARRIVAL_GAP_MILLISECONDS = 5;

/** Spectators of an event. They count what they are sent, and read none of it. */
export class Spectators {
  readonly #pages: Page[] = [];

  static async open(eventUrl: string, count: number, failures: string[]): Promise<Spectators> {
    const spectators = new Spectators();
    for (let index = 0; index < count; index++) {
      const page = await Page.open(`${eventUrl}/boards`, eventUrl, failures);
      page.keepCurrent().catch((error: Error) => failures.push(error.message));
      spectators.#pages.push(page);
    }
    return spectators;
  }

  /** Half of those who follow a game choose the first, and half of the others watch its block. */
  async watch(gameIds: readonly string[]): Promise<void> {
    for (const [index, page] of this.#pages.entries()) {
      const place = index % 2 === 0 ? 0 : Math.floor(Math.random() * gameIds.length);
      const first = place - (place % BLOCK);
      if (index % ONE_FOLLOWER_IN === 0) page.send({ type: "follow", game: gameIds[place] });
      else page.send({ type: "watch", games: gameIds.slice(first, first + BLOCK) });
      page.newsCount = 0;
      await sleep(ARRIVAL_GAP_MILLISECONDS);
    }
  }

  /** How many messages about games the worst served of them has had since `watch`. */
  fewestNews(): number {
    return this.#pages.length === 0 ? 0 : Math.min(...this.#pages.map(({ newsCount }) => newsCount));
  }

  close(): void {
    for (const page of this.#pages) page.close();
  }
}
