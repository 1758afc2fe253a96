import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "@rookery/sandbox";
import type { ProbeRequest, Reading } from "./probe.js";

const PROGRAM = "apps/cli/bin/rookery.js";
const PROBE: string = new URL("probe.js", import.meta.url).href;

/** The root of this checkout. */
export const THIS_BUILD: string = fileURLToPath(new URL("../../../../", import.meta.url));
export const ROOKERY: string = join(THIS_BUILD, PROGRAM);

export interface Rookery {
  /** One of its Prometheus figures, by name and labels. */
  metric(name: string): Promise<number>;
  /** One request at a time. */
  probe(request?: ProbeRequest): Promise<Reading>;
  stop(): Promise<unknown>;
}

/** The real `rookery start` in a process of its own, once it is connected. Its warnings and errors are passed on. */
export async function startRookery(
  { token, apiUrl }: Sandbox,
  folder: string,
  settings: Readonly<Record<string, string>> = {},
  build: string = THIS_BUILD,
): Promise<Rookery> {
  const { NODE_OPTIONS } = process.env;
  const env = {
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    ROOKERY_DATA: folder,
    PORT: "0",
    NODE_OPTIONS,
    ...settings,
  };
  const child = spawn(process.execPath, ["--import", PROBE, join(build, PROGRAM), "start"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const ended = once(child, "close");
  const url = await new Promise<string>((resolve, reject) => {
    ended.then(() => reject(new Error("Rookery did not start.")));
    createInterface(child.stdout as Readable).on("line", (line) => {
      const { level, web } = JSON.parse(line);
      if (level !== "info") console.error(line);
      if (web) resolve(web);
    });
  });
  return {
    async metric(name: string): Promise<number> {
      const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
    },
    async probe(request: ProbeRequest = {}): Promise<Reading> {
      child.send(request);
      return (await once(child, "message"))[0];
    },
    stop(): Promise<unknown> {
      child.kill();
      return ended;
    },
  };
}
