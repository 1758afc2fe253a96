import type { Decision } from "../decision.js";
import type { Entrant, Field } from "../field.js";
import { impasse } from "../impasse.js";
import { at } from "../lists.js";
import { BREACH, breaches, canPair, gamesBetween, legalExcept, ruleNames, type Side, withBye } from "../rules.js";
import { Candidates, type PairCost } from "./candidates.js";

/**
 * When no round keeps every rule: the boards that break one. They are as few as possible, in a round whose scores are
 * as close as possible, and the other players can be paired legally around them.
 */
export function chooseExceptions(field: Field, players: readonly Entrant[], waived: number): Decision[] {
  if (canPair(players, legalExcept(field, 0))) return [];
  const sides = withBye(players);
  const broken = (u: number, v: number): number => breaches(field, sides[u] as Side, sides[v] as Side);
  let left = Candidates.of(sides.length, (u, v) => (broken(u, v) & ~waived) === 0);
  if (!left) throw impasse(field, players, waived);
  const bye = players.length;
  function breaking(breach: number): PairCost {
    return (u, v) => (broken(u, v) & breach ? 1 : 0);
  }
  const worstFirst: PairCost[] = [
    breaking(BREACH.rematch),
    (u, v) => (v === bye ? 0 : gamesBetween(field, at(players, u), at(players, v))),
    (u, v) => (v === bye ? at(players, u).pairingByes + Number(at(players, u).hadFreeWin) : 0),
    breaking(BREACH.colors),
    breaking(BREACH.softApart),
  ];
  for (const cost of worstFirst) left = left.minimize(cost);
  // The bye stands just below the lowest score.
  const scoreOf = (vertex: number): number => at(sides, vertex)?.score ?? at(players, players.length - 1).score - 1;
  left = left.minimize((u, v) => (scoreOf(u) - scoreOf(v)) ** 2);
  return left.mates.flatMap((v, u): Decision[] => {
    if (v < u || broken(u, v) === 0) return [];
    return [
      {
        higher: at(players, u),
        lower: at(sides, v),
        reason: () => ({ kind: "relaxed", rules: ruleNames(broken(u, v)) }),
      },
    ];
  });
}
