import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { WebSocket } from "ws";

/** As a page's script paces itself. */
const PING_MILLISECONDS = 2500;
const FIRST_PINGS = 4;
/** A pong is shorter, and any news of a game is longer. */
const SHORTEST_NEWS_BYTES = 100;
const REST_MILLISECONDS = 1000;

let visitors = 0;

/** An open page, which asks of the server what its script would, and draws nothing. */
export class Page {
  readonly socket: WebSocket;
  /** How many messages about games have come. */
  newsCount: number = 0;
  /** Each page stands for a visitor behind a proxy, since one address may have only 1,000 requests open. */
  readonly #headers: Record<string, string>;
  readonly #agent: Agent = new Agent({ keepAlive: true });
  #pinger: NodeJS.Timeout | undefined;
  #pings: number = 0;
  #newsAt: number = 0;
  #tag: string | undefined;
  #isClosed: boolean = false;

  private constructor(
    private readonly url: string,
    socketUrl: string,
  ) {
    visitors++;
    this.#headers = { "X-Forwarded-For": `10.0.${visitors >> 8}.${visitors & 255}`, "Accept-Encoding": "gzip" };
    const options = { headers: this.#headers, skipUTF8Validation: true, perMessageDeflate: false };
    this.socket = new WebSocket(`${socketUrl.replace("http", "ws")}/socket`, options);
  }

  static async open(url: string, socketUrl: string, failures: string[]): Promise<Page> {
    const page = new Page(url, socketUrl);
    await once(page.socket, "open");
    page.socket.on("close", (code) => page.#isClosed || failures.push(`A socket was closed with ${code}.`));
    page.socket.on("message", ({ length }: Buffer) => {
      if (length < SHORTEST_NEWS_BYTES) return;
      page.newsCount++;
      page.#newsAt = performance.now();
    });
    page.#pinger = setInterval(() => page.#ping(), PING_MILLISECONDS);
    return page;
  }

  #ping(): void {
    const sentAt = performance.now();
    if (this.#pings++ < FIRST_PINGS || sentAt - this.#newsAt >= PING_MILLISECONDS) this.send({ type: "ping", sentAt });
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Waits until the page is other than it was last time. It is unpacked only if the function is called. */
  async changed(): Promise<() => string> {
    for (;;) {
      if (this.#tag) await sleep(REST_MILLISECONDS);
      const address = this.#tag ? `${this.url}?after=${this.#tag}` : this.url;
      const request = get(address, { agent: this.#agent, headers: this.#headers });
      const [response] = (await once(request, "response")) as [IncomingMessage];
      const body = await buffer(response);
      if (response.statusCode === 204) continue;
      if (response.statusCode !== 200) throw new Error(`A page was answered with ${response.statusCode}.`);
      this.#tag = response.headers.etag?.slice(3, -1);
      return () => gunzipSync(body).toString();
    }
  }

  /** Asks for each change until the page is closed. */
  async keepCurrent(): Promise<void> {
    try {
      while (!this.#isClosed) await this.changed();
    } catch (error) {
      if (!this.#isClosed) throw error;
    }
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pinger);
    this.#agent.destroy();
    this.socket.terminate();
  }
}
