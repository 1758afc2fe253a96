import { type Edge, maximumWeightMatching } from "@rookery/blossom-matching";
import { at, without } from "../lists.js";
import { cheapestPairs } from "./cheapest.js";
import { type Contender, isPairable, mayMeet } from "./field.js";
import type { UpfloatReason } from "./types.js";

// Who joins the top scoregroup from below: criteria C4 to C7 of C.04.6. Nobody ever moves down.

/** The teams still to be paired, which together are pairable. */
export interface Ladder {
  /** Those on the highest score. */
  readonly residents: readonly Contender[];
  /** All others, by rank. */
  readonly lower: readonly Contender[];
  /** The score just under the residents' in this round's table, whether or not anyone on it is left. */
  readonly nextScore: number | undefined;
}

function isLegal({ residents, lower }: Omit<Ladder, "nextScore">, set: readonly Contender[]): boolean {
  return isPairable([...residents, ...set]) && isPairable(without(lower, set));
}

/** C6: what is left of the next scoregroup needs no upfloater of its own, or only the one that an odd number forces. */
function sparesNextGroup({ lower, nextScore }: Ladder, set: readonly Contender[]): boolean {
  const left = without(lower, set);
  const next = {
    residents: left.filter(({ score }) => score === nextScore),
    lower: left.filter(({ score }) => score !== nextScore),
  };
  return next.residents.length % 2 === 0 ? isLegal(next, []) : next.lower.some((team) => isLegal(next, [team]));
}

/** The first set of this size in the order of the rules, if nothing could better it. It usually exists. */
function idealSet(ladder: Ladder, size: number): readonly Contender[] | undefined {
  const set = ladder.lower
    .filter((team) => ladder.residents.some((resident) => mayMeet(resident, team)))
    .sort((a, b) => b.score - a.score || Number(a.isFloater) - Number(b.isFloater))
    .slice(0, size);
  return set.length === size && isLegal(ladder, set) && sparesNextGroup(ladder, set) ? set : undefined;
}

/** Each criterion is a sum over the upfloaters, and has a field of bits of its own in their costs. C6 has one kept free. */
function costsOf({ residents, lower }: Ladder): { upfloatCosts: bigint[]; nextGroupCost: bigint } {
  const scores = [...new Set(lower.map(({ score }) => score))];
  const countBits = BigInt((residents.length + lower.length).toString(2).length);
  const floaterCost = 1n << (BigInt(lower.length) + countBits);
  const nextGroupCost = floaterCost << countBits;
  const scoreCost = (depth: number): bigint => nextGroupCost << (countBits * BigInt(depth + 1));
  const upfloatCosts = lower.map(
    ({ score, isFloater }, place) =>
      scoreCost(scores.length) +
      scoreCost(scores.indexOf(score)) +
      (isFloater ? floaterCost : 0n) +
      ((1n << BigInt(lower.length)) - (1n << BigInt(lower.length - 1 - place))),
  );
  return { upfloatCosts, nextGroupCost };
}

/** The best set for the residents alone. It ignores whether the others can be paired, and so needs few edges. */
function hopefulSet(ladder: Ladder): Contender[] {
  const { residents, lower } = ladder;
  const { upfloatCosts } = costsOf(ladder);
  // Seating one more resident outweighs any choice of upfloaters.
  const seated = upfloatCosts.reduce((sum, cost) => sum + cost, 1n);
  const teams = [...residents, ...lower];
  const edges = residents.flatMap((resident, u) =>
    teams.flatMap((team, v): Edge<bigint>[] => {
      if (v <= u || !mayMeet(resident, team)) return [];
      return [[u, v, v < residents.length ? 2n * seated : seated - at(upfloatCosts, v - residents.length)]];
    }),
  );
  const { mates } = maximumWeightMatching(edges, { vertexCount: teams.length });
  return lower.filter((_, place) => at(mates, residents.length + place) >= 0);
}

/** In a smallest set every upfloater meets a resident, so the cheapest pairing of everyone shows the set. */
function cheapestSet(ladder: Ladder, withNextGroup: boolean): Contender[] {
  const { residents, lower, nextScore } = ladder;
  const teams = [...residents, ...lower];
  const { upfloatCosts, nextGroupCost } = costsOf(ladder);
  const pairs = cheapestPairs(teams, (u, v) => {
    if (v < residents.length) return 0n;
    if (u < residents.length) return at(upfloatCosts, v - residents.length);
    return withNextGroup && at(teams, u).score === nextScore && at(teams, v).score !== nextScore ? nextGroupCost : 0n;
  });
  return pairs.flatMap(([a, b]) => (a.score === at(residents, 0).score && b.score !== a.score ? b : []));
}

/** Each way is exact where it gives an answer, and the quicker ones are tried first. */
export function chooseUpfloaters(ladder: Ladder): readonly Contender[] {
  const least = ladder.residents.length % 2;
  if (least === 0 && isLegal(ladder, [])) return [];
  // Past this point, an even group needs at least two.
  const ideal = idealSet(ladder, least || 2);
  if (ideal) return ideal;
  const hopeful = hopefulSet(ladder);
  if (isLegal(ladder, hopeful) && sparesNextGroup(ladder, hopeful)) return hopeful;
  // C6 is passed or failed. If even the set that comes closest fails, it tells no sets apart.
  const sparing = cheapestSet(ladder, true);
  return sparesNextGroup(ladder, sparing) ? sparing : cheapestSet(ladder, false);
}

export function explainUpfloater(ladder: Ladder, set: readonly Contender[], team: Contender): UpfloatReason {
  const { residents, lower } = ladder;
  const isOdd = residents.length % 2 === 1;
  const couldDoWithFewer = isOdd ? lower.some((one) => isPairable([...residents, one])) : isPairable(residents);
  const need = isOdd && set.length === 1 ? "odd" : couldDoWithFewer ? "rest" : "rematches";
  const other = without(lower.slice(0, lower.indexOf(team)), set)[0];
  if (!other) return { team: team.id, need, passedOver: null };
  const swapped = [...without(set, [team]), other];
  const isWorseBelow = (): boolean => sparesNextGroup(ladder, set) && !sparesNextGroup(ladder, swapped);
  const cause = !isLegal(ladder, swapped) ? "no-pairing" : isWorseBelow() ? "next-group" : "floated";
  return { team: team.id, need, passedOver: { team: other.id, cause } };
}
