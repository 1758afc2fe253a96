import { setTimeout as sleep } from "node:timers/promises";
import type { FollowedGames } from "./followed-game.js";
import type { GameUpdate } from "./messages.js";
import type { Pass } from "./passes.js";

/** Moves are gathered for longer as the crowd grows, since a send costs the same whatever it holds. */
const GATHERING = { shortest: 500, longest: 2000, perSpectator: 1.5 } as const;
/** Between so many sends, players' moves get their turn. */
const SENDS_AT_ONCE = 25;

type Send = (frame: Buffer) => void;

function frameOf(updates: Iterable<GameUpdate>): Buffer {
  return Buffer.from(`{"type":"glances","games":[${Array.from(updates, (update) => update.glance())}]}`);
}

/** The spectators who watch the same boards with the same pass. Moves are gathered, and all are sent the same bytes. */
class Gallery {
  readonly spectators: Set<Send> = new Set();
  readonly #followed: ReturnType<FollowedGames["follow"]>[];
  readonly #loaded: Promise<unknown>;
  readonly #news: Map<string, GameUpdate> = new Map();

  constructor(
    games: FollowedGames,
    private readonly pass: Pass,
    ids: readonly string[],
  ) {
    const note = (update: GameUpdate): void => {
      if (pass.roleIn(update.progress)) this.#news.set(update.progress.id, update);
    };
    this.#followed = ids.map((id) => games.follow(pass, id, note));
    this.#loaded = this.#load();
  }

  async join(send: Send): Promise<void> {
    this.spectators.add(send);
    await this.#loaded;
    const covered = this.#followed.flatMap(({ game: { latest } }) =>
      latest && this.pass.roleIn(latest.progress) ? latest : [],
    );
    if (this.spectators.has(send)) send(frameOf(covered));
  }

  close(): void {
    for (const { leave } of this.#followed) leave();
  }

  /** One after another, so that a hundred reads do not queue ahead of a move. */
  async #load(): Promise<void> {
    for (const { game } of this.#followed) if (!game.latest) await game.refreshed();
  }

  async sendNews(): Promise<void> {
    if (this.#news.size === 0) return;
    const frame = frameOf(this.#news.values());
    this.#news.clear();
    for (const [index, send] of [...this.spectators].entries()) {
      if (index % SENDS_AT_ONCE === 0) await new Promise(setImmediate);
      if (this.spectators.has(send)) send(frame);
    }
  }
}

export class Galleries {
  readonly #galleries: Map<string, Gallery> = new Map();
  #isSending: boolean = false;

  constructor(private readonly games: FollowedGames) {}

  /** Sends those of the games that the pass covers, and then their changes. Returns the function with which to leave. */
  watch(path: string, pass: Pass, gameIds: readonly string[], send: Send): () => void {
    const ids = [...new Set(gameIds)].sort();
    const key = `${path} ${ids}`;
    const gallery = this.#galleries.get(key) ?? new Gallery(this.games, pass, ids);
    this.#galleries.set(key, gallery);
    void gallery.join(send);
    if (!this.#isSending) void this.#sendWhileWatched();
    return () => {
      if (!gallery.spectators.delete(send) || gallery.spectators.size > 0) return;
      gallery.close();
      this.#galleries.delete(key);
    };
  }

  async #sendWhileWatched(): Promise<void> {
    this.#isSending = true;
    while (this.#galleries.size > 0) {
      const crowd = [...this.#galleries.values()].reduce((sum, { spectators }) => sum + spectators.size, 0);
      const gathering = Math.min(Math.max(crowd * GATHERING.perSpectator, GATHERING.shortest), GATHERING.longest);
      await sleep(gathering, undefined, { ref: false });
      for (const gallery of [...this.#galleries.values()]) await gallery.sendNews();
    }
    this.#isSending = false;
  }
}
