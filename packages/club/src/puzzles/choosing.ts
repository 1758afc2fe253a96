import { randomInt } from "node:crypto";
import { starterPuzzles } from "@rookery/coach";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { isOnHold, placementOf } from "../games/game.js";
import { gamesGuarding } from "../games/store.js";
import type { Schema } from "../storage/schema.js";
import type { View } from "../transaction.js";
import { type ClubPuzzle, fenAfter, newPuzzle } from "./model.js";
import { toPuzzle } from "./store.js";

/** In rating points. A puzzle counts as up to `chance` further off than it is, and a starter as `starter` more. */
const HANDICAP = { chance: 100, starter: 200 } as const;
/** How many stored puzzles are looked at on each side of a rating. */
const NEAREST = 20;

type Condition = (puzzle: ExpressionBuilder<Schema, "puzzles">) => Expression<SqlBool>;

let starters: readonly ClubPuzzle[] | undefined;

/** Those that have no row yet. The others have been tried, and their rows hold their ratings. */
async function untouchedStarters({ db, clubId }: View): Promise<ClubPuzzle[]> {
  starters ??= starterPuzzles().map((puzzle) => newPuzzle(puzzle, true));
  const rows = await db
    .selectFrom("puzzles")
    .select("id")
    .where("club_id", "=", clubId)
    .where("starter", "=", 1)
    .execute();
  const stored = new Set(rows.map(({ id }) => id));
  return starters.filter(({ id }) => !stored.has(id));
}

async function storedNear({ db, clubId }: View, rating: number, isWanted: Condition): Promise<ClubPuzzle[]> {
  const puzzles = db.selectFrom("puzzles").selectAll().where("club_id", "=", clubId).where(isWanted).limit(NEAREST);
  const above = await puzzles.where("rating", ">=", rating).orderBy("rating").execute();
  const below = await puzzles.where("rating", "<", rating).orderBy("rating", "desc").execute();
  return [...above, ...below].map(toPuzzle);
}

/** A trap comes up in many games, and its solution would help whoever has it on the board of a rated or event game. */
export async function isInPlay(view: View, puzzle: ClubPuzzle): Promise<boolean> {
  for (const fen of [puzzle.startFen, fenAfter(puzzle)]) {
    const games = await gamesGuarding(view, placementOf(fen));
    if (games.some((game) => game.phase === "live" || isOnHold(game, view.now))) return true;
  }
  return false;
}

/** The club's own come first. */
async function nearestFair(
  view: View,
  rating: number,
  puzzles: readonly ClubPuzzle[],
): Promise<ClubPuzzle | undefined> {
  const ranked = puzzles.map((puzzle) => {
    const handicap = randomInt(HANDICAP.chance) + (puzzle.isStarter ? HANDICAP.starter : 0);
    return { puzzle, distance: Math.abs(puzzle.rating - rating) + handicap };
  });
  for (const { puzzle } of ranked.sort((one, other) => one.distance - other.distance))
    if (!(await isInPlay(view, puzzle))) return puzzle;
  return undefined;
}

/** Once none is fresh, any may come again. */
async function chooseNear(view: View, rating: number, isFresh: Condition): Promise<ClubPuzzle | undefined> {
  const fresh = [...(await storedNear(view, rating, isFresh)), ...(await untouchedStarters(view))];
  const chosen = await nearestFair(view, rating, fresh);
  return chosen ?? nearestFair(view, rating, await storedNear(view, rating, ({ lit }) => lit(true)));
}

/** One that the player has not met. */
export function chooseForPlayer(view: View, playerId: string, rating: number): Promise<ClubPuzzle | undefined> {
  return chooseNear(view, rating, ({ not, exists, selectFrom }) => {
    const own = selectFrom("puzzle_attempts").select("puzzle_id").where("player_id", "=", playerId);
    return not(exists(own.whereRef("puzzle_id", "=", "puzzles.id")));
  });
}

/** One that has not been a daily puzzle. */
export function chooseForDay(view: View, rating: number): Promise<ClubPuzzle | undefined> {
  const used = view.db.selectFrom("daily_puzzles").select("puzzle_id").where("club_id", "=", view.clubId);
  return chooseNear(view, rating, (puzzle) => puzzle("puzzles.id", "not in", used));
}
