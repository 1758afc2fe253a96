import type { Change, View } from "../transaction.js";
import { mistakesOf } from "./mistakes.js";
import { fenAfter } from "./model.js";
import { findStanding } from "./ratings.js";
import { loadPuzzle } from "./store.js";

// What `/privacy` and the merging of players need. A puzzle itself holds nothing of who played its game.

export async function exportPuzzles(view: View, playerId: string): Promise<object> {
  const rows = await view.db
    .selectFrom("puzzle_attempts as attempt")
    .innerJoin("puzzles", (join) =>
      join.onRef("puzzles.club_id", "=", "attempt.club_id").onRef("puzzles.id", "=", "attempt.puzzle_id"),
    )
    .select(["started_at", "kind", "day", "start_fen as position", "error as opponentsMove", "moves"])
    .select(["wrong_move as wrongMove", "hinted_at", "result", "rating_change as ratingChange"])
    .where("player_id", "=", playerId)
    .orderBy("sequence")
    .execute();
  const attempts = rows.map(({ started_at, hinted_at, ...attempt }) => {
    return { started: new Date(started_at).toISOString(), ...attempt, hinted: hinted_at !== null };
  });
  const missedChances = [];
  for (const { puzzleId, isMended } of await mistakesOf(view, playerId))
    missedChances.push({ position: fenAfter(await loadPuzzle(view, puzzleId)), solvedSince: isMended });
  return { standing: (await findStanding(view, playerId)) ?? null, attempts, missedChances };
}

export async function erasePuzzles({ db }: Change, playerId: string): Promise<void> {
  await db.deleteFrom("puzzle_attempts").where("player_id", "=", playerId).execute();
  await db.deleteFrom("puzzle_solvers").where("player_id", "=", playerId).execute();
}

/** Of two puzzle ratings the surer stays, with its streak. */
export async function reassignPuzzles(tx: Change, fromPlayerId: string, toPlayerId: string): Promise<void> {
  const { db } = tx;
  await db
    .updateTable("puzzle_attempts")
    .set({ player_id: toPlayerId })
    .where("player_id", "=", fromPlayerId)
    .execute();
  const [from, to] = [await findStanding(tx, fromPlayerId), await findStanding(tx, toPlayerId)];
  if (!from || (to && to.deviation <= from.deviation)) return;
  await db.deleteFrom("puzzle_solvers").where("player_id", "=", toPlayerId).execute();
  await db.updateTable("puzzle_solvers").set({ player_id: toPlayerId }).where("player_id", "=", fromPlayerId).execute();
}
