import { GLICKO2_START, type Glicko2Rating, glicko2Update } from "@rookery/rating";
import { playersById } from "../members/players.js";
import type { Change, View } from "../transaction.js";
import type { Attempt, AttemptResult } from "./model.js";

export interface Standing extends Glicko2Rating {
  /** Puzzles solved in a row, at the first try and without a hint. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Undefined until the player has had a result. */
export async function findStanding({ db }: View, playerId: string): Promise<Standing | undefined> {
  const solvers = db.selectFrom("puzzle_solvers").where("player_id", "=", playerId);
  return solvers
    .select(["rating", "deviation", "volatility", "streak", "best_streak as bestStreak"])
    .executeTakeFirst();
}

/** A newcomer to puzzles begins where they began in the club. */
export async function standingOf(view: View, playerId: string): Promise<Standing> {
  const known = await findStanding(view, playerId);
  if (known) return known;
  const rating = (await playersById(view, [playerId])).get(playerId)?.startRating ?? view.settings.startingRating;
  return { ...GLICKO2_START, rating, streak: 0, bestStreak: 0 };
}

function afterGame(own: Glicko2Rating, other: Glicko2Rating, score: 0 | 1): Glicko2Rating {
  const { rating, deviation, volatility } = own;
  const game = { opponent: other.rating, opponentDeviation: other.deviation, score };
  return glicko2Update({ rating, deviation, volatility }, [game]);
}

/** Gives an attempt its result, unless it has one. To Glicko-2 it is a game between the member and the puzzle. */
export async function settleAttempt(tx: Change, attempt: Attempt, result: AttemptResult): Promise<Attempt> {
  if (attempt.result !== null) return attempt;
  if (!attempt.rated || result === "helped") return { ...attempt, result };
  const { playerId, puzzle } = attempt;
  const isSolved = result === "solved";
  const before = await standingOf(tx, playerId);
  const streak = isSolved ? before.streak + 1 : 0;
  const after = {
    ...afterGame(before, puzzle, isSolved ? 1 : 0),
    streak,
    best_streak: Math.max(streak, before.bestStreak),
  };
  await tx.db
    .insertInto("puzzle_solvers")
    .values({ club_id: tx.clubId, player_id: playerId, ...after })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet(after))
    .execute();
  const rerated = afterGame(puzzle, before, isSolved ? 0 : 1);
  await tx.db
    .updateTable("puzzles")
    .set(rerated)
    .where("club_id", "=", tx.clubId)
    .where("id", "=", puzzle.id)
    .execute();
  const ratingChange = Math.round(after.rating) - Math.round(before.rating);
  return { ...attempt, result, ratingChange, puzzle: { ...puzzle, ...rerated } };
}
