import { createServer, type IncomingMessage, type Server } from "node:http";
import { closeAtOnce, listenOnLoopback } from "./loopback.js";

export interface ChessComPlayer {
  readonly location?: string;
  readonly status?: string;
  /** By speed, such as `rapid`. By default a rating rests on 100 games. */
  readonly ratings?: Readonly<Record<string, { readonly rating: number; readonly games?: number }>>;
}

type Reply = readonly [status: number, body: object | string];

function statsOf({ ratings = {} }: ChessComPlayer): object {
  const speeds = Object.entries(ratings).map(([speed, { rating, games = 100 }]) => [
    `chess_${speed}`,
    { last: { rating, date: 1_700_000_000, rd: games < 10 ? 200 : 50 }, record: { win: games, loss: 0, draw: 0 } },
  ]);
  return { ...Object.fromEntries(speeds), tactics: { highest: { rating: 3000 } }, puzzle_rush: {} };
}

/** A stand-in for chess.com's published data, on loopback. */
export class ChessComStandIn {
  url = "";
  /** By name, in lower case. */
  readonly players: Map<string, ChessComPlayer> = new Map();
  readonly paths: string[] = [];
  /** What the next requests get in place of their answers. */
  readonly faults: Reply[] = [];
  readonly #server: Server = createServer((request, response) => {
    const [status, body] = this.faults.shift() ?? this.#answer(request);
    this.paths.push(request.url ?? "");
    const isPage = typeof body === "string";
    response.writeHead(status, { "content-type": isPage ? "text/html" : "application/json" });
    response.end(isPage ? body : JSON.stringify(body));
  });

  async listen(): Promise<void> {
    this.url = `http://127.0.0.1:${await listenOnLoopback(this.#server)}`;
  }

  async close(): Promise<void> {
    await closeAtOnce(this.#server);
  }

  #answer({ url = "", headers }: IncomingMessage): Reply {
    // Node's own `User-Agent` names no program.
    if ((headers["user-agent"] ?? "node") === "node") return [403, "<h1>Forbidden</h1>"];
    const [, name = "", stats] = /^\/pub\/player\/([\w-]+)(\/stats)?$/.exec(url) ?? [];
    if (name !== name.toLowerCase()) return [301, ""];
    const player = this.players.get(name);
    if (!player) return [404, { code: 0, message: `User "${name}" not found.` }];
    const { location, status = "basic" } = player;
    return [200, stats ? statsOf(player) : { player_id: 1, username: name, status, location }];
  }
}

export async function startChessCom(): Promise<ChessComStandIn> {
  const standIn = new ChessComStandIn();
  await standIn.listen();
  return standIn;
}
