// The program of the process that writes one daily backup. `backups.ts` starts it, and sends it a request.
import { constants, getPriority, setPriority } from "node:os";
import type { StoreLocation } from "@rookery/club";

export interface BackupRequest {
  readonly location: StoreLocation;
  readonly file: string;
}

export interface BackupReply {
  readonly failure?: string;
}

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// Ctrl+C and a service manager signal this process too. The bot ends it, and so knows that it did not fail.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());

process.once("message", async ({ location, file }: BackupRequest) => {
  const { backUp } = await import("@rookery/club/backup");
  const reply: BackupReply = await backUp(location, file).then(
    () => ({}),
    (error: Error) => ({ failure: error.message }),
  );
  process.send?.(reply);
});
