import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "@rookery/club";
import { type Sandbox, startSandbox } from "@rookery/sandbox";
import { z } from "zod";
import { openClubStore, startApplication } from "./application.js";
import { sandboxSettings } from "./places.js";
import type { Settings } from "./settings.js";

const WELCOME =
  "This is a practice server on your own computer. Pick a member to be, and type / for the commands, or @Rookery and what you want. " +
  "The first member can run events; switch to the others to join them and report results.";

const SUGGESTIONS: readonly string[] = ["/director create", "/director pair", "/event standings", "/play", "/help"];

/** The sandbox's twelfth member has a name made of markup, which is for tests. */
const MEMBERS = 11;

export interface Sandboxed {
  /** The chat page. */
  readonly url: string;
  stop(): Promise<void>;
}

const port: z.ZodType<number> = z.int().min(1).max(65535);
const portsSchema: z.ZodType<Ports> = z.object({ chat: port, web: port });

/** The last start's ports are taken again, so that the tabs which are open go on working. */
interface Ports {
  readonly chat: number;
  readonly web: number;
}

function lastPorts(file: string): Promise<Ports | undefined> {
  return readFile(file, "utf8")
    .then((text) => portsSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

/** On the given port if that is free, and otherwise on any. */
function startChat(dataDirectory: string, port: number): Promise<Sandbox> {
  const options = { dataDirectory, members: MEMBERS, welcome: WELCOME, suggestions: SUGGESTIONS };
  return startSandbox({ ...options, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== "listen") throw error;
    return startSandbox(options);
  });
}

/** Runs the bot against the stand-in for Discord. */
export async function startSandboxed(settings: Settings, log: Logger): Promise<Sandboxed> {
  const apart = sandboxSettings(settings);
  // A second process must be refused before it touches the chat's files.
  await (await openClubStore(apart)).close();
  const portsFile = join(apart.dataDirectory, "ports.json");
  const last = await lastPorts(portsFile);
  const sandbox = await startChat(join(apart.dataDirectory, "chat"), last?.chat ?? 0);
  try {
    const connection = { discordToken: sandbox.token, discordApiUrl: sandbox.apiUrl, sandboxed: true };
    const port = apart.portIsSet ? apart.port : (last?.web ?? apart.port);
    const application = await startApplication({ ...apart, ...connection, port }, log);
    const ports: Ports = {
      chat: Number(new URL(sandbox.url).port),
      web: Number(new URL(application.webUrl).port || 80),
    };
    await writeFile(portsFile, JSON.stringify(ports)).catch((err) => log.warn({ err }, "The ports were not saved"));
    return { url: sandbox.url, stop: () => application.stop().finally(() => sandbox.close()) };
  } catch (error) {
    await sandbox.close();
    throw error;
  }
}
