import { RatingError } from "./error.js";

/** One game as one player had it. */
export interface RatedGame {
  /** The opponent's rating. */
  readonly opponent: number;
  /** 1, 0.5 or 0. */
  readonly score: number;
}

/** Far beyond any real rating, and small enough that no formula overflows. */
const RATING_BOUND = 100_000;

/** A value for a message, so that 1 and "1" can be told apart. */
function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : value instanceof Date ? "a Date" : "an object";
}

/** `field` is the parameter or property as the types spell it. */
export function badInput(field: string, value: unknown, expected: string): RatingError {
  return new RatingError("bad-input", `Expected ${field} to be ${expected}, not ${shown(value)}.`, { field, value });
}

export function checkObject(field: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw badInput(field, value, "an object");
}

export function checkList(field: string, value: unknown): void {
  if (!Array.isArray(value)) throw badInput(field, value, "a list");
}

/** A misspelled option must not pass for the default. */
export function checkOptions(options: object, known: readonly string[]): void {
  checkObject("options", options);
  for (const field in options) {
    if (known.includes(field)) continue;
    throw new RatingError("bad-input", `There is no option "${field}". Use ${known.join(", ")}.`, { field });
  }
}

export function checkRange(field: string, value: number, least: number, most: number): void {
  if (typeof value === "number" && value >= least && value <= most) return;
  throw badInput(
    field,
    value,
    most === Infinity ? `a number of at least ${least}` : `a number from ${least} to ${most}`,
  );
}

export function checkRating(value: number, field = "rating"): void {
  checkRange(field, value, -RATING_BOUND, RATING_BOUND);
}

export function checkScore(value: number, field = "score"): void {
  if (value !== 1 && value !== 0.5 && value !== 0) throw badInput(field, value, "1, 0.5 or 0");
}

export function checkGames(games: readonly RatedGame[]): void {
  checkList("games", games);
  for (const game of games) {
    if (typeof game !== "object" || game === null) throw badInput("games", game, "a list of { opponent, score }");
    checkRating(game.opponent, "opponent");
    checkScore(game.score);
  }
}

export function sum<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}
