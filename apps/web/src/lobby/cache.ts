import { setTimeout as sleep } from "node:timers/promises";
import { getLobby, type Lobby, type LobbyGuest } from "@rookery/club/pages";
import type { Web } from "../context.js";
import { commitWatcher, type WatchCommits } from "../watch-commits.js";

/** However fast results come, a lobby is read no more often than this. */
const READ_INTERVAL_MILLISECONDS = 500;
/** Expiry frees memory, and refreshes what the lobby's own commits do not announce, such as a changed name. */
const LIFE_MILLISECONDS = 60_000;

interface Reading {
  readonly lobby: Promise<Lobby>;
  /** As `performance.now` counts. Until then, a change will be seen by this reading. */
  readonly readAt: number;
  isOutdated: boolean;
  /** Stops its timer and its listeners. */
  end(): void;
}

/** Reads each lobby once for all of its players. */
export class LobbyCache {
  readonly #readings: Map<string, Reading> = new Map();
  readonly #watchCommits: WatchCommits;

  constructor(private readonly web: Web) {
    this.#watchCommits = commitWatcher(web);
  }

  /** Calls back whenever the lobby may have changed. Returns a function that ends the calls. */
  watch({ subjectIds }: LobbyGuest, changed: () => void): () => void {
    const ends = subjectIds.map((id) => this.#watchCommits(id, changed));
    return () => {
      for (const end of ends) end();
    };
  }

  current(guest: LobbyGuest): Promise<Lobby> {
    const key = `${guest.clubId} ${guest.kind} ${guest.id}`;
    const last = this.#readings.get(key);
    if (last && !last.isOutdated) return last.lobby;
    last?.end();
    const wait = last ? Math.max(0, last.readAt + READ_INTERVAL_MILLISECONDS - performance.now()) : 0;
    let hasBegun = false;
    const lobby = sleep(wait).then(() => {
      hasBegun = true;
      return getLobby(this.web.services, guest);
    });
    function outdate(): void {
      reading.isOutdated = hasBegun;
    }
    const unwatch = this.watch(guest, outdate);
    const expiry = setTimeout(() => this.#readings.delete(key) && unwatch(), LIFE_MILLISECONDS).unref();
    function end(): void {
      clearTimeout(expiry);
      unwatch();
    }
    const reading: Reading = { lobby, readAt: performance.now() + wait, isOutdated: false, end };
    lobby.catch(outdate);
    this.#readings.set(key, reading);
    return lobby;
  }
}
