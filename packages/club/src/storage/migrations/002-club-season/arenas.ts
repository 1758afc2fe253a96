import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import { addIndex, clubTable, primary, required } from "../001-initial/columns.js";

function ofArena(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references("arenas.id").onDelete("cascade");
}

export async function createArenas(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "arenas")
    .addColumn("id", "text", primary)
    .addColumn("sequence", "integer", required)
    .addColumn("name", "text", required)
    .addColumn("state", "text", required)
    .addColumn("address", "text", (column) => column.unique())
    .addColumn("details", "text", required)
    .execute();
  await addIndex(db, "arenas", "club_id", "sequence");

  await clubTable(db, "arena_entries")
    .addColumn("arena_id", "text", ofArena)
    .addColumn("player_id", "text", required)
    .addColumn("sequence", "integer", required)
    .addColumn("rating", "integer")
    .addColumn("status", "text", required)
    .addColumn("ready_at", "bigint", required)
    .addPrimaryKeyConstraint("arena_entries_key", ["arena_id", "player_id"])
    .execute();
  await addIndex(db, "arena_entries", "club_id", "player_id");

  await clubTable(db, "arena_games")
    .addColumn("arena_id", "text", ofArena)
    .addColumn("number", "integer", required)
    .addColumn("game_id", "text", required)
    .addColumn("white_id", "text", required)
    .addColumn("black_id", "text", required)
    .addColumn("result", "text")
    .addColumn("plies", "integer")
    .addColumn("ended_at", "bigint")
    .addColumn("ruling", "text")
    .addPrimaryKeyConstraint("arena_games_key", ["arena_id", "number"])
    .execute();
  await addIndex(db, "arena_games", "club_id", "game_id");
}
