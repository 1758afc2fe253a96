import { isRoundRobin, type KeepApart, parseTournament, type Tournament } from "@rookery/tournament";
import { type Field, readField } from "./field.js";
import { FutureRounds, openPairs, SMALL_FIELD } from "./future-rounds.js";
import { at } from "./lists.js";
import { cycleLength, cyclesOf } from "./round-robin/pair.js";
import { BREACH, canPair, legalExcept, withBye } from "./rules.js";
import type { RoundLimits } from "./types.js";

/** As many as a TRF can number. */
const ANY_NUMBER = 999;

/** How many more rounds there is room for, whichever are chosen (`certain`) and at best (`most`). */
interface Room {
  readonly certain: number;
  readonly most: number;
  /** Whether `most` was found by a search, as `min-cost` finds it. */
  readonly isExact: boolean;
}

/**
 * How many more rounds the Dutch color rule cannot block, if nobody is barred from more than `barred` of the `sides`.
 * Whoever must have White had Black last, so it never parts one of a round's Whites from one of its Blacks. Those two
 * halves can be matched while everyone may still meet half of the other one (Hall).
 */
function roomForColors(field: Field, sides: number, barred: number): number {
  if (!canPair(field.entrants, legalExcept(field, BREACH.softApart))) return 0;
  // Nobody must have a color before they have played twice.
  return Math.max(1, 3 - field.round, Math.floor(sides / 4) - barred + 1);
}

/** The room of everyone who has not withdrawn, if these groups held in every round. */
function roomWith(tournament: Tournament, groups: readonly KeepApart[]): Room {
  const keepApart = groups.map(({ players, strength }) => ({ players, strength }));
  const field = readField({ ...tournament, keepApart, requestedByes: [] }, tournament.system);
  const sides = withBye(field.entrants);
  const legal = legalExcept(field, BREACH.softApart | BREACH.colors);
  const choices = sides.reduce(
    (least, a) => Math.min(least, sides.filter((b) => a !== b && legal(a, b)).length),
    sides.length,
  );
  // Dirac: while everyone can still meet half of the field, a full pairing exists.
  const certain = Math.max(0, choices - sides.length / 2 + 1);
  const byColors = field.system === "dutch" ? roomForColors(field, sides.length, sides.length - 1 - choices) : Infinity;
  if (sides.length > SMALL_FIELD) return { certain: Math.min(certain, byColors), most: choices, isExact: false };
  const most = new FutureRounds().most(
    openPairs(sides.length, (u, v) => legal(at(sides, u), at(sides, v))),
    choices,
  );
  return { certain: Math.min(Math.max(certain, Math.min(most, 1)), byColors), most, isExact: true };
}

/** How many rounds the event can have in all with its system, its hard keep-apart groups and all who have not withdrawn. */
export function safeRounds(tournament: Tournament): RoundLimits {
  const { system, players, rounds, keepApart, plannedRounds } = parseTournament(tournament);
  const paired = rounds.length;
  const remaining = isRoundRobin(system) ? players : players.filter(({ withdrawn }) => !withdrawn);
  if (remaining.length < 2) return { safe: paired, most: paired };
  if (system === "keizer") return { safe: ANY_NUMBER, most: ANY_NUMBER };
  if (isRoundRobin(system)) {
    const field = readField(tournament, system);
    const inTable = cyclesOf(field) * cycleLength(field);
    return { safe: inTable, most: inTable };
  }
  const coming = keepApart.filter(({ strength, lastRound = Infinity }) => strength === "hard" && lastRound > paired);
  const lasting = coming.filter(
    ({ firstRound = 1, lastRound = Infinity }) => firstRound <= paired + 1 && lastRound >= (plannedRounds ?? Infinity),
  );
  const worst = roomWith(tournament, coming);
  if (lasting.length < coming.length) {
    return { safe: paired + worst.certain, most: paired + roomWith(tournament, lasting).most };
  }
  const looksAhead = system === "min-cost" && worst.isExact;
  return { safe: paired + (looksAhead ? worst.most : worst.certain), most: paired + worst.most };
}
