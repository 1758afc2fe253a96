import { ClubError } from "../errors.js";
import type { Actor, Scope, Services } from "../services.js";
import { writeJson } from "../storage/json.js";
import { type Change, change, read } from "../transaction.js";
import { isDirector, requireDirector } from "./authority.js";
import { renameErased } from "./language.js";
import { type ClubSettings, clubSettingsSchema } from "./settings.js";
import { parseTimeZone } from "./time-zones.js";
import { clubZone } from "./usual-zone.js";

export function getClubSettings(services: Services, scope: Scope): Promise<ClubSettings> {
  return read(services, scope, (view) => view.settings);
}

export function actsAsDirector(services: Services, actor: Actor): Promise<boolean> {
  return read(services, actor, (view) => isDirector(view, actor));
}

/** For refusing early, before a download or a form. Each use case still checks for itself. */
export function checkDirector(services: Services, actor: Actor): Promise<void> {
  return read(services, actor, (view) => requireDirector(view, actor));
}

async function saveSettings(tx: Change, changes: Partial<ClubSettings>): Promise<ClubSettings> {
  const timeZone = changes.timeZone === undefined ? tx.settings.timeZone : parseTimeZone(changes.timeZone);
  if (changes.timeZone !== undefined && !(await clubZone(tx))) {
    // Times that were typed before now can be read at last.
    await tx.enqueue(tx.clubId, "event-zone-known", {});
    await tx.enqueue(tx.clubId, "recurrence-zone-known", {});
  }
  if (changes.erasedName !== undefined) await renameErased(tx, changes.erasedName);
  const settings = { ...tx.settings, ...changes, timeZone };
  const club = tx.db.updateTable("clubs").where("id", "=", tx.clubId);
  await club.set({ settings: writeJson(clubSettingsSchema, settings) }).execute();
  await tx.log("club-configured", tx.clubId, changes);
  return settings;
}

/** A director's answer to "in which zone?" becomes the club's zone if it has none, so that nobody is asked again. */
export async function keepFirstZone(tx: Change, typed: string): Promise<void> {
  if (!(await clubZone(tx))) await saveSettings(tx, { timeZone: typed });
}

export async function configureClub(
  services: Services,
  actor: Actor,
  changes: Partial<ClubSettings>,
): Promise<ClubSettings> {
  if (!actor.managesServer) throw new ClubError("not-a-manager", {});
  if (Object.keys(changes).length === 0) return getClubSettings(services, actor);
  return change(services, actor, (tx) => saveSettings(tx, changes));
}
