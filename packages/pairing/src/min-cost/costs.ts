import { toTenths } from "@rookery/tournament";
import { ABSOLUTE, clash } from "../colors.js";
import type { CostParts } from "../explanation.js";
import type { Entrant, Field } from "../field.js";
import { at } from "../lists.js";
import { BREACH, breaches, gamesBetween, type Side } from "../rules.js";
import type { Weights } from "../types.js";

/** The weights of `min-cost` unless others are given. */
export const DEFAULT_WEIGHTS: Weights = Object.freeze({
  score: 1,
  rematch: 20,
  rating: 0.05,
  // The least weight at which nobody had one color three times running, in the events that tooling/bench/src/pairing-colors.ts
  // simulates. From 0.3 on, better colors are paid for with wider gaps in score.
  color: 0.15,
  keepApart: 5,
  bye: 4,
});

/** Costs are whole numbers of this many to one unit of weight: six decimals, over 100 rating points. */
export const SCALE = 1e8;

export const PARTS = ["score", "rematch", "rating", "color", "keepApart", "bye"] as const;

/** How badly a player needs the due color. It rises as FIDE's order of preferences does, so the lesser one yields. */
function urgency({ strength, difference }: Entrant): number {
  return strength < ABSOLUTE ? strength : 4 + 4 * Math.max(1, Math.abs(difference));
}

/** The cost of every possible board among some players, in whole numbers. The bye can only be the last side. */
export class Costs {
  private readonly scaled: Weights;
  /** These five are by side. The bye's seat is -1. */
  private readonly seats: Int32Array;
  private readonly scores: Int32Array;
  private readonly ratings: Int32Array;
  private readonly dues: Int32Array;
  private readonly urgencies: Int32Array;
  /** -1 for a player who is not among the sides. */
  private readonly sideOfSeat: Int32Array;
  private readonly hasGroups: boolean;
  private readonly lowestScore: number;
  private readonly lowestRating: number;

  constructor(
    private readonly field: Field,
    private readonly sides: readonly Side[],
    weights: Weights,
  ) {
    const whole = (weight: number, per: number): number => (Math.round(weight * 1e6) * (SCALE / 1e6)) / per;
    this.scaled = {
      score: whole(weights.score, 10),
      rematch: whole(weights.rematch, 1),
      rating: whole(weights.rating, 100),
      color: whole(weights.color, 1),
      keepApart: whole(weights.keepApart, 1),
      bye: whole(weights.bye, 10),
    };
    // Unrated is not zero: such a player stands in the middle of the field.
    const known = field.entrants.flatMap((entrant) => entrant.rating ?? []).sort((a, b) => a - b);
    const median = known[(known.length - 1) >> 1] ?? 0;
    this.seats = Int32Array.from(sides, (side) => side?.seat ?? -1);
    this.scores = Int32Array.from(sides, (side) => side?.score ?? 0);
    this.ratings = Int32Array.from(sides, (side) => side?.rating ?? median);
    this.dues = Int32Array.from(sides, (side) => (side?.due === "white" ? 1 : 0));
    this.urgencies = Int32Array.from(sides, (side) => (side ? urgency(side) : 0));
    this.sideOfSeat = new Int32Array(field.tournament.players.length).fill(-1);
    sides.forEach((side, index) => {
      if (side) this.sideOfSeat[side.seat] = index;
    });
    this.hasGroups = field.tournament.keepApart.length > 0;
    this.lowestScore = field.entrants.at(-1)?.score ?? 0;
    this.lowestRating = known[0] ?? 0;
  }

