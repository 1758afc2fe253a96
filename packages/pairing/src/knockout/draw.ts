import { matchByCost } from "@rookery/blossom-matching";
import { createTournament, drawLots, type KeepApart, type PlayerId } from "@rookery/tournament";

/** Players who should not meet each other. */
type ApartGroup = Pick<KeepApart, "players" | "strength">;

function byLot(players: readonly PlayerId[], draw: string | number): readonly PlayerId[] {
  return drawLots(createTournament({ players: players.map((id) => ({ id })) }), draw).lots ?? [];
}

/**
 * In `pot` the first meets the last, the second the last but one, and so on. Gives the order with the fewest meetings
 * within a hard group, then within a soft one, and then with the most ties left as they were drawn.
 */
function separated(pot: readonly PlayerId[], groups: readonly ApartGroup[]): readonly PlayerId[] {
  const last = pot.length - 1;
  // Each cost is more than the next smaller one can add up to over the whole round.
  const costs = { hard: pot.length ** 2, soft: pot.length };
  const sets = groups.map(({ players, strength }) => ({ members: new Set(players), cost: costs[strength] }));
  const groupsAt = pot.map((player) => sets.filter(({ members }) => members.has(player)));
  function costOf(one: number, other: number): number {
    const shared = groupsAt[one]?.filter(({ members }) => members.has(pot[other] as PlayerId)) ?? [];
    return Math.max(0, ...shared.map(({ cost }) => cost)) + (one + other === last ? 0 : 1);
  }
  const matching = matchByCost(pot.length, costOf);
  const ties = matching.perfect ? [...matching.mates.entries()].filter(([one, other]) => one < other) : [];
  const lines = [...ties.map(([one]) => one), ...ties.map(([, other]) => other).reverse()];
  return lines.map((line) => pot[line] as PlayerId);
}

/** The players in the order that takes the place of their seeds. Those with a bye and those without are drawn apart. */
export function drawnOrder(
  players: readonly PlayerId[],
  byes: number,
  draw: string | number,
  groups: readonly ApartGroup[],
): PlayerId[] {
  const playing = byLot(players.slice(byes), draw);
  return [...byLot(players.slice(0, byes), draw), ...(groups.length > 0 ? separated(playing, groups) : playing)];
}
