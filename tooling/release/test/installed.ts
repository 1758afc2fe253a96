import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Sandbox, startSandbox } from "@rookery/sandbox";
import { afterAll, expect, onTestFinished } from "vitest";
import { REPOSITORY } from "../src/libraries.js";

export const INSTALL_TIMEOUT = 600_000;

/**
 * An install takes from the checkout's build each package whose inputs are the very same. One that lacks a file is
 * built anew, and fails as it would for a user.
 */
export const BUILD_CACHE = { TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(REPOSITORY, ".turbo", "cache") };

/** Through the shell, because npm and its commands are `.cmd` files on Windows. */
export async function run(cwd: string, program: string, ...args: string[]) {
  const command = [program, ...args.map((arg) => `"${arg}"`)].join(" ");
  const { stdout } = await promisify(exec)(command, {
    cwd,
    env: { ...process.env, ...BUILD_CACHE },
    maxBuffer: 2 ** 26,
  }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/** An empty project outside the checkout, for the tests of one file. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "rookery-install-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

export async function install(folder: string, ...sources: string[]) {
  await run(folder, "npm install --no-audit --no-fund --prefer-offline", ...sources);
}

/** Runs the installed `rookery start`, with none of the developer's settings, until it prints what is awaited. */
async function start(folder: string, awaited: RegExp, settings: Record<string, string> = {}) {
  const env = { PATH: process.env.PATH, PORT: "0", ...settings };
  const child = spawn(join(folder, "node_modules", ".bin", "rookery"), ["start"], { cwd: folder, env });
  const closed = once(child, "close");
  async function stop() {
    child.kill("SIGKILL");
    await closed;
  }
  onTestFinished(stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 60_000 }).toMatch(awaited);
  return { printed: awaited.exec(output)!, stop };
}

/** The chat page, an engine move with its picture, a pairing, and the languages. */
export async function expectMainJob(folder: string) {
  const alone = await start(folder, /Sandbox: (\S+)\s/);
  const page = alone.printed[1]!;
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(page)).text())![1]!;
  expect((await fetch(new URL(script, page))).status).toBe(200);
  await alone.stop();

  const sandbox = await startSandbox({ timeoutMs: 60_000 });
  onTestFinished(() => sandbox.close());
  await start(folder, /oauth2/, { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl });
  await expectPlayAndPairing(sandbox);
}

export async function expectPlayAndPairing({ guild }: Sandbox) {
  const [ada, ben] = guild.members;
  await ben.command("play", { level: 9, color: "black" });
  await (await guild.waitForThread()).waitFor(({ text, files }) => /1\\\. \*\*/.test(text) && files.length === 1);
  await ada.command("director create");
  for (const member of [ada, ben]) await member.command("event join");
  expect((await ada.command("director pair")).text).toContain("Round 1 is paired");

  // Each language's messages, typed words and chat are files of their own, which are found at run time.
  for (const [locale, language, none, question, standings] of [
    ["de", "de", "keine", "wie ist der Tabellenstand", "Stand während"],
    ["es-ES", "es", "ninguno", "enséñame la clasificación", "Clasificación"],
    ["fr", "fr", "aucun", "montre-moi le classement", "Classement"],
  ] as const) {
    ada.setLocale(locale);
    await ada.command("club settings", { language });
    const saved = await ada.command("director settings", { setting: "prizes", value: none });
    expect(saved.message?.embeds).toHaveLength(1);
    // Not `say`, which would take the round's post for the answer when that is rewritten.
    ada.post(`@Rookery ${question}`);
    await guild.waitFor(standings, { timeoutMs: 110_000 });
  }
}

/** Those of the specifiers that the project can import. */
export async function importable(folder: string, specifiers: string[]) {
  const program = `
    for (const specifier of ${JSON.stringify(specifiers)})
      await import(specifier).then((module) => Object.keys(module).length && console.log(specifier), () => {});`;
  writeFileSync(join(folder, "imports.js"), program);
  return (await run(folder, "node imports.js")).split(/\s+/).filter(Boolean);
}
