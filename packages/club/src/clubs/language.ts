import { searchName } from "../members/names.js";
import type { Scope, Services } from "../services.js";
import type { Store } from "../storage/store.js";
import { type Change, read } from "../transaction.js";
import { type ClubLanguage, DEFAULT_SETTINGS } from "./settings.js";

/** Every post and every page asks, so each club's answer is kept until a commit touches the club itself. */
const remembered: WeakMap<Store, Map<string, Promise<string>>> = new WeakMap();

function memoryOf(store: Store): Map<string, Promise<string>> {
  const known = remembered.get(store);
  if (known) return known;
  const languages = new Map<string, Promise<string>>();
  store.commits
    .prependListener("commit", ({ clubId, subjectIds }) => subjectIds.includes(clubId) && languages.delete(clubId))
    .prependListener("gap", () => languages.clear());
  remembered.set(store, languages);
  return languages;
}

/** The language of the club's posts, pictures and pages. Like `read`, it must not be called inside a transaction. */
export function clubLanguage(services: Services, { clubId }: Scope): Promise<string> {
  const languages = memoryOf(services.store);
  const known = languages.get(clubId);
  if (known) return known;
  const language = read(services, { clubId }, ({ settings }) => settings.language);
  languages.set(clubId, language);
  language.catch(() => languages.delete(clubId));
  return language;
}

/** Gives a club that has stored nothing yet its first language. Any other keeps the one that it has. */
export async function startClubIn({ store, clock }: Services, { clubId }: Scope, first: ClubLanguage): Promise<void> {
  const settings = JSON.stringify({ ...DEFAULT_SETTINGS, ...first });
  await store.writing(clubId, (db) =>
    db
      .insertInto("clubs")
      .values({ id: clubId, settings, sequence: 0, created_at: clock.now() })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute(),
  );
  memoryOf(store).delete(clubId);
}

export async function renameErased({ db, clubId }: Change, name: string): Promise<void> {
  const erased = db.updateTable("players").where("club_id", "=", clubId).where("erased", "=", 1);
  await erased.set({ name, search_name: searchName(name) }).execute();
}
