import { fork } from "node:child_process";
import type { Logger, Services } from "@rookery/club";
import { DailyBackups } from "@rookery/club/backup";
import type { BackupReply, BackupRequest } from "./backup-process.js";
import { backupFolder, storeLocation } from "./places.js";
import type { Settings } from "./settings.js";

/** One that takes this long hangs, as on a disk that has gone away. */
const LONGEST_BACKUP_MILLISECONDS: number = 6 * 3_600_000;

/** Not in the pool: a large database would hold a thread for longer than a task may, and its memory for good. */
function writeInOwnProcess(request: BackupRequest, signal: AbortSignal): Promise<void> {
  const child = fork(new URL("backup-process.js", import.meta.url), {
    execArgv: [],
    signal,
    timeout: LONGEST_BACKUP_MILLISECONDS,
    killSignal: "SIGKILL",
  });
  return new Promise((resolve, reject) => {
    let reply: BackupReply | undefined;
    child.on("error", reject).once("message", (message: BackupReply) => {
      reply = message;
      child.disconnect();
    });
    child.once("exit", (status, killedBy) => {
      const { failure } = reply ?? { failure: `The backup's process ended early (${killedBy ?? `status ${status}`}).` };
      if (failure === undefined) resolve();
      else reject(new Error(failure));
    });
    child.send(request);
  });
}

/** Of several processes, the one with shard 0 makes the backups: no other can hold that shard at the same time. */
export function startDailyBackups(settings: Settings, services: Services, log: Logger): DailyBackups | undefined {
  if (!settings.dailyBackups || settings.shards?.ids.includes(0) === false) return undefined;
  const location = storeLocation(settings);
  return new DailyBackups(services, {
    folder: backupFolder(settings),
    log,
    write: (file, signal) => writeInOwnProcess({ location, file }, signal),
  });
}
