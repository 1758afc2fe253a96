import {
  type Color,
  isRoundRobin,
  type KeepApart,
  type PlayerHistory,
  type PlayerId,
  playerHistories,
  playersToPair,
  type RoundRecord,
  type System,
  type Tournament,
  toTenths,
  virtualPoints,
} from "@rookery/tournament";
import { type Preference, preference } from "./colors.js";
import { keizerPairingScores } from "./keizer/scores.js";
import { at } from "./lists.js";
import { PairSet } from "./pair-set.js";

export type Float = "up" | "down" | null;

/** A player as the pairing sees them. Scores are in tenths. */
export interface Entrant extends Preference {
  readonly id: PlayerId;
  readonly name: string;
  /** The place in the start list, from 0. It indexes the field's pair sets. */
  readonly seat: number;
  /** From 1, counting only those who are in this round's pairing or were in an earlier one. */
  readonly pairingNumber: number;
  readonly rating: number | null;
  /** Virtual points included. */
  readonly score: number;
  readonly virtual: number;
  readonly records: readonly RoundRecord[];
  /** Of the games played, oldest first. */
  readonly colors: readonly Color[];
  /** Last round's, and the one before. */
  readonly floats: readonly [Float, Float];
  readonly pairingByes: number;
  /** Has had the points of a win without playing, other than by a pairing bye. */
  readonly hadFreeWin: boolean;
  readonly topscorer: boolean;
}

export interface Field {
  readonly tournament: Tournament;
  readonly system: System;
  readonly round: number;
  /** Those in this round, highest-ranked first. A round robin has everyone, in the order of the start list. */
  readonly entrants: readonly Entrant[];
  readonly met: PairSet;
  /** Those of `met` who have played twice or more. */
  readonly metAgain: PairSet;
  readonly hardApart: PairSet;
  readonly softApart: PairSet;
  /** The members of the largest keep-apart group that holds in this round. */
  readonly largestGroup: ReadonlySet<PlayerId>;
}

export function compareRanks(system: System, a: Entrant, b: Entrant): number {
  if (isRoundRobin(system)) return a.seat - b.seat;
  return b.score - a.score || (system === "uscf" ? (b.rating ?? 0) - (a.rating ?? 0) : 0) || a.seat - b.seat;
}

function keptApart(groups: readonly KeepApart[], seats: Map<PlayerId, number>, strength: "hard" | "soft"): PairSet {
  const pairs = new PairSet(seats.size);
  for (const group of groups.filter((each) => each.strength === strength)) {
    pairs.addAmong(group.players.map((id) => seats.get(id) as number));
  }
  return pairs;
}

/** Works out what the rules need to know about each player before the next round. */
export function readField(tournament: Tournament, system: System): Field {
  const round = tournament.rounds.length + 1;
  const histories = playerHistories(tournament);
  const seats = new Map(histories.map(({ player }, seat) => [player.id, seat]));
  const present = new Set(isRoundRobin(system) ? tournament.players : playersToPair(tournament));
  const { win, loss } = tournament.pointSystem;
  const keizer = system === "keizer" ? keizerPairingScores(tournament) : null;
  const virtual = [0, 1, 2].map((ago) => virtualPoints(tournament, round - ago));

  /** C.04.3, 1.4. */
  function floatOf({ player, rounds }: PlayerHistory, ago: number): Float {
    const record = rounds[round - 1 - ago];
    if (!record) return null;
    if (!record.met) return record.outcome === "pairing-bye" || record.points > loss ? "down" : null;
    const scoreThen = (id: PlayerId): number =>
      toTenths(at(at(histories, seats.get(id) as number).rounds, round - 1 - ago).pairingScoreBefore) +
      toTenths(at(virtual, ago).get(id) ?? 0);
    const lead = scoreThen(player.id) - scoreThen(record.opponent as PlayerId);
    return lead === 0 ? null : lead > 0 ? "down" : "up";
  }

  const [met, metAgain] = [new PairSet(seats.size), new PairSet(seats.size)];
  const entrants: Entrant[] = [];
  let pairingNumber = 0;
  histories.forEach((history, seat) => {
    const { player, rounds: records } = history;
    const pairingByes = records.filter((record) => record.outcome === "pairing-bye").length;
    if (present.has(player) || pairingByes > 0 || records.some((record) => record.opponent !== null)) pairingNumber++;
    if (!present.has(player)) return;
    const games = records.filter((record) => record.met);
    for (const game of games) {
      const other = seats.get(game.opponent as PlayerId) as number;
      if (other > seat) (met.has(seat, other) ? metAgain : met).add(seat, other);
    }
    const colors = games.map((game) => game.color as Color);
    const { difference, repeated, due, strength } = preference(colors, system);
    const extra = keizer ? 0 : toTenths(at(virtual, 0).get(player.id) ?? 0);
    const score = toTenths(keizer?.get(player.id) ?? history.pairingScore) + extra;
    entrants.push({
      id: player.id,
      name: player.name,
      seat,
      pairingNumber,
      rating: player.rating,
      score,
      virtual: extra,
      records,
      colors,
      difference,
      repeated,
      due,
      strength,
      floats: [floatOf(history, 1), floatOf(history, 2)],
      pairingByes,
      hadFreeWin: records.some((record) => !record.met && record.outcome !== "pairing-bye" && record.points >= win),
      topscorer: round === tournament.plannedRounds && 2 * (score - extra) > (round - 1) * toTenths(win),
    });
  });
  entrants.sort((a, b) => compareRanks(system, a, b));
  const groups = tournament.keepApart.filter(
    ({ firstRound = 1, lastRound = round }) => firstRound <= round && round <= lastRound,
  );
  const [hardApart, softApart] = [keptApart(groups, seats, "hard"), keptApart(groups, seats, "soft")];
  const largestGroup = new Set(groups.toSorted((a, b) => b.players.length - a.players.length)[0]?.players);
  return { tournament, system, round, entrants, met, metAgain, hardApart, softApart, largestGroup };
}
