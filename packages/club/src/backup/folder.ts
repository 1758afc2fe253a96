import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { DAY } from "../clock.js";
import type { SavedBackup } from "./retention.js";

/** Why Rookery made a backup by itself. It deletes only files that are named after one of these and a time. */
export type Occasion = "daily" | "before-upgrade" | "before-restore";

const OWN_NAME =
  /^(daily|before-upgrade|before-restore)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z\.jsonl\.gz(\.\w+\.partial)?$/;

interface OwnFile extends Omit<SavedBackup, "bytes"> {
  readonly isPartial: boolean;
}

/** A name that sorts by time, and that Windows takes. */
export function datedName(prefix: string, time: number = Date.now()): string {
  return `${prefix}-${new Date(time).toISOString().replace(/[:.]/g, "-")}.jsonl.gz`;
}

/** Where a new backup goes. */
export async function placeFor(folder: string, occasion: Occasion, time?: number): Promise<string> {
  // If this fails so does the writing, with words that name the file.
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => {});
  return join(folder, datedName(occasion, time));
}

/** The time is read from the name, which survives copying. One in the future came from a wrong clock, and is left out. */
async function ownFiles(folder: string, now: number): Promise<OwnFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw error;
  });
  return entries.flatMap((entry) => {
    const [name, occasion, hour, minute, second, fraction, partial] = OWN_NAME.exec(entry.name) ?? [];
    const takenAt = Date.parse(`${hour}:${minute}:${second}.${fraction}Z`);
    const isOwn = name && entry.isFile() && takenAt <= now;
    return isOwn ? [{ name, takenAt, isDaily: occasion === "daily", isPartial: partial !== undefined }] : [];
  });
}

/** The whole backups that Rookery made by itself, newest first. */
export async function savedBackups(folder: string, now: number): Promise<SavedBackup[]> {
  const whole = (await ownFiles(folder, now)).filter(({ isPartial }) => !isPartial);
  whole.sort((one, other) => other.takenAt - one.takenAt);
  return Promise.all(whole.map(async (file) => ({ ...file, bytes: (await stat(join(folder, file.name))).size })));
}

/** Deletes what a killed process left half written. No daily backup may be under way; another process's upgrade may be. */
export async function removePartials(folder: string, now: number): Promise<void> {
  for (const { name, isPartial, isDaily, takenAt } of await ownFiles(folder, now)) {
    if (isPartial && (isDaily || now - takenAt > DAY)) await rm(join(folder, name), { force: true });
  }
}
