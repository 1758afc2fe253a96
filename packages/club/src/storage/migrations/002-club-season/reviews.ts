import type { Kysely } from "kysely";
import { addIndex, clubTable, required } from "../001-initial/columns.js";

export async function createReviews(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "reviews")
    .addColumn("digest", "text", required)
    .addColumn("evaluations", "text", required)
    .addColumn("lasting", "integer", required)
    .addColumn("sequence", "bigint", required)
    .addPrimaryKeyConstraint("reviews_key", ["club_id", "digest"])
    .execute();
  await addIndex(db, "reviews", "club_id", "lasting", "sequence");
}
