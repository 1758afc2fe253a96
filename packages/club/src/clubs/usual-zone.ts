import { readLog } from "../log.js";
import { findOwnPlayer } from "../members/players.js";
import type { Actor } from "../services.js";
import type { View } from "../transaction.js";

/** Undefined while nobody has chosen one. The settings then say UTC, which only the log tells from a choice. */
export async function clubZone(view: View): Promise<string | undefined> {
  if (view.settings.timeZone !== "UTC") return view.settings.timeZone;
  const changes = await readLog(view, view.clubId, ["club-configured"]);
  return changes.some(({ details }) => details.timeZone !== undefined) ? "UTC" : undefined;
}

/** The club's zone, or else the member's own. Without either, an hour that they type cannot be read. */
export async function usualZone(view: View, { accountId }: Actor): Promise<string | undefined> {
  return (await clubZone(view)) ?? (await findOwnPlayer(view, accountId))?.timeZone ?? undefined;
}
