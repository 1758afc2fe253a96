import type { Kysely } from "kysely";
import { clubTable, primary, required } from "../001-initial/columns.js";

export async function createMatches(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "event_matches")
    .addColumn("event_id", "text", (column) => column.notNull().references("events.id").onDelete("cascade"))
    .addColumn("id", "text", primary)
    .addColumn("round", "integer", required)
    .addColumn("number", "integer", required)
    .addColumn("home_id", "text", required)
    .addColumn("away_id", "text")
    .addColumn("details", "text", required)
    .addUniqueConstraint("event_matches_once", ["event_id", "round", "number"])
    .execute();
}
