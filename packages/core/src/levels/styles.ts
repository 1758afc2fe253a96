import { checkInteger } from "../error.js";
import { DEFAULT_EVALUATOR } from "../search/request.js";
import type { Evaluator } from "../search/types.js";

/** A shallow search that overlooks moves, as in assembly/levels. */
export interface Glance {
  readonly plies: number;
  /** The percentage of ordinary moves, its own and the opponent's, that it fails to think of on a full board. */
  readonly blindness: number;
}

/** The engine's own search. */
export interface Calculation {
  readonly nodes: number;
  readonly eval: Evaluator;
}

/** How a level plays. Nothing in it depends on time. */
export interface Style {
  readonly effort: Glance | Calculation;
  /** Centipawns by which it may misjudge a position. */
  readonly noise: number;
  /** How far into a game it knows the book. */
  readonly bookPlies: number;
  /** Whether it takes care to mate once the opponent has no pieces left. */
  readonly knowsMates: boolean;
  readonly resigns: boolean;
  /** Whether it plays from tablebases. */
  readonly knowsEndings: boolean;
}

const FIRST_TO_KNOW_MATES = 3;
const FIRST_TO_RESIGN = 5;
const FIRST_TO_KNOW_ENDINGS = 11;

// The lab's `ladder` command measures these. Only the last two follow the engine's default evaluation,
// so a new net moves only the top of the ladder.
const LADDER: readonly Pick<Style, "effort" | "noise" | "bookPlies">[] = [
  { effort: { plies: 1, blindness: 92 }, noise: 180, bookPlies: 2 },
  { effort: { plies: 1, blindness: 76 }, noise: 135, bookPlies: 4 },
  { effort: { plies: 1, blindness: 64 }, noise: 100, bookPlies: 4 },
  { effort: { plies: 1, blindness: 48 }, noise: 70, bookPlies: 6 },
  { effort: { plies: 2, blindness: 31 }, noise: 45, bookPlies: 6 },
  { effort: { plies: 2, blindness: 16 }, noise: 35, bookPlies: 8 },
  { effort: { plies: 3, blindness: 9 }, noise: 25, bookPlies: 10 },
  { effort: { nodes: 1_200, eval: "classical" }, noise: 10, bookPlies: 12 },
  { effort: { nodes: 2_750, eval: "classical" }, noise: 0, bookPlies: 40 },
  { effort: { nodes: 9_000, eval: "classical" }, noise: 0, bookPlies: 40 },
  { effort: { nodes: 28_000, eval: "classical" }, noise: 0, bookPlies: 40 },
  { effort: { nodes: 24_000, eval: DEFAULT_EVALUATOR }, noise: 0, bookPlies: 40 },
  { effort: { nodes: 1_000_000, eval: DEFAULT_EVALUATOR }, noise: 0, bookPlies: 40 },
];

export const STYLES: readonly Style[] = LADDER.map((rung, index) => ({
  ...rung,
  knowsMates: index + 1 >= FIRST_TO_KNOW_MATES,
  resigns: index + 1 >= FIRST_TO_RESIGN,
  knowsEndings: index + 1 >= FIRST_TO_KNOW_ENDINGS,
}));

export function styleOf(level: number): Style {
  checkInteger("level", level ?? Number.NaN, 1, STYLES.length);
  return STYLES[level - 1] as Style;
}
