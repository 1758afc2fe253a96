import type { Kysely } from "kysely";

/** Every stored club has spoken English, and goes on doing so. */
export async function addLanguages(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<{ clubs: { id: string; settings: string } }>;
  for (const { id, settings } of await db.selectFrom("clubs").select(["id", "settings"]).execute()) {
    const filled = JSON.stringify({ language: "en", erasedName: "Former member", ...JSON.parse(settings) });
    await db.updateTable("clubs").set({ settings: filled }).where("id", "=", id).execute();
  }
}
