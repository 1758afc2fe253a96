import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { startSandbox } from "@rookery/sandbox";
import { beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { buildImage, isRoot, type Stage } from "./image-steps.js";
import { emptyProject, expectPlayAndPairing, INSTALL_TIMEOUT } from "./installed.js";

const PATIENCE = { timeout: 60_000 };

const folder = emptyProject();
let image: Stage;
let volume: string;

beforeAll(async () => {
  chmodSync(folder, 0o755);
  image = await buildImage(folder);
  volume = image.told.VOLUME!;
  // Whatever still points into the first stage must break here, as it would in the image.
  rmSync(join(folder, "build"), { recursive: true });
}, INSTALL_TIMEOUT);

beforeEach(() => {
  for (const name of readdirSync(volume)) rmSync(join(volume, name), { recursive: true });
});

/** As the image's user if the tests run as root, and on loopback. */
function execute([program, ...args]: string[], settings: Record<string, string> = {}) {
  const [uid, gid] = isRoot ? image.told.USER!.split(":").map(Number) : [];
  const env = { ...image.env, HOST: "127.0.0.1", PORT: "0", ...settings };
  const child = spawn(program!, args, { cwd: image.workdir, env, uid, gid });
  const status = once(child, "close").then(([code]) => code);
  const running = { child, status, output: "" };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (running.output += chunk));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await status;
  });
  return running;
}

/** As `docker run IMAGE ARGS` would. */
function run(args: string[] = JSON.parse(image.told.CMD!), settings?: Record<string, string>) {
  return execute([...JSON.parse(image.told.ENTRYPOINT!), ...args], settings);
}

function checkHealth(PORT: string) {
  return execute(JSON.parse(image.told.HEALTHCHECK!.replace(/^.*?CMD /, "")), { PORT }).status;
}

test("it is for an ordinary user, listens outside the container, and holds no sources or build tools", () => {
  expect([image.told.USER, image.env.HOST, image.env.PORT]).toEqual(["1000:1000", "0.0.0.0", image.told.EXPOSE]);
  const app = join(image.root, "app");
  expect(readdirSync(app)).not.toContain("packages");
  const installed = readdirSync(join(app, "node_modules", ".pnpm")).map((name) => name.replace(/(?<=.)@.*/, ""));
  expect(installed).toContain("discord.js");
  expect(installed.filter((name) => /^(typescript|turbo|pnpm|vitest|esbuild)$/.test(name))).toEqual([]);
});

test("set up and started, it is healthy, does its main job, backs up, stops cleanly and restores", async () => {
  const sandbox = await startSandbox({ timeoutMs: 60_000 });
  onTestFinished(() => sandbox.close());
  const discord = { DISCORD_API_URL: sandbox.apiUrl };
  const setup = run(["setup"], discord);
  setup.child.stdin.end(`${sandbox.token}\n`);
  expect(await setup.status, setup.output).toBe(0);

  const bot = run(undefined, discord);
  await expect.poll(() => bot.output, PATIENCE).toContain("oauth2");
  const { port } = new URL(/"web":"([^"]+)"/.exec(bot.output)![1]!);
  expect(await checkHealth(port)).toBe(0);
  await expectPlayAndPairing(sandbox);
  await expect.poll(() => bot.output, PATIENCE).toContain("The daily backup is made");
  bot.child.kill("SIGTERM");
  expect(await bot.status, bot.output).toBe(0);
  expect(await checkHealth(port)).toBe(1);

  expect(readdirSync(volume)).toEqual(expect.arrayContaining([".env", "backups", "rookery.sqlite"]));
  const restore = run(["restore", "--replace", `backups/${readdirSync(join(volume, "backups"))[0]}`]);
  expect(await restore.status, restore.output).toBe(0);
});

test("with no token, its log says that no real server is connected", async () => {
  const bot = run();
  await expect.poll(() => bot.output, PATIENCE).toContain("No real server is connected");
  expect(existsSync(join(volume, "sandbox", "rookery.sqlite"))).toBe(true);
});
