import type { Color, ColorType } from "@rookery/tournament";
import { opposite } from "../colors.js";
import type { TeamColorRule } from "./types.js";

// The colors of the Team Swiss, FIDE C.04.6. A team's color is that of its first board.

export interface Wish {
  readonly color: Color;
  /** Only type B knows a mild wish, and so tells strong ones apart. */
  readonly isStrong: boolean;
}

interface Side {
  readonly number: number;
  readonly colors: readonly Color[];
  readonly wish: Wish | null;
}

/** Whites minus Blacks. */
function difference(colors: readonly Color[]): number {
  return colors.reduce((sum, color) => sum + (color === "white" ? 1 : -1), 0);
}

export function colorWish(colors: readonly Color[], type: ColorType, isLastRound: boolean): Wish | null {
  const last = colors.at(-1);
  if (type === "none" || !last) return null;
  const balance = difference(colors);
  const rarer = balance > 0 ? "black" : "white";
  const isStrong = type === "B";
  if (Math.abs(balance) >= 2) return { color: rarer, isStrong };
  if (last === colors.at(-2) && (balance === 0 || last !== rarer)) return { color: opposite(last), isStrong };
  if (type === "A" || (balance === 0 && isLastRound)) return null;
  return { color: balance === 0 ? opposite(last) : rarer, isStrong: false };
}

/** A team, the color that it gets, and the rule that gives it. */
export type ColorVerdict<Team> = readonly [team: Team, color: Color, rule: TeamColorRule];

/** `first` has the higher score, then the higher secondary score, then the smaller number. */
export function allocateColors<Team extends Side>(first: Team, second: Team, initial: Color): ColorVerdict<Team> {
  const [ours, theirs] = [first.wish, second.wish];
  if (first.colors.length + second.colors.length === 0) {
    return [first, first.number % 2 === 1 ? initial : opposite(initial), "lot"];
  }
  if (ours && !theirs) return [first, ours.color, "only-wish"];
  if (theirs && !ours) return [second, theirs.color, "only-wish"];
  if (ours && theirs && ours.color !== theirs.color) return [first, ours.color, "both-wishes"];
  if (ours && ours.isStrong !== theirs?.isStrong) return [ours.isStrong ? first : second, ours.color, "stronger-wish"];
  const gap = difference(first.colors) - difference(second.colors);
  if (gap !== 0) return [gap < 0 ? first : second, "white", "fewer-whites"];
  for (let back = 1; back <= Math.min(first.colors.length, second.colors.length); back++) {
    const had = first.colors.at(-back) as Color;
    if (had !== second.colors.at(-back)) return [had === "black" ? first : second, "white", "history"];
  }
  if (ours) return [first, ours.color, "first-team-wish"];
  const team = first.colors.length > 0 ? first : second;
  return [team, opposite(team.colors.at(-1) as Color), "alternation"];
}
