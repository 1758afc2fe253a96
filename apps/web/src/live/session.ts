import { ClubError } from "@rookery/club";
import { noteArrival } from "@rookery/club/games";
import { type Color, opposite } from "@rookery/notation";
import type { Say } from "@rookery/words";
import type { RawData, WebSocket } from "ws";
import { type Action, type ClientMessage, LINK_ENDED, type ServerMessage } from "../browser/protocol.js";
import type { Web } from "../context.js";
import type { RateLimiter } from "../limits.js";
import { clientMessageSchema, describeRefusal, perform } from "./actions.js";
import type { FollowedGames } from "./followed-game.js";
import type { Galleries } from "./gallery.js";
import type { GameUpdate } from "./messages.js";
import type { Pass, Role } from "./passes.js";
import { type Presence, seatKey } from "./presence.js";

/** The standard code for a peer that breaks the rules. */
const POLICY_VIOLATION = 1008;
/** A browser answers the protocol's pings by itself, even in a tab that is asleep. */
const HEARTBEAT_MILLISECONDS = 5000;
/** A socket is pinged after this long a silence. Only a player is missed by anybody. */
const SILENCE_MILLISECONDS = { player: 3000, other: 30_000 } as const;
/** A page that reads so slowly is cut off. It starts afresh when it is back. */
const MOST_UNSENT_BYTES: number = 256 * 1024;
/** Following and watching read the database, and count as this many messages. */
const READING_COST = 5;

/** What all of a process's sockets share. */
export interface Hall {
  readonly web: Web;
  readonly games: FollowedGames;
  readonly galleries: Galleries;
  readonly presence: Presence;
  readonly socketLimit: RateLimiter;
  /** For all of a player's tabs together. */
  readonly seatLimit: RateLimiter;
  /** Makes a stop wait for this work. */
  track(work: Promise<void>): void;
}

