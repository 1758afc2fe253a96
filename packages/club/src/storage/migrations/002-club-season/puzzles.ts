import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";
import { addIndex, clubTable, primary, required } from "../001-initial/columns.js";

function ratedTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string, "club_id"> {
  return clubTable(db, name)
    .addColumn("rating", "double precision", required)
    .addColumn("deviation", "double precision", required)
    .addColumn("volatility", "double precision", required);
}

function ofPlayer(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references("players.id").onDelete("cascade");
}

async function createStock(db: Kysely<unknown>): Promise<void> {
  await ratedTable(db, "puzzles")
    .addColumn("id", "text", required)
    .addColumn("starter", "integer", required)
    .addColumn("start_fen", "text", required)
    .addColumn("error", "text", required)
    .addColumn("solution", "text", required)
    .addColumn("sequel", "text", required)
    .addPrimaryKeyConstraint("puzzles_key", ["club_id", "id"])
    .execute();
  await addIndex(db, "puzzles", "club_id", "rating");
  await addIndex(db, "puzzles", "club_id", "starter", "id");

  await clubTable(db, "puzzle_sources")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
    .addColumn("plies", "integer", required)
    .addColumn("puzzle_id", "text", required)
    .addColumn("missed_by", "text")
    .addPrimaryKeyConstraint("puzzle_sources_key", ["game_id", "plies"])
    .execute();
  await addIndex(db, "puzzle_sources", "club_id", "puzzle_id");

  await clubTable(db, "mined_ranges")
    .addColumn("oldest", "bigint", required)
    .addColumn("newest", "bigint", required)
    .addPrimaryKeyConstraint("mined_ranges_key", ["club_id"])
    .execute();
  await addIndex(db, "games", "club_id", "sequence");
}

async function createSolving(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "puzzle_attempts")
    .addColumn("id", "text", primary)
    .addColumn("player_id", "text", ofPlayer)
    .addColumn("puzzle_id", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("day", "text")
    .addColumn("rated", "integer", required)
    .addColumn("moves", "text", required)
    .addColumn("wrong_move", "text")
    .addColumn("hinted_at", "integer")
    .addColumn("gave_up", "integer", required)
    .addColumn("result", "text")
    .addColumn("rating_change", "integer")
    .addColumn("started_at", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .execute();
  await addIndex(db, "puzzle_attempts", "player_id", "puzzle_id");
  await addIndex(db, "puzzle_attempts", "player_id", "result");
  await addIndex(db, "puzzle_attempts", "club_id", "day");

  await ratedTable(db, "puzzle_solvers")
    .addColumn("player_id", "text", (column) => ofPlayer(column).primaryKey())
    .addColumn("streak", "integer", required)
    .addColumn("best_streak", "integer", required)
    .execute();
  await addIndex(db, "puzzle_solvers", "club_id");
}

async function createDailies(db: Kysely<unknown>): Promise<void> {
  await clubTable(db, "daily_plans")
    .addColumn("channel_id", "text", required)
    .addColumn("hour", "integer", required)
    .addPrimaryKeyConstraint("daily_plans_key", ["club_id"])
    .execute();

  await clubTable(db, "daily_puzzles")
    .addColumn("day", "text", required)
    .addColumn("puzzle_id", "text", required)
    .addPrimaryKeyConstraint("daily_puzzles_key", ["club_id", "day"])
    .execute();
}

export async function createPuzzles(db: Kysely<unknown>): Promise<void> {
  await createStock(db);
  await createSolving(db);
  await createDailies(db);
}
