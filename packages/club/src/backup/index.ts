export { backUp } from "./back-up.js";
export { DailyBackups } from "./daily.js";
export { datedName } from "./folder.js";
export type { BackupSummary } from "./layout.js";
export { readBackup } from "./read.js";
export { restore } from "./restore.js";
