import { expectedHundredths, ratingDifference } from "./fide-tables.js";
import { check, checkGames, checkRating, type RatedGame, sum } from "./input.js";

const TIME_CONTROLS = ["standard", "rapid", "blitz"] as const;
/** Which of FIDE's three lists a game counts for. */
export type TimeControl = (typeof TIME_CONTROLS)[number];

/** What FIDE's K factor depends on. */
export interface FidePlayer {
  readonly rating: number;
  /** The highest rating ever published. Defaults to the present one. */
  readonly peak?: number;
  /** Rated games so far. Defaults to enough not to be new. */
  readonly games?: number;
  /** The age reached by the end of this calendar year. Defaults to adult. */
  readonly age?: number;
}

/** Which regulations `fideChange` follows. */
export interface FideOptions {
  /** `standard` by default. Rapid and blitz leave out games between players 600 points apart, if one is over 2600. */
  readonly timeControl?: TimeControl | undefined;
  /** The day on which the event began, as `2024-06-10`. By default today's regulations hold. */
  readonly date?: string | undefined;
}

/** What one rating period does to a rating. */
export interface FideChange {
  /** The K that was used, after the cap for many games. */
  readonly k: number;
  /** How many of the games were rated. */
  readonly games: number;
  readonly change: number;
  /** What the list shows: a half goes away from zero (8.3.4). */
  readonly roundedChange: number;
}

/** 40, 20 or 10 by B.02, 8.3.3. */
export function fideK(player: FidePlayer): number {
  check.object("player", player);
  const { rating, peak = rating, games = Infinity, age = Infinity } = player;
  checkRating(rating);
  checkRating(peak, "peak");
  check.number("games", games, 0, Infinity);
  check.number("age", age, 0, Infinity);
  if (Math.max(peak, rating) >= 2400) return 10;
  return games < 30 || (age <= 18 && rating < 2300) ? 40 : 20;
}

/** The days from which the regulations changed. */
const SINCE = {
  oneUpgradePerEvent: "2022-01-01",
  presentRegulations: "2024-03-01",
  mismatchesUnrated: "2024-12-01",
  realGapAtTheTop: "2025-10-01",
} as const;

/** Tells whether a change had been made by that day. */
function changesBy(date: string | undefined): (change: keyof typeof SINCE) => boolean {
  const isDay = typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date);
  check.that(date === undefined || isDay, "date", date, "a day such as 2024-06-10");
  return (change) => date === undefined || date >= SINCE[change];
}

/** The lowest rating on FIDE's list (7.1.4): 1400, or 1000 before March 2024. A player who falls below it is unrated. */
export function fideRatingFloor(options: Pick<FideOptions, "date"> = {}): number {
  check.keys("options", options, ["date"]);
  return changesBy(options.date)("presentRegulations") ? 1400 : 1000;
}

/**
 * The kind of a game in which each player has this many minutes for 60 moves, increments included: blitz up to 10,
 * and rapid below 60 (Laws of Chess, B.1 and A.1).
 */
export function fideTimeControl(minutes: number): TimeControl {
  check.number("minutes", minutes, 0, Infinity);
  if (minutes <= 10) return "blitz";
  return minutes < 60 ? "rapid" : "standard";
}

/** Rapid and blitz regulations, 7.3.1. */
function isMismatch(rating: number, opponent: number): boolean {
  return Math.abs(rating - opponent) >= 600 && Math.max(rating, opponent) > 2600;
}

/** The change of a FIDE rating over one rating period's games against rated opponents (B.02, 8.3). */
export function fideChange(
  rating: number,
  games: readonly RatedGame[],
  k: number,
  options: FideOptions = {},
): FideChange {
  checkRating(rating);
  check.number("k", k, 0, 1000);
  checkGames(games);
  check.keys("options", options, ["timeControl", "date"]);
  const { timeControl = "standard" } = options;
  check.that(TIME_CONTROLS.includes(timeControl), "timeControl", timeControl, "standard, rapid or blitz");
  const isStandard = timeControl === "standard";
  const has = changesBy(options.date);
  const rated = games.filter((game) => isStandard || !has("mismatchesUnrated") || !isMismatch(rating, game.opponent));
  const widestGap = isStandard && has("realGapAtTheTop") && rating >= 2650 ? Infinity : 400;
  const helpsOnce = isStandard && has("oneUpgradePerEvent") && !has("presentRegulations");
  const weakest = rated.reduce((at, game, index) => (game.opponent < (rated[at]?.opponent ?? 0) ? index : at), 0);
  const cappedK = k * rated.length > 700 ? Math.floor(700 / rated.length) : k;
  const surplus = sum([...rated.entries()], ([index, { opponent, score }]) => {
    const widestLead = helpsOnce && index !== weakest ? Infinity : widestGap;
    return 100 * score - expectedHundredths(Math.max(-widestGap, Math.min(widestLead, rating - opponent)));
  });
  // Adding zero turns -0 into 0.
  const change = (cappedK * surplus) / 100 + 0;
  return {
    k: cappedK,
    games: rated.length,
    change,
    roundedChange: Math.sign(change) * Math.round(Math.abs(change)) + 0,
  };
}

/** Before March 2024: no draws were added, and each half point above half earned 20. */
function formerFirstRating(games: readonly RatedGame[]): number {
  const mean = sum(games, (game) => game.opponent) / games.length;
  const score = sum(games, (game) => game.score);
  const halvesAbove = 2 * score - games.length;
  return Math.round(mean + (halvesAbove > 0 ? 20 * halvesAbove : ratingDifference(score, games.length)));
}

function presentFirstRating(games: readonly RatedGame[]): number {
  const all = [...games, { opponent: 1800, score: 0.5 }, { opponent: 1800, score: 0.5 }];
  const mean = sum(all, (game) => game.opponent) / all.length;
  const score = sum(all, (game) => game.score);
  return Math.min(Math.round(mean + ratingDifference(score, all.length)), 2200);
}

/**
 * An unrated player's first FIDE rating (7.1.4, 8.2), or null if none would be published: under five games, no score,
 * or under 1400. Leave out a first event in which the player scored nothing.
 */
export function fideFirstRating(games: readonly RatedGame[], options: Pick<FideOptions, "date"> = {}): number | null {
  checkGames(games);
  check.keys("options", options, ["date"]);
  const has = changesBy(options.date);
  if (games.length < 5 || games.every((game) => game.score === 0)) return null;
  const rating = has("presentRegulations") ? presentFirstRating(games) : formerFirstRating(games);
  return rating < fideRatingFloor(options) ? null : rating;
}
