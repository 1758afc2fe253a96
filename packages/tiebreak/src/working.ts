import type { Outcome, PlayerId, RoundRecord } from "@rookery/tournament";
import type { Contestant, Field } from "./field.js";

/** What one round adds to a tie-break. */
export interface Term {
  readonly round: number;
  readonly outcome: Outcome;
  readonly opponent: PlayerId | null;
  /** The figure that the round brings, such as the opponent's score or rating. */
  readonly figure: number;
  /**
   * Where the figure is not simply the opponent's. `adjusted`: the opponent's unplayed rounds are revalued. `dummy`:
   * the round was not played, and the player's own score stands in. `capped`: the same, held down by article 16.4.
   * `unplayed`: the round was not played, and brings nothing.
   */
  readonly basis: "adjusted" | "dummy" | "capped" | "unplayed" | null;
  /** What the figure is multiplied by, in Sonneborn-Berger. */
  readonly factor: number | null;
  readonly value: number;
  /** Left out as a low or a high value, or as a voluntary unplayed round that goes first (16.5). */
  readonly cut: "low" | "high" | "voluntary" | null;
}

/** A tie-break's value for one player, and its arithmetic. */
export interface Working {
  /** Null where there is nothing to average. It ranks last. */
  readonly value: number | null;
  /** How the terms that are not cut give the value. `given` has no terms. */
  readonly method: "sum" | "mean" | "performance" | "given";
  readonly terms: readonly Term[];
}

export interface Modifiers {
  readonly lowCuts: number;
  readonly highCuts: number;
  readonly withForfeits: boolean;
  readonly foreseen: boolean;
  readonly reversed: boolean;
  /** Half points added to Koya's threshold. */
  readonly limit: number;
  /** The rating that unrated players count as. */
  readonly unrated: number | null;
  /** What the teams' SSSC divides Buchholz by, if not the usual. */
  readonly divisor: number | null;
}

export type Calculate = (contestant: Contestant) => Working;
/** Prepares a tie-break for a field, so that what many players share is worked out once. */
export type Calculator = (field: Field, modifiers: Modifiers) => Calculate;

export type OpenTerm = { -readonly [Key in keyof Term]: Term[Key] };

export function term(
  { round, outcome, opponent }: RoundRecord,
  figure: number,
  basis: Term["basis"] = null,
  factor: number | null = null,
): OpenTerm {
  const value = factor === null ? figure : Math.round(figure * factor * 100) / 100;
  return { round, outcome, opponent, figure, basis, factor, value, cut: null };
}

/** The first term not yet cut that comes before all others in an order. */
export function firstUncut(terms: readonly OpenTerm[], compare: (a: Term, b: Term) => number): OpenTerm | undefined {
  let first: OpenTerm | undefined;
  for (const each of terms) if (each.cut === null && (!first || compare(each, first) < 0)) first = each;
  return first;
}

/** 14.1.1: the lowest figure, and among equals the lowest contribution. */
export function bySignificance(a: Term, b: Term): number {
  return a.figure - b.figure || a.value - b.value;
}

/** Cuts low terms and then high ones (14.1 to 14.4). */
export function cutEnds(terms: OpenTerm[], lowCuts: number, highCuts: number): OpenTerm[] {
  for (let count = 0; count < lowCuts + highCuts; count++) {
    const isLow = count < lowCuts;
    const end = firstUncut(terms, isLow ? bySignificance : (a, b) => bySignificance(b, a));
    if (end) end.cut = isLow ? "low" : "high";
  }
  return terms;
}

/** A product of two numbers in tenths is whole in hundredths, so this sum is exact. */
function hundredths(terms: readonly Term[]): number {
  let total = 0;
  for (const each of terms) if (each.cut === null) total += Math.round(each.value * 100);
  return total;
}

export function sumOf(terms: readonly Term[]): Working {
  return { value: hundredths(terms) / 100, method: "sum", terms };
}

/** The mean, rounded half up to whole numbers or to hundredths. */
export function meanOf(terms: readonly Term[], decimals: 0 | 2): Working {
  const count = terms.filter((each) => each.cut === null).length;
  const rounded = Math.round(hundredths(terms) / (count * 10 ** (2 - decimals))) / 10 ** decimals;
  return { value: count === 0 ? null : rounded, method: "mean", terms };
}

export function given(value: number | null): Working {
  return { value, method: "given", terms: [] };
}

/** A tie-break's value for each player, worked out when first asked for. */
export function tabulate(field: Field, calculate: Calculate): (contestant: Contestant) => number | null {
  const values = new Array<number | null | undefined>(field.contestants.size).fill(undefined);
  return (contestant) => {
    if (values[contestant.index] === undefined) values[contestant.index] = calculate(contestant).value;
    return values[contestant.index] ?? null;
  };
}
