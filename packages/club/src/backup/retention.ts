import { DAY, HOUR } from "../clock.js";

/** No backup that Rookery made by itself outlives this, and so no erased data does, unless it is among the last. */
export const DAYS_BACKUPS_KEPT = 35;

/** How often the folder is looked at, and a failed backup tried again. */
export const CHECK_INTERVAL: number = HOUR;

const WEEK: number = 7 * DAY;

/** One more than is needed, in case the newest is damaged. */
const KEPT_WHILE_FAILING = 2;

export interface SavedBackup {
  readonly name: string;
  /** The others are the copies that are made before an upgrade or a restore. */
  readonly isDaily: boolean;
  readonly takenAt: number;
  readonly bytes: number;
}

/** Those of the last week, and the first of each week before it. Counted from the newest, so failures thin nothing. */
function dailiesToKeep(dailies: readonly SavedBackup[]): SavedBackup[] {
  const newest = dailies[0]?.takenAt ?? 0;
  const weekOf = (backup: SavedBackup | undefined): number | undefined => backup && Math.floor(backup.takenAt / WEEK);
  return dailies.filter((each, index) => newest - each.takenAt < WEEK || weekOf(each) !== weekOf(dailies[index + 1]));
}

/**
 * A bot that returns from a long break with a lost database backs up next to nothing. So if the data has halved, the
 * last backup from before the break stays for a week, in which somebody can notice.
 */
function lastBeforeLoss(recent: readonly SavedBackup[], expired: readonly SavedBackup[], now: number): SavedBackup[] {
  const [last] = expired;
  const looksLost = last && recent.every(({ takenAt, bytes }) => now - takenAt < WEEK && bytes < last.bytes / 2);
  return looksLost ? [last] : [];
}

/** Which of these backups, given newest first, are to be deleted now. */
export function surplusBackups(backups: readonly SavedBackup[], now: number): SavedBackup[] {
  const isExpired = ({ takenAt }: SavedBackup): boolean => now + CHECK_INTERVAL - takenAt > DAYS_BACKUPS_KEPT * DAY;
  const recent = backups.filter((each) => !isExpired(each));
  const dailies = recent.filter(({ isDaily }) => isDaily);
  const isFailing = dailies.every(({ takenAt }) => now - takenAt >= DAY);
  const kept = new Set([
    ...dailiesToKeep(dailies),
    ...recent.filter(({ isDaily }) => !isDaily),
    ...(isFailing ? backups.slice(0, KEPT_WHILE_FAILING) : lastBeforeLoss(recent, backups.filter(isExpired), now)),
  ]);
  return backups.filter((each) => !kept.has(each));
}
