import type { Command } from "commander";
import { backupFolder, ensureFolder, sandboxSettings, storeLocation } from "../server/places.js";
import { loadSettings } from "../server/settings.js";
import { describeContents } from "./backup.js";

interface Flags {
  readonly replace?: boolean;
  readonly check?: boolean;
  readonly sandbox?: boolean;
}

async function restoreFile(file: string, { replace = false, check, sandbox }: Flags): Promise<void> {
  const { readBackup, restore } = await import("@rookery/club/backup");
  if (check) {
    const summary = await readBackup(file);
    return console.log(`${file} is whole. It holds ${describeContents(summary)}, as of ${summary.takenAt}`);
  }
  const settings = sandbox ? sandboxSettings(loadSettings()) : loadSettings();
  ensureFolder(settings.dataDirectory);
  const location = storeLocation(settings);
  const restored = await restore(location, file, { replace, copyFolder: backupFolder(settings) });
  const where = "file" in location ? location.file : "the PostgreSQL database";
  console.log(`Restored ${describeContents(restored)}, as of ${restored.takenAt}, into ${where}`);
  if (restored.copy) console.log(`What it held before is in ${restored.copy}`);
}

export function register(program: Command): void {
  program
    .command("restore")
    .description("fill the database from a backup; the bot must be stopped")
    .argument("<file>", "a daily backup or a file that `rookery backup` wrote, from SQLite or PostgreSQL")
    .option("--replace", "replace the data that is there, after backing it up")
    .option("--check", "only check that the file is whole")
    .option("--sandbox", "restore the sandbox's data")
    .action(restoreFile);
}