  /**
   * The sum of `parts`; `Infinity` within a hard keep-apart group. It is called for every pair of the field, several
   * times over, so an ordinary board is priced from flat tables.
   */
  total(u: number, v: number): number {
    const { scaled, scores, ratings, urgencies, seats } = this;
    const first = seats[u] as number;
    const second = seats[v] as number;
    if (first < 0 || second < 0) return sumParts(this.parts(u, v));
    const { met, hardApart, softApart } = this.field;
    let cost = scaled.score * Math.abs((scores[u] as number) - (scores[v] as number));
    cost += scaled.rating * Math.abs((ratings[u] as number) - (ratings[v] as number));
    if (this.dues[u] === this.dues[v]) cost += scaled.color * Math.min(urgencies[u] as number, urgencies[v] as number);
    if (met.has(first, second)) {
      cost += scaled.rematch * gamesBetween(this.field, this.sides[u] as Entrant, this.sides[v] as Entrant);
    }
    if (!this.hasGroups) return cost;
    if (hardApart.has(first, second)) return Number.POSITIVE_INFINITY;
    return softApart.has(first, second) ? cost + scaled.keepApart : cost;
  }

  /** `total` from one player to every other from `first` on. The player is priced as a stranger to all, and then the exceptions are mended. */
  row(u: number, costs: Float64Array, first: number): void {
    const { scaled, scores, ratings, urgencies, dues, seats } = this;
    const { score, rating, color, keepApart } = scaled;
    const ownScore = at(scores, u);
    const ownRating = at(ratings, u);
    const ownDue = at(dues, u);
    const ownUrgency = at(urgencies, u);
    for (let v = first; v < costs.length; v++) {
      // Colors are as good as random, so a branch on them would be guessed wrong half of the time.
      const lead = (urgencies[v] as number) - ownUrgency;
      const yielding = (ownUrgency + (lead & (lead >> 31))) & (((dues[v] as number) ^ ownDue) - 1);
      costs[v] =
        score * Math.abs((scores[v] as number) - ownScore) +
        rating * Math.abs((ratings[v] as number) - ownRating) +
        color * yielding;
    }
    const { met, hardApart, softApart } = this.field;
    const { sideOfSeat } = this;
    const seat = at(seats, u);
    softApart.forEachOf(seat, (other) => {
      const v = sideOfSeat[other] as number;
      if (v >= 0) (costs[v] as number) += keepApart;
    });
    hardApart.forEachOf(seat, (other) => {
      const v = sideOfSeat[other] as number;
      if (v >= 0) costs[v] = Number.POSITIVE_INFINITY;
    });
    met.forEachOf(seat, (other) => {
      const v = sideOfSeat[other] as number;
      if (v >= 0) costs[v] = this.total(u, v);
    });
  }

  parts(u: number, v: number): CostParts {
    const { scaled, ratings, urgencies } = this;
    const a = at(this.sides, Math.min(u, v)) as Entrant;
    const b = at(this.sides, Math.max(u, v));
    if (b === null) {
      const lead = a.score - this.lowestScore + (a.hadFreeWin ? toTenths(this.field.tournament.pointSystem.win) : 0);
      const rating = scaled.rating * (at(ratings, Math.min(u, v)) - this.lowestRating);
      return { score: 0, rematch: 0, rating, color: 0, keepApart: 0, bye: scaled.bye * lead };
    }
    const breached = breaches(this.field, a, b);
    return {
      score: scaled.score * Math.abs(a.score - b.score),
      rematch: scaled.rematch * gamesBetween(this.field, a, b),
      rating: scaled.rating * Math.abs(at(ratings, u) - at(ratings, v)),
      color: clash(a, b) ? scaled.color * Math.min(at(urgencies, u), at(urgencies, v)) : 0,
      keepApart: breached & BREACH.softApart ? scaled.keepApart : 0,
      bye: 0,
    };
  }
}

function sumParts(parts: CostParts): number {
  return PARTS.reduce((sum, part) => sum + parts[part], 0);
}

export function mapParts(value: (part: keyof CostParts) => number): CostParts {
  return Object.fromEntries(PARTS.map((part) => [part, value(part)])) as Record<keyof CostParts, number>;
}
