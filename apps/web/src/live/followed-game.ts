import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Commit, Scope } from "@rookery/club";
import { gameRatingMoves } from "@rookery/club/games";
import { type GameFacts, type GameProgress, getProgress } from "@rookery/club/pages";
import { type Say, speaker } from "@rookery/words";
import { clubSpeaker, type Web } from "../context.js";
import { GameUpdate } from "./messages.js";

const RETRY_MILLISECONDS = 500;

/** One game that some of this process's sockets follow. It is read once for all of them, whoever has changed it. */
export class FollowedGame extends EventEmitter<{ update: [GameUpdate] }> {
  /** Undefined until it has been read, and if there is no such game. */
  latest: GameUpdate | undefined;
  /** The commits that have touched it since it was last read. */
  #unread: number = 0;
  #wantsFacts: boolean = true;
  /** The club's, as of the last read. */
  #say: Say = speaker();
  /** Each is called after the next read. */
  #waiting: (() => void)[] = [];
  #activity: "idle" | "about to read" | "reading" = "idle";

  constructor(
    private readonly web: Web,
    private readonly scope: Scope,
    private readonly id: string,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Has it read again. The facts of a game that is under way are read only `withFacts`. */
  changed(withFacts: boolean = false): void {
    this.#unread++;
    this.#wantsFacts ||= withFacts;
    if (this.#activity === "idle") void this.#readWhileChanged();
  }

  /** Resolves after the first read that begins from now on, so that a crowd that keeps arriving holds up no player. */
  refreshed(): Promise<void> {
    this.changed(true);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Takes the outcome of a move made in this process, which spares the read if nothing else has happened meanwhile. */
  moved(progress: GameProgress): void {
    const { latest } = this;
    const isOnlyChange = this.#unread === 1 && this.#activity !== "reading" && !this.#wantsFacts;
    if (!isOnlyChange || progress.state !== "live" || latest?.progress.version !== progress.version - 1) return;
    this.#unread = 0;
    this.#publish(progress, latest.facts);
  }

  async #readWhileChanged(): Promise<void> {
    this.#activity = "about to read";
    // A move's commit is heard of just before `moved` is called.
    await new Promise(setImmediate);
    this.#activity = "reading";
    while (this.#unread > 0 && this.listenerCount("update") > 0 && !this.web.stopping.aborted) await this.#read();
    this.#activity = "idle";
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  async #read(): Promise<void> {
    const { services, log } = this.web;
    const askedAt = services.clock.now();
    const knowsFacts = !this.#wantsFacts && this.latest?.progress.state === "live";
    const served = this.#waiting.length;
    this.#unread = 0;
    this.#wantsFacts = false;
    try {
      this.#say = await clubSpeaker(this.web, this.scope);
      const found = await getProgress(services, this.scope, this.id, knowsFacts);
      const facts = found?.facts ?? this.latest?.facts;
      const ratingMoves = (facts?.summary.result && this.latest?.facts.ratingMoves) || [];
      if (found && facts) this.#publish(found.progress, { ...facts, ratingMoves });
      if (facts?.summary.result) await this.#addRatings();
      for (const resolve of this.#waiting.splice(0, served)) resolve();
    } catch (err) {
      if (this.web.stopping.aborted) return;
      log.error({ err }, "A game could not be read for those who follow it");
      // A player who is not shown the opponent's move must not lose on time for it.
      services.timekeeper?.noteOutage(askedAt);
      await sleep(RETRY_MILLISECONDS);
      this.changed(true);
    }
  }

  /** They may have to wait for the pool, so the end of the game is told first. */
  async #addRatings(): Promise<void> {
    if (!this.latest) return;
    const { progress, facts } = this.latest;
    const ratingMoves = await gameRatingMoves(this.web.services, this.scope, facts.summary).catch(() => []);
    this.#publish(progress, { ...facts, ratingMoves });
  }

  #publish(progress: GameProgress, facts: GameFacts): void {
    this.latest = new GameUpdate(this.#say, progress, facts, this.latest);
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
    for (const id of commit.subjectIds) this.find(commit, id)?.changed();
  }

  /** For when commits may have gone unheard. */
  readAll(): void {
    for (const game of this.#games.values()) game.changed(true);
  }
}
