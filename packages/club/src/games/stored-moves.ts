import { LRUCache } from "lru-cache";
import { readJson, writeJson } from "../storage/json.js";
import { moveDetailsSchema, movesOf, sideAfter, type TimedMove } from "./game.js";
import type { GameRow } from "./tables.js";

type MoveColumns = Pick<GameRow, "moves" | "move_details">;

/** Some 600 games of 100 plies. */
const MOST_CACHED_CHARACTERS = 8_000_000;

/**
 * The moves of live games in both forms, by the game's id, since converting them all again is the dearest part of a
 * late move. An entry is used only where it equals what is asked about, so it does not matter who has changed the game
 * since, or whether its transaction failed.
 */
const converted: LRUCache<string, { readonly history: readonly TimedMove[]; readonly columns: MoveColumns }> =
  new LRUCache({
    maxSize: MOST_CACHED_CHARACTERS,
    sizeCalculation: ({ columns }) => columns.move_details.length,
  });

export function readMoves({ id, state, moves, move_details }: GameRow): readonly TimedMove[] {
  const known = converted.get(id);
  if (state !== "live") converted.delete(id);
  if (known?.columns.moves === moves && known.columns.move_details === move_details) return known.history;
  const ucis = moves.split(" ");
  const history = readJson(moveDetailsSchema, move_details).map((details, ply) => {
    return { uci: ucis[ply] ?? "", color: sideAfter(ply), moveNumber: 1 + Math.floor(ply / 2), ...details };
  });
  if (state === "live") converted.set(id, { history, columns: { moves, move_details } });
  return history;
}

function columnsOf(history: readonly TimedMove[]): MoveColumns {
  return { moves: movesOf({ history }).join(" "), move_details: writeJson(moveDetailsSchema, [...history]) };
}

export function writeMoves(gameId: string, history: readonly TimedMove[]): MoveColumns {
  const known = converted.get(gameId);
  if (!known?.history.length || known.history.some((move, ply) => move !== history[ply])) return columnsOf(history);
  if (known.history.length === history.length) return known.columns;
  const added = columnsOf(history.slice(known.history.length));
  const columns = {
    moves: `${known.columns.moves} ${added.moves}`,
    // Two JSON lists become one.
    move_details: `${known.columns.move_details.slice(0, -1)},${added.move_details.slice(1)}`,
  };
  converted.set(gameId, { history, columns });
  return columns;
}
