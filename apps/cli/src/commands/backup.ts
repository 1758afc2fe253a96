import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { BackupSummary } from "@rookery/club/backup";
import type { Command } from "commander";
import { CliError } from "../failure.js";
import { sandboxSettings, storeLocation } from "../server/places.js";
import { loadSettings, type Settings } from "../server/settings.js";

/** By table. A game over the board is a part of its event, and has no row among the games. */
const COUNTED = { clubs: "club", players: "player", events: "event", games: "online game" };

/** Such as "1 club, 24 players, 3 events and 0 online games". */
export function describeContents({ rows }: BackupSummary): string {
  const counts = Object.entries(COUNTED).map(([table, noun]) => {
    const amount = rows[table] ?? 0;
    return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
  });
  return new Intl.ListFormat("en-US").format(counts);
}

function hasData(settings: Settings): boolean {
  const location = storeLocation(settings);
  return "url" in location || existsSync(location.file);
}

async function backup(target: string, { sandbox }: { sandbox?: boolean }): Promise<void> {
  const { backUp, datedName, readBackup } = await import("@rookery/club/backup");
  const settings = sandbox ? sandboxSettings(loadSettings()) : loadSettings();
  if (!hasData(settings)) {
    const advice = hasData(sandboxSettings(settings))
      ? "For the sandbox's data, add --sandbox."
      : "Run this in the bot's folder, or with its ROOKERY_DATA or DATABASE_URL.";
    throw new CliError("file-not-found", `There is no database in ${settings.dataDirectory}. ${advice}`);
  }
  const isFolder = /[\\/]$/.test(target) || (existsSync(target) && statSync(target).isDirectory());
  const file = resolve(isFolder ? join(target, datedName("rookery")) : target);
  if (existsSync(file)) {
    await readBackup(file).catch(() => {
      throw new CliError(
        "file-exists",
        `${file} exists and is no whole backup, so it was left alone. Give another name.`,
      );
    });
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    throw new CliError("file-unwritable", `Cannot make the folder for ${file}: ${(error as Error).message}.`);
  }
  console.log(`Backed up ${describeContents(await backUp(storeLocation(settings), file))} to ${file}`);
}

export function register(program: Command): void {
  program
    .command("backup")
    .description("write all the clubs' data to one file; the bot may be running")
    .argument("[path]", "the file, or a folder for one named after the time", ".")
    .option("--sandbox", "back up the sandbox's data")
    .action(backup);
}
