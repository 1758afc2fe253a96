import type { Kysely } from "kysely";
import { addIndex } from "../001-initial/columns.js";

export async function addSections(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("events").addColumn("parent_id", "text").execute();
  await addIndex(db, "events", "parent_id");
}