function parse(data: RawData): ClientMessage | undefined {
  try {
    return clientMessageSchema.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

/** One page's socket. It follows one game closely, and may watch others. */
export class Session {
  readonly #id: string = crypto.randomUUID();
  /** Each undoes a part of following the game. */
  #undoFollowing: (() => void)[] = [];
  #stopWatching: (() => void) | undefined;
  /** The game that the page has been sent, and as whom. */
  #following: { readonly gameId: string; readonly role: Role } | undefined;
  #heardAt: number = performance.now();
  #owesAnswer: boolean = false;

  constructor(
    private readonly hall: Hall,
    private readonly socket: WebSocket,
    private readonly path: string,
    private readonly pass: Pass,
    private readonly say: Say,
  ) {
    const heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT_MILLISECONDS);
    socket.on("message", (data) => hall.track(this.#receive(data)));
    socket.on("pong", () => this.#heard());
    socket.on("ping", () => this.#admit(1));
    // The library has closed the socket, as for an oversized message.
    socket.on("error", () => {});
    socket.once("close", () => {
      clearInterval(heartbeat);
      this.#unfollow();
      this.#stopWatching?.();
    });
  }

  #heard(): void {
    this.#heardAt = performance.now();
    this.#owesAnswer = false;
  }

  #checkPulse(): void {
    // After a stall the answer may still be waiting to be read, which happens before `setImmediate` comes round.
    setImmediate(() => {
      if (this.#owesAnswer) return this.socket.terminate();
      const isPlayer = this.#following !== undefined && this.#following.role !== "spectator";
      this.#owesAnswer = performance.now() - this.#heardAt > SILENCE_MILLISECONDS[isPlayer ? "player" : "other"];
      if (this.#admit(0) && this.#owesAnswer) this.socket.ping();
    });
  }

  /** Closes a socket that floods, or whose link has expired. False if it is not open. */
  #admit(cost: number): boolean {
    const { socket, hall } = this;
    if (socket.readyState !== socket.OPEN) return false;
    if (this.pass.expiresAt <= hall.web.services.clock.now()) socket.close(LINK_ENDED, "bad-link");
    else if (!hall.socketLimit.take(this.#id, cost)) socket.close(POLICY_VIOLATION, "too-many");
    return socket.readyState === socket.OPEN;
  }

  #write(frame: string | Buffer): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(frame, { binary: false });
  }

  #send(message: ServerMessage): void {
    this.#write(JSON.stringify(message));
  }

  #refuse(of: string, code: string, message: string): void {
    this.#send({ type: "refused", of, code, message });
  }

  async #receive(data: RawData): Promise<void> {
    const { say } = this;
    const { log, services } = this.hall.web;
    if (!this.#admit(1)) return;
    this.#heard();
    const message = parse(data);
    if (!message) return this.#refuse("", "bad-request", say("webError.bad-request"));
    try {
      if (message.type === "ping") this.#send({ type: "pong", sentAt: message.sentAt, now: services.clock.now() });
      else if (message.type === "follow") await this.#follow(message.game);
      else if (message.type === "watch") this.#watch(message.games);
      else await this.#act(message);
    } catch (err) {
      if (err instanceof ClubError) return this.#refuse(message.type, err.code, describeRefusal(say, err));
      log.error({ err }, "A board's request failed");
      this.#refuse(message.type, "internal", say("webError.internal"));
    }
  }

  #watch(gameIds: readonly string[]): void {
    if (!this.#admit(READING_COST)) return;
    const stopBefore = this.#stopWatching;
    this.#stopWatching = this.hall.galleries.watch(this.path, this.pass, gameIds, (frame) => this.#write(frame));
    stopBefore?.();
  }

  #unfollow(): void {
    for (const undo of this.#undoFollowing) undo();
    [this.#undoFollowing, this.#following] = [[], undefined];
  }

  async #follow(gameId: string | null): Promise<void> {
    this.#unfollow();
    if (gameId === null || !this.#admit(READING_COST)) return;
    const undo = this.#undoFollowing;
    const forward = (update: GameUpdate): void => {
      if (this.#following) this.#write(update.change(this.#following.role));
    };
    const { game, leave } = this.hall.games.follow(this.pass, gameId, forward);
    undo.push(leave);
    await game.refreshed();
    // The page may have gone, or asked for another game.
    if (undo !== this.#undoFollowing) return;
    const role = game.latest && this.pass.roleIn(game.latest.progress);
    if (!game.latest || !role) {
      this.#unfollow();
      throw new ClubError("unknown-game", {});
    }
    this.#following = { gameId, role };
    this.#write(game.latest.whole(role));
    if (role === "spectator") return;
    // Players hear of a move ahead of any crowd.
    game.off("update", forward).prependListener("update", forward);
    this.#sitDown(gameId, role);
    await noteArrival(this.hall.web.services, { clubId: this.pass.clubId, gameId, side: role });
  }

  #sitDown(gameId: string, side: Color): void {
    const { presence } = this.hall;
    const opponent = seatKey(gameId, opposite(side));
    let wasHere: boolean | undefined;
    const tell = (): void => {
      const isHere = presence.isHere(opponent);
      if (isHere !== wasHere) this.#send({ type: "presence", game: gameId, isHere });
      wasHere = isHere;
    };
    presence.on(opponent, tell);
    this.#undoFollowing.push(presence.arrive(seatKey(gameId, side), opponent), () => presence.off(opponent, tell));
    tell();
  }

  /** A player acts only in the game that they follow. */
  async #act(action: Action): Promise<void> {
    const { web, games, seatLimit } = this.hall;
    const { gameId, role: side } = this.#following ?? {};
    const followed = games.find(this.pass, action.game);
    if (gameId !== action.game || !followed || !side || side === "spectator") throw new ClubError("not-your-game", {});
    if (!seatLimit.take(seatKey(gameId, side)))
      return this.#refuse(action.type, "too-many", this.say("webError.too-many"));
    const outcome = await perform(web, followed, { clubId: this.pass.clubId, gameId, side }, action);
    if (outcome === "declined") this.#refuse(action.type, outcome, this.say("webBoard.engineDeclinesDraw"));
  }
}
