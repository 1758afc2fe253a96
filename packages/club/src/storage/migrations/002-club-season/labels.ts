import type { Kysely } from "kysely";
import { addIndex, clubTable, required } from "../001-initial/columns.js";

export async function createLabels(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "player_labels")
    .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("search_label", "text", required)
    .addColumn("label", "text", required)
    .addColumn("subject", "text")
    .addColumn("given_at", "bigint", required)
    .addColumn("taken_at", "bigint")
    .addPrimaryKeyConstraint("player_labels_key", ["player_id", "search_label", "given_at"])
    .execute();
  await addIndex(db, "player_labels", "club_id", "search_label");
}
