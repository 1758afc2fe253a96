import { matchByCost } from "@rookery/blossom-matching";
import { isRoundRobin } from "@rookery/tournament";
import { ABSOLUTE } from "./colors.js";
import type { Entrant, Field } from "./field.js";
import { at } from "./lists.js";
import type { Relaxation, Rule } from "./types.js";

/** A player, or null for the bye, which is matched like one more player. */
export type Side = Entrant | null;
export type Legality = (a: Side, b: Side) => boolean;

/** The rules as bits, so that a pair's breaches are one number. */
export const BREACH = { rematch: 1, hardApart: 2, colors: 4, "second-bye": 8, softApart: 16 } as const;

const NAMES: readonly (readonly [number, Rule])[] = [
  [BREACH.hardApart | BREACH.softApart, "keep-apart"],
  [BREACH.rematch, "rematch"],
  [BREACH.colors, "colors"],
  [BREACH["second-bye"], "second-bye"],
];

/** Every rule of a Swiss that this board or bye would break: C1 to C3 in FIDE's numbering. */
export function breaches(field: Field, a: Side, b: Side): number {
  // A Keizer runs for a season, in which games and byes come round again.
  const allowsRepeats = field.system === "keizer";
  if (a === null || b === null) {
    if (allowsRepeats) return 0;
    const taker = (a ?? b) as Entrant;
    return taker.pairingByes > 0 || (taker.hadFreeWin && field.system !== "min-cost") ? BREACH["second-bye"] : 0;
  }
  let found = !allowsRepeats && field.met.has(a.seat, b.seat) ? BREACH.rematch : 0;
  if (field.tournament.keepApart.length > 0) {
    if (field.hardApart.has(a.seat, b.seat)) found |= BREACH.hardApart;
    if (field.softApart.has(a.seat, b.seat)) found |= BREACH.softApart;
  }
  const sameAbsolute = a.strength === ABSOLUTE && b.strength === ABSOLUTE && a.due === b.due;
  return sameAbsolute && field.system === "dutch" && !a.topscorer && !b.topscorer ? found | BREACH.colors : found;
}

export function gamesBetween({ met, metAgain }: Field, a: Entrant, b: Entrant): number {
  if (!metAgain.has(a.seat, b.seat)) return Number(met.has(a.seat, b.seat));
  return a.records.filter((record) => record.met && record.opponent === b.id).length;
}

export function ruleNames(breached: number): Rule[] {
  return NAMES.filter(([bits]) => breached & bits).map(([, rule]) => rule);
}

/** The breaches that a system may commit, flagged, when it has to. */
export function waivable(field: Field, relax: readonly Relaxation[]): number {
  let always: number = BREACH.softApart;
  if (field.system === "min-cost") always |= BREACH.rematch | BREACH["second-bye"];
  if (isRoundRobin(field.system)) always |= BREACH["second-bye"];
  return relax.reduce((bits, rule) => bits | BREACH[rule], always);
}

export function legalExcept(field: Field, waived: number): Legality {
  return (a, b) => (breaches(field, a, b) & ~waived) === 0;
}

/** The players, and the bye after them if they are odd in number. */
export function withBye(players: readonly Entrant[]): Side[] {
  return players.length % 2 === 1 ? [...players, null] : [...players];
}

export function matchLegally(sides: readonly Side[], legal: Legality): ReturnType<typeof matchByCost> {
  return matchByCost(sides.length, (u, v) => (legal(at(sides, u), at(sides, v)) ? 0 : Number.POSITIVE_INFINITY));
}

export function canPair(players: readonly Entrant[], legal: Legality): boolean {
  return matchLegally(withBye(players), legal).perfect;
}
