import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { startSandbox } from "@rookery/sandbox";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder } from "./harness.js";
import { spawnRookery } from "./process.js";

type Sandbox = Awaited<ReturnType<typeof startSandbox>>;

export async function serve(listener?: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { server, port: String(port), url: `http://127.0.0.1:${port}` };
}

export async function discord(options: Parameters<typeof startSandbox>[0] = {}) {
  const sandbox = await startSandbox(options);
  onTestFinished(() => sandbox.close());
  return sandbox;
}

export async function host(sandbox: Sandbox) {
  const lichess = await startLichess();
  onTestFinished(() => lichess.close());
  lichess.addUser("lichess");
  const channel = sandbox.guild.channel();

  async function check(env: Record<string, string> = {}, where = channel.id) {
    const settings = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, LICHESS_URL: lichess.url };
    const ended = await spawnRookery(["check", where], temporaryFolder(), { ...settings, ...env }).ended;
    const lines = (mark: string) =>
      Object.fromEntries(
        Array.from(ended.stdout.matchAll(new RegExp(`^${mark} +(.{14}) (.*)`, "gm")), ([, subject, detail]) => [
          subject!.trim(),
          detail,
        ]),
      );
    expect(ended.stdout + ended.stderr).not.toContain(sandbox.token);
    return { ...ended, passed: lines("ok"), failed: lines("FAILED"), skipped: lines("skipped") };
  }
  return { lichess, channel, check };
}

export const saying = (words: string | RegExp) =>
  typeof words === "string" ? expect.stringContaining(words) : expect.stringMatching(words);
