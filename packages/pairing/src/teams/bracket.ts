import { matchByCost } from "@rookery/blossom-matching";
import { at, range, without } from "../lists.js";
import { cheapestPairs, type Pair } from "./cheapest.js";
import { type Contender, mayMeet } from "./field.js";
import type { SwissMatchReason } from "./types.js";

// The pairing of one bracket: criteria C8 to C10 of C.04.6, and then the smallest identifier.

export interface Bracket {
  /** Residents and upfloaters, by number. They are pairable. */
  readonly teams: readonly Contender[];
  /** The residents' score. */
  readonly score: number;
}

/** More than the pairs of any bracket, so that one breach of a criterion outweighs all of the next. */
const STEP = 512;

function breaches({ score }: Bracket, a: Contender, b: Contender): number {
  const isClash = a.wish !== null && a.wish.color === b.wish?.color;
  const isStrongClash = isClash && a.wish?.isStrong && b.wish?.isStrong;
  const floatsAgain = (a.score < score && b.isFloater) || (b.score < score && a.isFloater);
  return (isClash ? STEP * STEP : 0) + (isStrongClash ? STEP : 0) + (floatsAgain ? 1 : 0);
}

function totalBreaches(bracket: Bracket, pairs: readonly Pair[]): number {
  return pairs.reduce((sum, [a, b]) => sum + (mayMeet(a, b) ? breaches(bracket, a, b) : Infinity), 0);
}

/** Infinity if these teams cannot be paired. */
function leastBreaches(bracket: Bracket, teams: readonly Contender[]): number {
  const best = matchByCost(teams.length, (u, v) => totalBreaches(bracket, [[at(teams, u), at(teams, v)]]));
  return best.perfect ? best.cost : Infinity;
}

/** Top half against bottom half, which has the smallest identifier of all. */
function halves({ teams }: Bracket): Pair[] {
  return range(teams.length / 2).map((place) => [at(teams, place), at(teams, place + teams.length / 2)]);
}

/** Each pair has its smaller number first. */
export function pairBracket(bracket: Bracket): Pair[] {
  const plain = halves(bracket);
  if (totalBreaches(bracket, plain) === 0) return plain;
  const { teams } = bracket;
  const size = BigInt(teams.length);
  const bits = BigInt(teams.length.toString(2).length);
  // The identifier lists the pairs' first teams, and then their opponents. Each half is settled by a matching of its
  // own, which keeps the costs narrow.
  const topCosts = teams.map((_, u) => (1n << size) - (1n << (size - 1n - BigInt(u))));
  const costOf = (u: number, v: number): bigint => BigInt(breaches(bracket, at(teams, u), at(teams, v)));
  const tops = cheapestPairs(teams, (u, v) => (costOf(u, v) << (size + bits)) + at(topCosts, u)).map(([top]) => top);
  const places = teams.map((team) => tops.indexOf(team));
  const width = bits * BigInt(tops.length);
  return cheapestPairs(teams, (u, v) => {
    const place = at(places, u);
    if (place < 0 || at(places, v) >= 0) return null;
    return (costOf(u, v) << width) + (BigInt(v) << (bits * BigInt(tops.length - 1 - place)));
  });
}

/** What stood against the opponent that top half against bottom half would have given the first team of a pair. */
export function passedOverIn(bracket: Bracket, pairs: readonly Pair[], pair: Pair): SwissMatchReason["passedOver"] {
  const { teams } = bracket;
  const [team] = pair;
  const usual = at(teams, (teams.indexOf(team) + teams.length / 2) % teams.length);
  if (usual === pair[1]) return null;
  const both = { team: team.id, opponent: usual.id };
  if (!mayMeet(team, usual)) return { ...both, cause: team.met.has(usual.id) ? "rematch" : "kept-apart" };
  const actual = totalBreaches(bracket, pairs);
  const forced = breaches(bracket, team, usual) + leastBreaches(bracket, without(teams, [team, usual]));
  if (forced === Infinity) return { ...both, cause: "no-pairing" };
  if (Math.floor(forced / STEP) > Math.floor(actual / STEP)) return { ...both, cause: "colors" };
  return { ...both, cause: forced > actual ? "floaters" : "order" };
}
