import { type Edge, minimumWeightPerfectMatching } from "@rookery/blossom-matching";
import { at } from "../lists.js";
import { type Contender, mayMeet } from "./field.js";

export type Pair = readonly [Contender, Contender];

/** The pairing of least cost, of teams known to be pairable. `cost` is asked only for places u < v, and null forbids a pair. */
export function cheapestPairs(teams: readonly Contender[], cost: (u: number, v: number) => bigint | null): Pair[] {
  const edges: Edge<bigint>[] = [];
  for (let u = 0; u < teams.length; u++) {
    for (let v = u + 1; v < teams.length; v++) {
      const weight = mayMeet(at(teams, u), at(teams, v)) ? cost(u, v) : null;
      if (weight !== null) edges.push([u, v, weight]);
    }
  }
  const { mates } = minimumWeightPerfectMatching(edges, { vertexCount: teams.length });
  return mates.flatMap((v, u) => (u < v ? [[at(teams, u), at(teams, v)] as const] : []));
}
