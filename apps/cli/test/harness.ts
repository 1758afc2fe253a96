import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "@rookery/club";
import { startSandbox } from "@rookery/sandbox";
import { ManualClock } from "@rookery/testing/clock";
import { startPostgres } from "@rookery/testing/postgres";
import { expect, inject, onTestFinished } from "vitest";
// The built files, since the pool's threads cannot run TypeScript.
import { startApplication } from "../dist/server/application.js";
import { usualThreads } from "../dist/server/pool.js";
import { parseSettings } from "../dist/server/settings.js";
import { startThreads, type Threads } from "../dist/server/threads.js";

type SandboxOptions = NonNullable<Parameters<typeof startSandbox>[0]>;

declare global {
  var rookeryThreads: Threads | undefined;
  var rookeryEmptyDatabase: Buffer | undefined;
}

/** Starting a thread costs more than most stories do. These are global, since each file gets its own copy of this one. */
export function warmThreads() {
  globalThis.rookeryThreads ??= startThreads(usualThreads());
  return globalThis.rookeryThreads;
}

export function temporaryFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "rookery-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Linux has a folder in memory, in which a commit does not wait for the disk. */
const FASTEST_FOLDER = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

/** A folder with an empty database, which is migrated once and then copied. */
async function dataFolder() {
  const folder = temporaryFolder(FASTEST_FOLDER);
  const file = join(folder, "rookery.sqlite");
  if (globalThis.rookeryEmptyDatabase) writeFileSync(file, globalThis.rookeryEmptyDatabase);
  else {
    await (await openStore({ file })).close();
    globalThis.rookeryEmptyDatabase = readFileSync(file);
  }
  return folder;
}

/** In the `postgres` suite, a story has a server of its own in place of SQLite. */
async function databaseSettings() {
  if (!inject("postgresUrl")) return {};
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  return { DATABASE_URL: `${postgres.url}/postgres` };
}

/**
 * The whole product in the sandbox, under a manual clock. At its end the test fails if the bot sent an invalid request
 * or logged an error; a test that provokes errors empties `errors` after looking at them. With `links` the bot shows links
 * to the web app, as it does in the sandbox. Discord's limits per route refuse requests as usual but end at once; with
 * `routeLimits: "timed"` they last until the test lets time pass.
 */
export async function startClub(
  options: SandboxOptions & { env?: Record<string, string>; start?: string; links?: boolean } = {},
) {
  const { env, start, links = false, ...sandboxOptions } = options;
  const clock = new ManualClock(start);
  const ROOKERY_DATA = await dataFolder();
  const spec = inject("checkOpenApi") ? (await import("@rookery/testing/openapi")).openApiChecker() : undefined;
  const onRequest: SandboxOptions["onRequest"] = (request) => {
    spec?.check(request);
    options.onRequest?.(request);
  };
  const sandbox = await startSandbox({ now: clock.now, routeLimits: "instant", ...sandboxOptions, onRequest });
  const settings = {
    // A test that needs lichess or chess.com passes its stand-in's address; until then the sandbox answers 404.
    ...parseSettings({
      ROOKERY_DATA,
      DISCORD_API_URL: sandbox.apiUrl,
      LICHESS_URL: sandbox.url,
      CHESSCOM_URL: sandbox.url,
      PORT: "0",
      ...(await databaseSettings()),
      // A test that lets weeks pass would wait for a backup on each of their days.
      DAILY_BACKUPS: "off",
      ...env,
    }),
    discordToken: sandbox.token,
    sandboxed: links,
    unpaced: !options.rateLimit && options.routeLimits !== "timed",
    // A thread keeps the environment that it started with, and the catalogs that it has read.
    threads: process.env.ROOKERY_TRIAL_CATALOG ? undefined : warmThreads(),
  };
  const errors: unknown[] = [];
  const record = (fields: { err?: unknown }, message: string) => void errors.push(fields.err ?? message);
  const launch = () => startApplication(settings, { info: () => {}, warn: record, error: record }, clock);
  let application = await launch();
  onTestFinished(async () => {
    await application.stop();
    await sandbox.close();
    expect(errors).toEqual([]);
    expect(sandbox.invalidRequests).toEqual([]);
    if (spec) expect([spec.problems, spec.checked > 0]).toEqual([[], true]);
  });

  return {
    sandbox,
    guild: sandbox.guild,
    clock,
    errors,
    get application() {
      return application;
    },
    /** Waits until everything that is due has been done and posted. */
    settle: () => application.settled(),
    /** Lets time pass, stopping at each timer on the way. */
    pass: (milliseconds: number) => clock.pass(milliseconds, () => application.settled()),
    /** Stops the bot, lets `downtime` pass, and starts it again. With `meanwhile` the web app returns to its port. */
    async restart(downtime = 0, meanwhile?: () => Promise<unknown>) {
      await application.stop();
      if (meanwhile) settings.port = Number(new URL(application.webUrl).port);
      await meanwhile?.();
      clock.advance(downtime);
      application = await launch();
    },
  };
}

export type TestClub = Awaited<ReturnType<typeof startClub>>;
