import { type RunningBot, startBot } from "@rookery/bot";
import { type Clock, type Logger, openStore, type Services, type Store, systemClock } from "@rookery/club";
import { Timekeeper } from "@rookery/club/games";
import { ChessComClient } from "@rookery/club/members";
import { ShardLock, tidyOutbox } from "@rookery/club/outbox";
import { LichessClient } from "@rookery/lichess";
import { type RunningWeb, startWeb, WebError, type WebOptions } from "@rookery/web";
import { VERSION } from "../program.js";
import { startDailyBackups } from "./backups.js";
import { Closers, hurry } from "./lifetime.js";
import { Metrics } from "./metrics.js";
import { createMonitor } from "./monitor.js";
import { backupFolder, ensureFolder, storeLocation } from "./places.js";
import { createPool, machineOf, usualThreads, type WorkerPool } from "./pool.js";
import type { Settings } from "./settings.js";
import type { Threads } from "./threads.js";

const TIDY_MILLISECONDS: number = 6 * 3_600_000;

export interface Application extends RunningBot {
  readonly services: Services;
  /** Where this machine reaches the web app. */
  readonly webUrl: string;
  /** Resolves if it cannot go on, and should be stopped. */
  readonly failed: Promise<Error>;
}

export interface ApplicationSettings extends Settings {
  readonly discordToken: string;
  /** In the sandbox, links lead to this machine, and any port will do unless one was asked for. */
  readonly sandboxed?: boolean;
  /** For a process that starts one application after another. By default it has its own. */
  readonly threads?: Threads;
  /** For a sandbox with a clock of its own: the bot does not wait in real time for limits that it does not have. */
  readonly unpaced?: boolean;
}

export function openClubStore(settings: Settings): Promise<Store> {
  ensureFolder(settings.dataDirectory);
  return openStore(storeLocation(settings), backupFolder(settings));
}

async function openWeb(settings: ApplicationSettings, options: Omit<WebOptions, "host" | "port">): Promise<RunningWeb> {
  const { host, port, portIsSet, sandboxed, publicUrl } = settings;
  const shared = { ...options, host, publicUrl: sandboxed ? undefined : publicUrl };
  try {
    return await startWeb({ ...shared, port });
  } catch (error) {
    if (!sandboxed || portIsSet || !(error instanceof WebError)) throw error;
    return startWeb({ ...shared, port: 0 });
  }
}

async function openPool(
  settings: ApplicationSettings,
  log: Logger,
  metrics: Metrics,
  closers: Closers,
): Promise<WorkerPool> {
  const { databaseUrl, threads, engineJobs: jobs = usualThreads() - 1 } = settings;
  const local = createPool(Math.max(usualThreads(), databaseUrl ? jobs + 1 : 0), machineOf(settings), threads);
  closers.add(local.close);
  metrics.watchPool(local);
  if (!databaseUrl) return local;
  const { sharePool } = await import("./engine-queue.js");
  const shared = await sharePool(local, { ...settings, databaseUrl }, { log, metrics, jobs });
  closers.add(shared.close);
  return shared;
}

/** The one place where the parts are wired together. */
export async function startApplication(
  settings: ApplicationSettings,
  log: Logger,
  clock: Clock = systemClock,
): Promise<Application> {
  const { databaseUrl, discordToken: token, discordApiUrl: apiUrl, shards, unpaced } = settings;
  const closers = new Closers();
  const metrics = new Metrics();
  let onFatal: (error: Error) => void = () => {};
  const failed = new Promise<Error>((resolve) => {
    onFatal = resolve;
  });
  let bot: RunningBot | undefined;

  try {
    const store = await openClubStore(settings);
    closers.add(store.close);
    if (databaseUrl) {
      const lock = new ShardLock(databaseUrl, shards).on("error", onFatal).on("held", (held) => bot?.setHeld(held));
      closers.add(() => lock.release());
      await lock.acquire();
    }
    const pool = await openPool(settings, log, metrics, closers);
    const caller = {
      userAgent: `Rookery/${VERSION} (a chess club bot${settings.publicUrl ? `; +${settings.publicUrl}` : ""})`,
      now: (): number => clock.now(),
    };
    const chessCom = new ChessComClient({ baseUrl: settings.chessComUrl, ...caller });
    const lichess = new LichessClient({
      baseUrl: settings.lichessUrl,
      token: settings.lichessToken,
      ...caller,
    });
    const timekeeper = new Timekeeper({ store, clock }, log, shards);
    await timekeeper.start();
    if (clock === systemClock) timekeeper.watchForStalls();
    closers.add(() => timekeeper.stop());
    const hasWeb = Boolean(settings.sandboxed || settings.publicUrl);
    const services: Services = { store, clock, pool, lichess, chessCom, timekeeper, hasWeb, ...machineOf(settings) };
    metrics.watchOutbox(services);
    const monitor = createMonitor(settings, metrics, () => bot?.health() ?? { discord: false, database: true });
    const findActor: RunningBot["findActor"] = (clubId, accountId) =>
      bot?.findActor(clubId, accountId) ?? Promise.reject(new Error("Discord is not connected yet."));
    const web = await openWeb(settings, { services, log, findActor, intercept: monitor });
    closers.add(web.stop);
    const publicUrl = settings.sandboxed ? web.url : settings.publicUrl;
    const onAnswered = metrics.answered.bind(metrics);
    bot = await startBot({ services, log, token, apiUrl, publicUrl, shards, unpaced, onAnswered, onFatal });
    closers.add(bot.stop);
    const tidy = (): Promise<void> =>
      tidyOutbox(services).catch((err) => log.warn({ err }, "Old rows were not removed"));
    const tidying = setInterval(tidy, TIDY_MILLISECONDS);
    closers.add(async () => clearInterval(tidying));
    const backups = startDailyBackups(settings, services, log);
    if (backups) {
      closers.add(() => backups.stop());
      metrics.watchBackups(backups);
    }
    const { settled: botSettled } = bot;
    const settled = (): Promise<void> => (backups ? backups.settled().then(botSettled) : botSettled());
    return { ...bot, settled, services, webUrl: web.url, failed, stop: () => hurry(closers.close(), pool) };
  } catch (error) {
    await closers.close();
    throw error;
  }
}
