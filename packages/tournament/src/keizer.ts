import { type PlayerHistory, playerHistories, type RoundRecord } from "./history.js";
import type { Player, PlayerId, Tournament } from "./model.js";
import { type Outcome, toTenths } from "./scoring.js";

/** What one round brings a player in a Keizer. */
export interface KeizerRound extends Pick<RoundRecord, "round" | "outcome" | "opponent"> {
  /** The opponent's value, or without an opponent the player's own. */
  readonly value: number;
  /** The part of that value which the outcome earns. */
  readonly share: number;
  /** Their product, to the nearest tenth. */
  readonly points: number;
}

/** One player's line in a Keizer's table. */
export interface KeizerScore {
  readonly player: Player;
  /** The number of players for the first place, down to 1 for the last. */
  readonly value: number;
  /** The player's own value, the points of every round, and any adjustments. */
  readonly score: number;
  readonly rounds: readonly KeizerRound[];
}

/** In hundredths. A full-point bye stands for playing for the club elsewhere. */
const SHARES: Readonly<Record<Outcome, number>> = {
  win: 100,
  "unrated-win": 100,
  "forfeit-win": 100,
  draw: 50,
  "unrated-draw": 50,
  "unplayed-draw": 50,
  loss: 0,
  "unrated-loss": 0,
  "forfeit-loss": 0,
  pending: 0,
  postponed: 0,
  "pairing-bye": 50,
  "half-bye": 50,
  "full-bye": 70,
  "zero-bye": 35,
  absent: 35,
};

/** Further absences earn nothing, so that staying away is no way up. */
const MOST_PAID_ABSENCES = 5;
const MOST_PASSES = 20;

type Values = ReadonlyMap<PlayerId, number>;

function scoreOf({ player, rounds: records }: PlayerHistory, values: Values, adjustment: number): KeizerScore {
  const own = values.get(player.id) ?? 0;
  let absences = 0;
  let tenths = toTenths(own) + adjustment;
  const rounds = records.map(({ round, outcome, opponent }) => {
    const isUnpaid = (outcome === "absent" || outcome === "zero-bye") && ++absences > MOST_PAID_ABSENCES;
    const share = isUnpaid ? 0 : SHARES[outcome];
    const value = opponent === null ? own : (values.get(opponent) ?? 0);
    const earned = Math.round((value * share) / 10);
    tenths += earned;
    return { round, outcome, opponent, value, share: share / 100, points: earned / 10 };
  });
  return { player, value: own, score: tenths / 10, rounds };
}

function valuesOf(order: readonly { readonly player: Player }[]): Values {
  return new Map(order.map(({ player }, index) => [player.id, order.length - index]));
}

function areSame(one: Values, other: Values | undefined): boolean {
  return [...one].every(([id, value]) => other?.get(id) === value);
}

/**
 * The table of a Keizer, best first, and by start number where scores are equal. A win earns the opponent's value, and
 * values come from the places, so all rounds are scored again, from the start order, until the order holds. Where two
 * orders lead to each other, their values are averaged. Unfinished games earn nothing yet.
 * @throws TournamentError if the event cannot be scored
 */
export function keizerScores(tournament: Tournament): KeizerScore[] {
  const histories = playerHistories(tournament);
  const adjustments = new Map<PlayerId, number>();
  for (const { player, round, points } of tournament.adjustments) {
    if (round <= tournament.rounds.length) adjustments.set(player, (adjustments.get(player) ?? 0) + toTenths(points));
  }
  const tableBy = (values: Values): KeizerScore[] =>
    histories
      .map((history) => scoreOf(history, values, adjustments.get(history.player.id) ?? 0))
      .sort((one, other) => other.score - one.score || one.player.startNumber - other.player.startNumber);

  let [values, earlier]: [Values, Values?] = [valuesOf(histories)];
  for (let pass = 1; ; pass++) {
    const table = tableBy(values);
    const next = valuesOf(table);
    if (areSame(next, values) || pass === MOST_PASSES) return table;
    if (areSame(next, earlier))
      return tableBy(new Map(table.map(({ player: { id }, value }) => [id, (value + (next.get(id) ?? 0)) / 2])));
    [values, earlier] = [next, values];
  }
}
