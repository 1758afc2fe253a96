import { matchByCost } from "@rookery/blossom-matching";
import type { Decision } from "../decision.js";
import type { Reason } from "../explanation.js";
import type { Entrant, Field } from "../field.js";
import { impasse } from "../impasse.js";
import { at, without } from "../lists.js";
import { BREACH, breaches, canPair, legalExcept, type Side, waivable } from "../rules.js";

/** Two who have met wait this many rounds to meet again, unless those present leave no other way. */
const ROUNDS_BETWEEN_MEETINGS = 3;

/** Wider gaps all cost the same, which keeps their costs below those of the next two. */
const WIDEST_GAP = 30;
/** For each round by which a rematch comes too soon. */
const EARLY_REMATCH_COST = 1e8;
const SOFT_APART_COST = 1e9;

/** The lowest in the table of those with the fewest byes, if the others can then be paired. */
function chooseBye(field: Field, players: readonly Entrant[]): Entrant | undefined {
  const legal = legalExcept(field, waivable(field, []));
  const inTurn = players.toReversed().sort((a, b) => a.pairingByes - b.pairingByes);
  return inTurn.find((each) => field.tournament.keepApart.length === 0 || canPair(without(players, [each]), legal));
}

/** Neighbors in the table are cheapest. A gap costs more near the top, so that the leaders are served first. */
function boardCosts(field: Field, players: readonly Entrant[]): (u: number, v: number) => number {
  const recent = players.map(({ records }) => records.slice(-ROUNDS_BETWEEN_MEETINGS).filter(({ met }) => met));
  return (u, v) => {
    const other = at(players, v);
    const breached = breaches(field, at(players, u), other);
    if (breached & BREACH.hardApart) return Number.POSITIVE_INFINITY;
    const last = at(recent, u).findLast(({ opponent }) => opponent === other.id);
    const roundsEarly = last ? last.round + ROUNDS_BETWEEN_MEETINGS + 1 - field.round : 0;
    const gap = Math.min(Math.abs(u - v), WIDEST_GAP) - 1;
    const forGap = gap * gap * (2 * players.length - Math.min(u, v));
    return forGap + roundsEarly * EARLY_REMATCH_COST + (breached & BREACH.softApart ? SOFT_APART_COST : 0);
  };
}

/** Those present meet down the table: first and second, third and fourth. */
export function pairKeizer(field: Field, present: readonly Entrant[]): Decision[] {
  const bye = present.length % 2 === 1 ? chooseBye(field, present) : undefined;
  const players = without(present, bye ? [bye] : []);
  const matching = matchByCost(players.length, boardCosts(field, players));
  if (!matching.perfect) throw impasse(field, present, waivable(field, []));

  const placeOf = (player: Entrant): number => field.entrants.indexOf(player) + 1;
  function decision(higher: Entrant, lower: Side): Decision {
    function reason(player: Entrant): Reason {
      const opponent = player === higher ? lower : higher;
      return { kind: "keizer", place: placeOf(player), opponentPlace: opponent && placeOf(opponent) };
    }
    return { higher, lower, reason };
  }
  const boards = matching.mates.flatMap((v, u) => (u < v ? decision(at(players, u), at(players, v)) : []));
  return bye ? [...boards, decision(bye, null)] : boards;
}
