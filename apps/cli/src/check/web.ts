import { createHash, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, get as getPlainly, type Server } from "node:http";
import { get as getSecurely } from "node:https";
import { isIPv6 } from "node:net";
import { type Checklist, fail } from "@rookery/bot/check";
import { z } from "zod";
import type { Settings } from "../server/settings.js";

const PATIENCE_MILLISECONDS = 10_000;
const SOCKET_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

const health = z.object({ ok: z.boolean(), discord: z.boolean(), database: z.boolean() });

async function askHealth(origin: string): Promise<{ status: number; body: unknown }> {
  const response = await fetch(`${origin}/health`, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }).catch(
    ({ name, cause }) => {
      throw new Error(`${origin} cannot be reached (${name === "TimeoutError" ? "no answer" : (cause?.code ?? name)})`);
    },
  );
  return { status: response.status, body: await response.json().catch(() => undefined) };
}

/** A running bot takes any socket, if only to say that its link is wrong. */
function passesSockets(publicUrl: string): Promise<boolean> {
  const key = randomBytes(16).toString("base64");
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": key,
  };
  const get = publicUrl.startsWith("https:") ? getSecurely : getPlainly;
  return new Promise((resolve) => {
    const request = get(`${publicUrl}/b/check/socket`, { headers, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    request.on("upgrade", (_response, socket) => {
      resolve(true);
      socket.destroy();
    });
    request
      .on("response", () => request.destroy())
      .on("error", () => {})
      .on("close", () => resolve(false));
  });
}

function localOrigin({ host, port }: Settings): string {
  const local = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${isIPv6(local) ? `[${local}]` : local}:${port}`;
}

/** Answers on the bot's port in its place. Undefined if the port is taken, as it is while the bot runs. */
async function standIn({ host, port }: Settings, proof: string): Promise<Server | undefined> {
  const server = createServer((_request, response) => response.end(JSON.stringify(proof)));
  server.on("upgrade", ({ headers }, stream) => {
    // RFC 6455, section 4.2.2. Some proxies check it.
    const accept = createHash("sha1").update(`${headers["sec-websocket-key"]}${SOCKET_SALT}`).digest("base64");
    const answer = [
      "HTTP/1.1 101 Switching Protocols",
      "Connection: Upgrade",
      "Upgrade: websocket",
      `Sec-WebSocket-Accept: ${accept}`,
    ];
    stream
      .on("error", () => {})
      .resume()
      .end(`${answer.join("\r\n")}\r\n\r\n`);
  });
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function checkRunningBot(settings: Settings): Promise<string> {
  const { data } = health.safeParse((await askHealth(localOrigin(settings))).body);
  if (!data) fail(`Another program has port ${settings.port}. Stop it, or set PORT to another.`);
  if (!data.ok) fail(`It runs, but cannot reach ${data.discord ? "its database" : "Discord"}. Its log says why.`);
  return "running, and healthy";
}

/** The bot's port, and whether PUBLIC_URL leads to it. */
export async function checkWeb(list: Checklist, settings: Settings): Promise<void> {
  const { publicUrl } = settings;
  const proof = randomUUID();
  let server: Server | undefined;
  async function checkPort(): Promise<string> {
    server = await standIn(settings, proof);
    return server ? "not running, and its port is free" : checkRunningBot(settings);
  }
  await list.attempt("Bot", checkPort, "Check HOST and PORT.");
  if (!publicUrl) list.skip("PUBLIC_URL", "not set, so there are no links to web pages");
  else {
    const advice = `Have its tunnel or proxy running, and pointed at ${localOrigin(settings)}.`;
    const checkAddress = async (): Promise<string> => {
      const { status, body } = await askHealth(publicUrl);
      const isOurs = server ? body === proof : health.safeParse(body).success;
      if (!isOurs) throw new Error(`Something else answers at ${publicUrl} (status ${status})`);
      if (await passesSockets(publicUrl)) return "leads to Rookery";
      fail(
        "Pages work, but boards do not: the proxy passes no WebSockets. Have it forward the Upgrade and Connection headers.",
      );
    };
    await list.attempt("PUBLIC_URL", checkAddress, advice);
  }
  server?.close();
  server?.closeAllConnections();
}
