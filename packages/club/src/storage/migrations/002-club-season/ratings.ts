import type { Kysely } from "kysely";
import { clubTable, required } from "../001-initial/columns.js";

/** Every stored game stays on the one list that there was, now called standard, so no rating moves. */
export async function addRatingLists(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Kysely<{ clubs: { id: string; settings: string } }>;
  await db.schema
    .alterTable("rating_facts")
    .addColumn("list", "text", (column) => column.notNull().defaultTo("standard"))
    .execute();
  await clubTable(untyped, "rating_checkpoints")
    .addColumn("basis", "text", required)
    .addColumn("revision", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("facts", "integer", required)
    .addColumn("accounts", "text", required)
    .addPrimaryKeyConstraint("rating_checkpoints_key", ["club_id"])
    .execute();
  const players = db.schema.alterTable("players");
  await players.addColumn("guest", "integer", (column) => column.notNull().defaultTo(0)).execute();
  for (const name of ["official_ratings", "chesscom_name", "chesscom_proof"]) {
    await players.addColumn(name, "text").execute();
  }
  for (const { id, settings } of await db.selectFrom("clubs").select(["id", "settings"]).execute()) {
    const filled = JSON.stringify({ startingRating: 1500, ...JSON.parse(settings) });
    await db.updateTable("clubs").set({ settings: filled }).where("id", "=", id).execute();
  }
}
