import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { closeAtOnce, listenOnLoopback } from "../loopback.js";
import { type LichessRequest, type Reply, route } from "./routes.js";
import { Site } from "./site.js";

const CANNED = {
  "rate-limit": { status: 429, type: "text/plain", text: "Too many requests. Try again later." },
  "server-error": { status: 502, type: "text/html", text: "<h1>Bad gateway</h1>" },
  redirect: { status: 302, type: "text/plain", text: "" },
  garbage: { status: 200, type: "text/html", text: '<html>{"id":' },
  empty: { status: 200, type: "application/json", text: "" },
} as const;

/**
 * `drop` closes the connection and `hang` never answers. The last four do the work and then spoil the reply: `cut`
 * breaks off, `broken-line` ends tidily in mid-line, `split` comes a byte at a time, and `huge` is padded to 20 MB.
 */
export type Fault = keyof typeof CANNED | "drop" | "hang" | "cut" | "broken-line" | "split" | "huge";

async function send(response: ServerResponse, reply: Reply, fault: Fault | undefined): Promise<void> {
  const bytes = Buffer.from(reply.text);
  response.writeHead(reply.status, { "content-type": reply.type, ...(fault === "redirect" ? { location: "/" } : {}) });
  if (fault === "cut") response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  else if (fault === "broken-line") response.end(bytes.subarray(0, -10));
  else if (fault === "huge") response.end(reply.text.padEnd(20 * 2 ** 20));
  else if (fault === "split") {
    for (const byte of Buffer.from(`\n${reply.text.replaceAll("\n", "\r\n\n")}`)) {
      response.write(Buffer.of(byte));
      await nextTurn();
    }
    response.end();
  } else response.end(bytes);
}

/** A stand-in for lichess on loopback. */
export class LichessStandIn extends Site {
  url = "";
  readonly requests: LichessRequest[] = [];
  /** The most requests that were ever open together. */
  mostAtOnce = 0;
  readonly #server: Server = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });
  readonly #faults: Fault[] = [];
  #down = false;
  #open = 0;

  /** Spoils the next requests. */
  fail(fault: Fault, times = 1): void {
    this.#faults.push(...Array<Fault>(times).fill(fault));
  }

  /** Drops every connection until `comeBack`. Games can still be finished meanwhile. */
  goDown(): void {
    this.#down = true;
  }

  comeBack(): void {
    this.#down = false;
  }

  async listen(): Promise<void> {
    this.url = `http://127.0.0.1:${await listenOnLoopback(this.#server)}`;
  }

  async close(): Promise<void> {
    await closeAtOnce(this.#server);
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#open);
    response.once("close", () => this.#open--);
    const { method = "", url: path = "", headers } = incoming;
    const request = {
      method,
      path,
      body: await text(incoming),
      accept: headers.accept ?? "",
      userAgent: headers["user-agent"] ?? "",
      authorization: headers.authorization,
    };
    this.requests.push(request);
    // Long enough for a second request to arrive, if the client sends two at once.
    await sleep(2);
    const fault = this.#down ? "drop" : this.#faults.shift();
    if (fault === "drop") response.destroy();
    else if (fault !== "hang") {
      const canned = fault && fault in CANNED ? CANNED[fault as keyof typeof CANNED] : undefined;
      await send(response, canned ?? route(this, this.url, request), fault);
    }
  }
}

export async function startLichess({ now = Date.now }: { now?: () => number } = {}): Promise<LichessStandIn> {
  const standIn = new LichessStandIn(now);
  await standIn.listen();
  return standIn;
}
