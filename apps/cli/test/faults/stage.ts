import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type SandboxOptions, startSandbox } from "@rookery/sandbox";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../harness.js";

const ROOKERY = new URL("../../bin/rookery.js", import.meta.url);
const SKEWED_CLOCK = new URL("skewed-clock.js", import.meta.url).href;

export function seeded(seed: number) {
  let state = seed >>> 0;
  function next() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  return {
    next,
    below: (count: number) => Math.floor(next() * count),
    of: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)]!,
  };
}

export async function until(what: string, isSo: () => unknown, milliseconds = 90_000) {
  const giveUpAt = performance.now() + milliseconds;
  while (!(await isSo())) {
    if (performance.now() > giveUpAt) throw new Error(`It never happened that ${what}.`);
    await sleep(50);
  }
}

/** The sandbox, real processes beside it, and one clock for them all that a test can put forward. */
export async function setStage(options: SandboxOptions = {}, settings: Record<string, string> = {}) {
  const folder = temporaryFolder();
  let skew = 0;
  const now = () => Date.now() + skew;
  const watchers = new Set<() => void>();
  const sandbox = await startSandbox({
    now,
    ...options,
    onRequest: () => watchers.forEach((watcher) => void watcher()),
  });
  const alive = new Set<ReturnType<typeof launch>>();
  /** When a bot existed at all, which is a little longer than members could reach it. */
  const lives: { shards: string | undefined; from: number; to: number }[] = [];
  /** What the processes wrote, but for plain news. */
  const complaints: string[] = [];

  function launch(command: "start" | "worker", own: Record<string, string> = {}) {
    const discord = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, LICHESS_URL: sandbox.url };
    const env = { ...discord, ROOKERY_DATA: folder, PORT: "0", CLOCK_SKEW: String(skew), ...settings, ...own };
    const child = fork(ROOKERY, [command], { cwd: folder, env, execArgv: ["--import", SKEWED_CLOCK], silent: true });
    const life = { shards: own.SHARDS, from: now(), to: Number.POSITIVE_INFINITY };
    if (command === "start") lives.push(life);
    let output = "";
    for (const stream of [child.stdout!, child.stderr!]) stream.on("data", (chunk) => (output += chunk));
    const ended = once(child, "close").then(([status]) => {
      life.to = now();
      alive.delete(running);
      complaints.push(...output.split("\n").filter((line) => line && !line.includes('"level":"info"')));
      return { status, output };
    });
    const running = {
      child,
      ended,
      output: () => output,
      /** Where its health and metrics are, once it is ready. */
      url: () => /"web":"([^"]*)"/.exec(output)![1]!,
      async ready() {
        const isOver = () => /Connected to|Ready for/.test(output) || !alive.has(running);
        await until(`rookery ${command} was ready`, isOver).catch((error) => {
          throw new Error(`${error.message} It wrote:\n${output}`);
        });
        if (!alive.has(running)) throw new Error(`rookery ${command} ended:\n${output}`);
        return running;
      },
      end(signal: NodeJS.Signals = "SIGKILL") {
        child.kill(signal);
        return ended;
      },
    };
    alive.add(running);
    return running;
  }

  onTestFinished(async () => {
    await Promise.all([...alive].map((running) => running.end()));
    await sandbox.close();
  });

  return {
    sandbox,
    file: join(folder, "rookery.sqlite"),
    backups: join(folder, "backups"),
    /** Where the web app of the bot that was started last is, once it is ready. */
    webUrl: () => [...alive].at(-1)?.url(),
    databaseUrl: settings.DATABASE_URL,
    lives,
    complaints,
    now,
    launch,
    async pass(milliseconds: number) {
      skew += milliseconds;
      for (const { child } of alive) child.send(skew);
      await Promise.all([...alive].map(({ child }) => once(child, "message")));
    },
    /** Calls back while Discord holds the `count`th request from now, before it is answered; or after `patience`. */
    atRequest(count: number, patience: number, act: () => void) {
      let left = count;
      const timer = setTimeout(fire, patience);
      const watcher = () => --left > 0 || fire();
      function fire() {
        clearTimeout(timer);
        watchers.delete(watcher);
        act();
      }
      watchers.add(watcher);
    },
  };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;
export type Random = ReturnType<typeof seeded>;
