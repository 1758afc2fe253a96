import type { Change, View } from "../transaction.js";
import type { Attempt, ClubPuzzle } from "./model.js";
import type { AttemptRow, PuzzleRow } from "./tables.js";

function splitMoves(moves: string): string[] {
  return moves === "" ? [] : moves.split(" ");
}

export function toPuzzle(row: PuzzleRow): ClubPuzzle {
  const { id, error, rating, deviation, volatility } = row;
  const [solution, sequel] = [splitMoves(row.solution), splitMoves(row.sequel)];
  const isStarter = row.starter === 1;
  return { id, isStarter, startFen: row.start_fen, error, solution, sequel, rating, deviation, volatility };
}

/** One that the club has already stays as it is. */
export async function keepPuzzle({ db, clubId }: Change, puzzle: ClubPuzzle): Promise<void> {
  const { id, error, rating, deviation, volatility } = puzzle;
  const line = {
    start_fen: puzzle.startFen,
    error,
    solution: puzzle.solution.join(" "),
    sequel: puzzle.sequel.join(" "),
  };
  await db
    .insertInto("puzzles")
    .values({ club_id: clubId, id, starter: puzzle.isStarter ? 1 : 0, ...line, rating, deviation, volatility })
    .onConflict((conflict) => conflict.columns(["club_id", "id"]).doNothing())
    .execute();
}

/** For an id that another row holds. */
export async function loadPuzzle({ db, clubId }: View, id: string): Promise<ClubPuzzle> {
  const puzzles = db.selectFrom("puzzles").selectAll().where("club_id", "=", clubId);
  return toPuzzle(await puzzles.where("id", "=", id).executeTakeFirstOrThrow());
}

type AttemptFilter = Pick<AttemptRow, "player_id"> &
  Partial<Pick<AttemptRow, "id" | "puzzle_id" | "kind" | "day" | "result">>;

/** The player's latest attempt that has these values. */
export async function findAttempt(view: View, filter: AttemptFilter): Promise<Attempt | undefined> {
  const attempts = view.db.selectFrom("puzzle_attempts").selectAll();
  const row = await attempts
    .where((each) => each.and(filter))
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    id: row.id,
    playerId: row.player_id,
    puzzle: await loadPuzzle(view, row.puzzle_id),
    kind: row.kind,
    day: row.day,
    rated: row.rated === 1,
    moves: splitMoves(row.moves),
    wrongMove: row.wrong_move,
    hintedAt: row.hinted_at,
    gaveUp: row.gave_up === 1,
    result: row.result,
    ratingChange: row.rating_change,
  };
}

export async function saveAttempt(tx: Change, attempt: Attempt): Promise<Attempt> {
  const { id, kind, day, result } = attempt;
  const progress = {
    rated: attempt.rated ? 1 : 0,
    moves: attempt.moves.join(" "),
    wrong_move: attempt.wrongMove,
    hinted_at: attempt.hintedAt,
    gave_up: attempt.gaveUp ? 1 : 0,
    result,
    rating_change: attempt.ratingChange,
  } as const;
  const start = { club_id: tx.clubId, id, player_id: attempt.playerId, puzzle_id: attempt.puzzle.id, kind, day };
  await tx.db
    .insertInto("puzzle_attempts")
    .values({ ...start, ...progress, started_at: tx.now, sequence: tx.nextSequence() })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(progress))
    .execute();
  return attempt;
}
