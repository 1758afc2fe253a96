import type { Kysely } from "kysely";
import { addIndex, clubTable, primary, required } from "../001-initial/columns.js";

export async function createSeries(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "series")
    .addColumn("id", "text", primary)
    .addColumn("sequence", "integer", required)
    .addColumn("address", "text", (column) => column.unique())
    .addColumn("details", "text", required)
    .execute();
  await addIndex(db, "series", "club_id");

  await clubTable(db, "series_events")
    .addColumn("series_id", "text", (column) => column.notNull().references("series.id").onDelete("cascade"))
    .addColumn("event_id", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("weight", "double precision", required)
    .addColumn("version", "integer", required)
    .addColumn("results", "text")
    .addPrimaryKeyConstraint("series_events_key", ["series_id", "event_id"])
    .execute();
  await addIndex(db, "series_events", "club_id", "event_id");

  await clubTable(db, "recurrences")
    .addColumn("id", "text", primary)
    .addColumn("sequence", "integer", required)
    .addColumn("latest_id", "text", required)
    .addColumn("series_id", "text", (column) => column.references("series.id").onDelete("set null"))
    .addColumn("details", "text", required)
    .execute();
  await addIndex(db, "recurrences", "club_id");
}
