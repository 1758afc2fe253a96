import { isRoundRobin, parseTournament, type RoundPairing, type System, type Tournament } from "@rookery/tournament";
import type { Decision } from "./decision.js";
import { pairDutch } from "./dutch/pair.js";
import { PairingError } from "./error.js";
import { type Entrant, type Field, readField } from "./field.js";
import { readFixed } from "./fixed.js";
import { assertLegal, findFlags } from "./flags.js";
import { pairKeizer } from "./keizer/pair.js";
import { without } from "./lists.js";
import { pairMinCost } from "./min-cost/pair.js";
import { check, checkOptions } from "./options.js";
import { type Pairing, publish } from "./publish.js";
import { asRoundRobin } from "./round-robin/field.js";
import { cycleLength, cyclesOf, pairRoundRobin } from "./round-robin/pair.js";
import { waivable } from "./rules.js";
import type { Flag, PairingOptions } from "./types.js";
import { pairUscf } from "./uscf/pair.js";

type Pairer = (
  field: Field,
  players: readonly Entrant[],
  options: PairingOptions,
  fixed: readonly Decision[],
) => Decision[];

const PAIRERS: Readonly<Record<System, Pairer>> = {
  dutch: pairDutch,
  uscf: pairUscf,
  "min-cost": pairMinCost,
  "round-robin": pairRoundRobin,
  "double-round-robin": pairRoundRobin,
  keizer: pairKeizer,
};

function checkedField(tournament: Tournament, asked: System | undefined): Field {
  const { system: own } = parseTournament(tournament);
  const field = readField(tournament, asked ?? own);
  return isRoundRobin(field.system) ? asRoundRobin(field) : field;
}

function checkRoundsLeft(field: Field): void {
  const { round, entrants } = field;
  const { plannedRounds } = field.tournament;
  const inTable = isRoundRobin(field.system) && entrants.length > 1 ? cyclesOf(field) * cycleLength(field) : Infinity;
  if (round > inTable) {
    const message = `This round robin of ${entrants.length} players is complete after ${inTable} rounds.`;
    throw new PairingError("no-rounds-left", message, { round, rounds: inTable });
  }
  if (plannedRounds !== null && round > plannedRounds) {
    const message = `All ${plannedRounds} planned rounds are paired. Raise the number of rounds to pair another.`;
    throw new PairingError("no-rounds-left", message, { round, rounds: plannedRounds });
  }
}

/**
 * Pairs the next round. The same input always gives the same round. Unfinished games count as draws.
 * @throws PairingError `no-legal-pairing`, whose `details` say which rule blocks whom and what would help.
 * @throws PairingError `no-rounds-left`, `too-few-players`, `bad-fixed-board`, `bad-option`
 * @throws TournamentError if the event contradicts itself or has more than 9,999 players.
 */
export function pairRound(tournament: Tournament, options: PairingOptions = {}): Pairing {
  checkOptions(options);
  const field = checkedField(tournament, options.system);
  const { round, entrants } = field;
  checkRoundsLeft(field);
  if (entrants.length < 2) {
    const message = `A round needs two players, and round ${round} has ${entrants.length}.`;
    throw new PairingError("too-few-players", message, { round, players: entrants.length });
  }
  const fixed = readFixed(field, options.fixedBoards ?? [], options.fixedBye ?? null);
  const free = without(
    entrants,
    fixed.flatMap(({ higher, lower }) => [higher, lower]),
  );
  const made = free.length > 0 ? PAIRERS[field.system](field, free, options, fixed) : [];
  assertLegal(field, fixed, made, waivable(field, options.relax ?? []));
  return publish(field, fixed, made, options.explain ?? false);
}

/**
 * The rules that some boards, set by hand for the next round, would break. They need not cover every player.
 * @throws PairingError `bad-fixed-board` for a player who is unknown, away or placed twice; `bad-option`.
 */
export function checkPairing(tournament: Tournament, pairing: RoundPairing): Flag[] {
  const field = checkedField(tournament, undefined);
  check.that(
    Array.isArray(pairing?.boards),
    "boards",
    pairing,
    "in an object such as { boards: [{ white, black }], bye }",
  );
  return findFlags(field, readFixed(field, pairing.boards, pairing.bye ?? null));
}
