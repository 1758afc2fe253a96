import { type BracketTie, knockoutBracket, knockoutPlaces, knockoutRounds } from "@rookery/pairing";
import type { Standings } from "@rookery/tiebreak";
import type { View } from "../../transaction.js";
import { toKnockout } from "../model/cup.js";
import type { ClubEvent } from "../model/event.js";
import { matchesOf } from "../store/matches.js";
import { type Format, type NextStep, rankByPoints } from "./format.js";
import { planKnockout } from "./knockout-plan.js";

/** A director starts a cup and finishes it. All between follows from the results. */
async function nextStep(view: View, event: ClubEvent): Promise<NextStep> {
  const matches = await matchesOf(view, event.id);
  if (matches.length === 0) return { kind: "pair", round: 1, waitsFor: null };
  // A winner is stored together with the tie that it leads to, so only the end leaves none open.
  return { kind: "finish", waitsFor: matches.every(({ winner }) => winner !== null) ? null : "results" };
}

/** A cup: the loser of each tie is out. */
export const KNOCKOUT: Format = {
  pairsByResults: false,
  refusesLateEntry: "knockout",
  refusesByes: "knockout",
  pairsAbsentees: true,
  oddPlayerBye: "zero-bye",
  meetings: 1,
  roundsFor: knockoutRounds,
  leastField: () => undefined,
  toPair: (tournament) => ({ tournament }),
  nextStep,
  matches: { plan: planKnockout },
  bracket(snapshot): BracketTie[] {
    const cup = toKnockout(snapshot);
    const isUndrawn = snapshot.event.settings.drawn && snapshot.matches.length === 0;
    return cup && !isUndrawn ? knockoutBracket(cup) : [];
  },
  /** By how far each has come. A point is a round survived, so that prizes and series share only among equal places. */
  async rank(services, scope, tournament, snapshot): Promise<Standings> {
    const table = await rankByPoints(services, scope, tournament);
    const cup = toKnockout(snapshot);
    if (!cup) return table;
    const points = new Map<string | null, number>();
    for (const { winner, isThirdPlace } of knockoutBracket(cup))
      points.set(winner, (points.get(winner) ?? 0) + (isThirdPlace ? 0.5 : 1));
    const rowOf = new Map(table.rows.map((row) => [row.player.id, row]));
    const rows = knockoutPlaces(cup).flatMap(({ player, rank }) => {
      const row = rowOf.get(player);
      return row ? { ...row, rank, points: points.get(player) ?? 0, decidedBy: null } : [];
    });
    return { ...table, rows };
  },
};
