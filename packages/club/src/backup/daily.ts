import { rm } from "node:fs/promises";
import { join } from "node:path";
import { DAY, SECOND } from "../clock.js";
import type { Logger, Services } from "../services.js";
import { change } from "../transaction.js";
import { placeFor, removePartials, savedBackups } from "./folder.js";
import { CHECK_INTERVAL, surplusBackups } from "./retention.js";

/** Lets the work that waited for the start go first. */
const START_DELAY: number = 5 * SECOND;

export interface DailyBackupOptions {
  readonly folder: string;
  readonly log: Logger;
  /** Backs the database up to a file, away from the event loop, and gives up when the signal says so. */
  write(file: string, signal: AbortSignal): Promise<unknown>;
}

export interface BackupStatus {
  /** When the newest daily backup was taken. */
  readonly newestAt: number | undefined;
  /** Whether the latest attempt failed. */
  readonly isFailing: boolean;
}

/** Makes a backup whenever the newest is a day old, and deletes those whose time is up. One process runs it. */
export class DailyBackups {
  readonly #stopping: AbortController = new AbortController();
  /** By club: when it was last sent word of a failure. */
  readonly #toldAt: Map<string, number> = new Map();
  #newestAt: number | undefined;
  #isFailing: boolean = false;
  #checking: Promise<void> = Promise.resolve();
  #cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly services: Services,
    private readonly options: DailyBackupOptions,
  ) {
    this.#checkAt(services.clock.now() + START_DELAY);
  }

  status(): BackupStatus {
    return { newestAt: this.#newestAt, isFailing: this.#isFailing };
  }

  settled(): Promise<void> {
    return this.#checking;
  }

  /** A backup that is under way is given up, and made after the next start. */
  stop(): Promise<void> {
    this.#stopping.abort();
    this.#cancelAlarm?.();
    return this.#checking;
  }

  #checkAt(time: number): void {
    const { clock } = this.services;
    this.#cancelAlarm = clock.at(time, () => {
      // An alarm may come early. A wait that has grown means that the computer's clock was set back.
      const wait = time - clock.now();
      if (wait > 0 && wait <= CHECK_INTERVAL) this.#checkAt(time);
      else this.#checking = this.#check();
    });
  }

  async #check(): Promise<void> {
    const { log } = this.options;
    const { signal } = this.#stopping;
    try {
      await this.#backUpIfDue();
      this.#isFailing = false;
    } catch (err) {
      if (signal.aborted) return;
      this.#isFailing = true;
      log.error({ err }, "The daily backup failed. It will be tried again in an hour");
      await this.#tellClubs().catch((err) => log.warn({ err }, "The directors were not told of the failed backup"));
    }
    await this.#deleteSurplus().catch((err) => log.warn({ err }, "Old backups were not deleted"));
    if (signal.aborted) return;
    const nextCheck = this.services.clock.now() + CHECK_INTERVAL;
    this.#checkAt(this.#isFailing ? nextCheck : Math.min(nextCheck, (this.#newestAt ?? 0) + DAY));
  }

  async #backUpIfDue(): Promise<void> {
    const { folder, log, write } = this.options;
    const now = this.services.clock.now();
    this.#newestAt = (await savedBackups(folder, now)).find(({ isDaily }) => isDaily)?.takenAt;
    if (this.#newestAt !== undefined && now - this.#newestAt < DAY) return;
    await removePartials(folder, now);
    const file = await placeFor(folder, "daily", now);
    await write(file, this.#stopping.signal);
    this.#newestAt = now;
    log.info({ file }, "The daily backup is made");
  }

  async #deleteSurplus(): Promise<void> {
    const { folder } = this.options;
    const now = this.services.clock.now();
    await removePartials(folder, now);
    for (const { name } of surplusBackups(await savedBackups(folder, now), now))
      await rm(join(folder, name), { force: true });
  }

  /** At most daily, to spare the outbox. The bot passes it on less often still. */
  async #tellClubs(): Promise<void> {
    const { store, clock } = this.services;
    const clubs = await store.db.selectFrom("clubs").select("id").where("removed_at", "is", null).execute();
    for (const { id: clubId } of clubs) {
      if (this.#stopping.signal.aborted) return;
      if (clock.now() - (this.#toldAt.get(clubId) ?? 0) < DAY) continue;
      await change(this.services, { clubId }, (tx) => tx.refresh(clubId, "backup-failed", {}));
      this.#toldAt.set(clubId, clock.now());
    }
  }
}
