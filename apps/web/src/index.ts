import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Logger, Services } from "@rookery/club";
import { createApp } from "./app.js";
import type { Web } from "./context.js";
import { Sockets } from "./live/sockets.js";

/** A failure to start, for whoever hosts the bot. */
export class WebError extends Error {
  override readonly name: string = "WebError";

  constructor(
    readonly code: "port-in-use" | "cannot-listen",
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

export interface WebOptions extends Pick<Web, "findActor"> {
  readonly services: Services;
  readonly log: Logger;
  readonly host: string;
  readonly port: number;
  /** The address by which members know it, if it has one. */
  readonly publicUrl?: string | undefined;
  /** Sees each request first, and returns true if it answers it. */
  readonly intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

export interface RunningWeb {
  /** Where this machine reaches it, without a final slash. */
  readonly url: string;
  /** Answers the requests that are under way, and closes. */
  stop(): Promise<void>;
}

const MOST_CONNECTIONS = 10_000;

/** An idle connection outlasts a proxy's, which would otherwise reuse one that is closing. */
const SERVER_LIMITS = {
  maxHeaderSize: 16_384,
  headersTimeout: 10_000,
  requestTimeout: 15_000,
  keepAliveTimeout: 130_000,
  connectionsCheckingInterval: 5000,
} as const;

/** How long a stop waits for a visitor who sends or reads slowly. */
const GRACE_MILLISECONDS = 2000;

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "EADDRINUSE"
      ? new WebError("port-in-use", `Port ${port} is in use. Stop what uses it, or set PORT to another.`, { port })
      : new WebError("cannot-listen", `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`, {
          port,
        });
  }
  // By number, since the sandbox puts this in link buttons, which take no bare name such as localhost.
  const bound = server.address() as AddressInfo;
  const local = { "0.0.0.0": "127.0.0.1", "::": "::1" }[bound.address] ?? bound.address;
  return `http://${isIPv6(local) ? `[${local}]` : local}:${bound.port}`;
}

export async function startWeb(options: WebOptions): Promise<RunningWeb> {
  const { services, log, host, port, publicUrl, findActor, intercept } = options;
  let url = "";
  const rootUrl = (): string => publicUrl ?? url;
  const stopping = new AbortController();
  const web = { services, log, stopping: stopping.signal, findActor, rootUrl };
  const app = createApp(web);
  const sockets = new Sockets(web, publicUrl);
  // The bot shares this process, so the global Request and Response stay Node's own.
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const underWay = new Set<Promise<unknown>>();
  const server = createServer(SERVER_LIMITS, (request, response) => {
    if (stopping.signal.aborted) return void response.writeHead(503, { Connection: "close" }).end();
    if (intercept?.(request, response)) return;
    const answered = handle(request, response).finally(() => underWay.delete(answered));
    underWay.add(answered);
  });
  server.on("upgrade", sockets.upgrade);
  server.maxConnections = MOST_CONNECTIONS;

  async function stop(): Promise<void> {
    stopping.abort();
    const closed = new Promise((resolve) => server.close(resolve));
    const graceTimer = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
    await Promise.allSettled([...underWay, sockets.stop()]);
    clearTimeout(graceTimer);
    server.closeAllConnections();
    await closed;
  }

  try {
    url = await listen(server, host, port);
    server.on("error", (err) => log.error({ err }, "The web app could not accept a connection"));
    return { url, stop };
  } catch (error) {
    stopping.abort();
    await sockets.stop();
    throw error;
  }
}
