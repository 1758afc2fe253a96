import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Commit, Scope } from "@rookery/club";
import { gameRatingMoves } from "@rookery/club/games";
import { type GameFacts, type GameProgress, getProgress } from "@rookery/club/pages";
import type { Web } from "../context.js";
import { GameUpdate } from "./messages.js";

const RETRY_MILLISECONDS = 500;

/** One game that some of this process's sockets follow. It is read once for all of them, whoever has changed it. */
export class FollowedGame extends EventEmitter<{ update: [GameUpdate] }> {
  /** Undefined until it has been read, and if there is no such game. */
  latest: GameUpdate | undefined;
  /** The commits that have touched it since it was last read. */
  #unread: number = 0;
  #wantsFacts: boolean = true;
  #reading: Promise<void> | undefined;
  #isReading: boolean = false;

  constructor(
    private readonly web: Web,
    private readonly scope: Scope,
    private readonly id: string,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Resolves when `latest` is as the database has it. */
  changed(withFacts: boolean = false): Promise<void> {
    this.#unread++;
    this.#wantsFacts ||= withFacts;
    this.#reading ??= this.#readWhileChanged();
    return this.#reading;
  }

  /** Takes the outcome of a move made in this process, which spares the read if nothing else has happened meanwhile. */
  moved(progress: GameProgress): void {
    const { latest } = this;
    if (this.#unread !== 1 || this.#isReading || this.#wantsFacts || progress.state !== "live") return;
    if (latest?.progress.version !== progress.version - 1) return;
    this.#unread = 0;
    this.#publish(progress, latest.facts);
  }

  async #readWhileChanged(): Promise<void> {
    // A move's commit is heard of just before `moved` is called.
    await new Promise(setImmediate);
    while (this.#unread > 0 && this.listenerCount("update") > 0 && !this.web.stopping.aborted) await this.#read();
    this.#reading = undefined;
  }

  async #read(): Promise<void> {
    const { services, log } = this.web;
    const [askedAt, knowsFacts] = [services.clock.now(), !this.#wantsFacts && this.latest?.progress.state === "live"];
    [this.#unread, this.#wantsFacts, this.#isReading] = [0, false, true];
    try {
      const found = await getProgress(services, this.scope, this.id, knowsFacts);
      const facts = found?.facts ?? this.latest?.facts;
      const ratingMoves = (facts?.summary.result && this.latest?.facts.ratingMoves) || [];
      if (found && facts) this.#publish(found.progress, { ...facts, ratingMoves });
      if (facts?.summary.result) await this.#addRatings();
    } catch (err) {
      if (this.web.stopping.aborted) return;
      log.error({ err }, "A game could not be read for those who follow it");
      // A player who is not shown the opponent's move must not lose on time for it.
      services.timekeeper?.noteOutage(askedAt);
      await sleep(RETRY_MILLISECONDS);
      [this.#unread, this.#wantsFacts] = [1, true];
    }
    this.#isReading = false;
  }

  /** They may have to wait for the pool, so the end of the game is told first. */
  async #addRatings(): Promise<void> {
    if (!this.latest) return;
    const { progress, facts } = this.latest;
    const ratingMoves = await gameRatingMoves(this.web.services, this.scope, facts.summary).catch(() => []);
    this.#publish(progress, { ...facts, ratingMoves });
  }

  #publish(progress: GameProgress, facts: GameFacts): void {
    this.latest = new GameUpdate(this.web.say, progress, facts, this.latest);
    if (this.latest.isNews) this.emit("update", this.latest);
  }
}

/** The games that this process's sockets follow. */
export class FollowedGames {
  readonly #games: Map<string, FollowedGame> = new Map();

  constructor(private readonly web: Web) {}

  find({ clubId }: Scope, id: string): FollowedGame | undefined {
    return this.#games.get(`${clubId} ${id}`);
  }

  /** Calls back with each change, until `leave` is called. */
  follow(scope: Scope, id: string, listener: (update: GameUpdate) => void): { game: FollowedGame; leave(): void } {
    const key = `${scope.clubId} ${id}`;
    const game = this.#games.get(key) ?? new FollowedGame(this.web, scope, id);
    this.#games.set(key, game.on("update", listener));
    const leave = (): void => {
      if (game.off("update", listener).listenerCount("update") === 0 && this.#games.get(key) === game)
        this.#games.delete(key);
    };
    return { game, leave };
  }

  committed(commit: Commit): void {
    for (const id of commit.subjectIds) void this.find(commit, id)?.changed();
  }

  /** For when commits may have gone unheard. */
  readAll(): void {
    for (const game of this.#games.values()) void game.changed(true);
  }
}
