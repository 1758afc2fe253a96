import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type Commit, systemClock } from "@rookery/club";
import type { Say } from "@rookery/words";
import { type WebSocket, WebSocketServer } from "ws";
import { LINK_ENDED } from "../browser/protocol.js";
import { clubSpeaker, type Web } from "../context.js";
import { FAILURE_COST, type Rate, RateLimiter, VISITOR_RATE, visitorOf } from "../limits.js";
import { FollowedGames } from "./followed-game.js";
import { Galleries } from "./gallery.js";
import { type Pass, passFor } from "./passes.js";
import { Presence } from "./presence.js";
import { type Hall, Session } from "./session.js";

/** Room for the longest list of games to watch. */
const MOST_MESSAGE_BYTES = 2048;
/** Premoves against the engine or a fast opponent come at a few a second. */
const SOCKET_RATE: Rate = { burst: 60, perSecond: 20 };
const SEAT_RATE: Rate = { burst: 40, perSecond: 15 };
/** A whole playing hall may share one address. */
const MOST_SOCKETS_OF_A_VISITOR = 2000;

/** The sockets that were opened with one secret address. */
interface Party {
  readonly pass: Pass;
  readonly sockets: Set<WebSocket>;
  check: "idle" | "running" | "again";
}

/** The pages' WebSockets: who may open one, and until when. */
export class Sockets {
  readonly #server: WebSocketServer = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  readonly #hall: Hall;
  readonly #parties: Map<string, Party> = new Map();
  readonly #underWay: Set<Promise<void>> = new Set();
  readonly #openings: RateLimiter = new RateLimiter(systemClock, VISITOR_RATE);
  readonly #countByVisitor: Map<string, number> = new Map();

  constructor(
    private readonly web: Web,
    private readonly publicUrl: string | undefined,
  ) {
    const games = new FollowedGames(web);
    this.#hall = {
      web,
      games,
      galleries: new Galleries(games),
      presence: new Presence(web.services.store),
      socketLimit: new RateLimiter(systemClock, SOCKET_RATE),
      seatLimit: new RateLimiter(systemClock, SEAT_RATE),
      track: (work) => {
        const tracked = work.finally(() => this.#underWay.delete(tracked));
        this.#underWay.add(tracked);
      },
    };
    web.services.store.commits.on("commit", this.#committed).on("gap", this.#missedCommits);
  }

  /** For the HTTP server's `upgrade` event. */
  readonly upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    stream.on("error", () => stream.destroy());
    this.#hall.track(this.#open(request, stream, head));
  };

  /** Lets the moves that have arrived be stored, and closes. */
  async stop(): Promise<void> {
    this.web.services.store.commits.off("commit", this.#committed).off("gap", this.#missedCommits);
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
    this.#hall.presence.stop();
    await Promise.all(this.#underWay);
  }

  /** Browsers let any site open a socket, but always say which. Other programs name none. */
  #isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined) return true;
    if (!URL.canParse(origin)) return false;
    return new URL(origin).host === host || (this.publicUrl !== undefined && origin === new URL(this.publicUrl).origin);
  }

  async #open(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const visitor = visitorOf(request.socket.remoteAddress ?? "", request.headers["x-forwarded-for"]?.toString());
    const refuse = (status: number): void => {
      this.#openings.take(visitor, FAILURE_COST - 1);
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    const count = this.#countByVisitor.get(visitor) ?? 0;
    if (count >= MOST_SOCKETS_OF_A_VISITOR || !this.#openings.take(visitor)) return refuse(429);
    if (!this.#isOwnOrigin(request)) return refuse(403);
    this.#count(visitor, 1);
    stream.once("close", () => this.#count(visitor, -1));
    const path = request.url ?? "";
    try {
      const pass = await passFor(this.web.services, path);
      const say = pass && (await clubSpeaker(this.web, pass));
      this.#server.handleUpgrade(request, stream, head, (socket) => {
        if (pass && say) return this.#seat(socket, path, pass, say);
        // A page's script cannot read an HTTP status here, but it can read the code of a close.
        this.#openings.take(visitor, FAILURE_COST - 1);
        socket.on("error", () => {}).close(LINK_ENDED, "bad-link");
      });
    } catch (err) {
      this.web.log.error({ err }, "A socket could not be opened");
      refuse(500);
    }
  }

  #count(visitor: string, change: number): void {
    const total = (this.#countByVisitor.get(visitor) ?? 0) + change;
    if (total === 0) this.#countByVisitor.delete(visitor);
    else this.#countByVisitor.set(visitor, total);
  }

  #seat(socket: WebSocket, path: string, pass: Pass, say: Say): void {
    const party = this.#parties.get(path) ?? { pass, sockets: new Set(), check: "idle" };
    this.#parties.set(path, party);
    party.sockets.add(socket);
    socket.once("close", () => {
      if (party.sockets.delete(socket) && party.sockets.size === 0) this.#parties.delete(path);
    });
    new Session(this.#hall, socket, path, pass, say);
  }

  readonly #committed = (commit: Commit): void => {
    this.#hall.games.committed(commit);
    for (const [path, party] of this.#parties) {
      if (party.pass.dependsOn.some((id) => commit.subjectIds.includes(id)))
        this.#hall.track(this.#checkPass(path, party));
    }
  };

  readonly #missedCommits = (): void => {
    this.#hall.games.readAll();
    for (const [path, party] of this.#parties) this.#hall.track(this.#checkPass(path, party));
  };

  /** Closes the sockets of a link that has stopped working. If that cannot be told, they have to come in anew. */
  async #checkPass(path: string, party: Party): Promise<void> {
    const isRunning = party.check !== "idle";
    party.check = "again";
    if (isRunning) return;
    while (party.check === "again") {
      party.check = "running" as Party["check"];
      const pass = await passFor(this.web.services, path).catch(() => null);
      for (const socket of pass ? [] : party.sockets) socket.close(pass === null ? undefined : LINK_ENDED);
    }
    party.check = "idle";
  }
}
