import type { Kysely } from "kysely";
import { clubTable, required } from "../001-initial/columns.js";

export async function createClubPages(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "club_pages")
    .addColumn("address", "text", (column) => column.unique())
    .addColumn("title", "text", required)
    .addColumn("short_names", "integer", required)
    .addPrimaryKeyConstraint("club_pages_key", ["club_id"])
    .execute();
}
