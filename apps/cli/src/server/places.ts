import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { StoreLocation } from "@rookery/club";
import { CliError } from "../failure.js";
import type { Settings } from "./settings.js";

export function ensureFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CliError(
      "bad-setting",
      `ROOKERY_DATA must be a folder that can be written, and ${folder} is not (${code}).`,
    );
  }
}

export function storeLocation({ dataDirectory, databaseUrl }: Settings): StoreLocation {
  return databaseUrl ? { url: databaseUrl } : { file: join(dataDirectory, "rookery.sqlite") };
}

/** For the backups that Rookery makes by itself: daily, and before an upgrade or a restore. */
export function backupFolder({ dataDirectory }: Settings): string {
  return join(dataDirectory, "backups");
}

/** The sandbox's data has a folder of its own, and never goes to DATABASE_URL. */
export function sandboxSettings(settings: Settings): Settings {
  return {
    ...settings,
    dataDirectory: join(settings.dataDirectory, "sandbox"),
    databaseUrl: undefined,
    shards: undefined,
  };
}
