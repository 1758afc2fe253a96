import {
  type Edition,
  gameScore,
  isRoundRobin,
  isUnfinished,
  type PlayerHistory,
  type PlayerId,
  playerHistories,
  type RoundRecord,
  type Tournament,
  toTenths,
} from "@rookery/tournament";

// Article numbers are those of FIDE C.07, March 2026.

/** A player's history, with the score that opponents' tie-breaks see. */
export interface Contestant extends PlayerHistory {
  /** The place in order of start number, from 0. */
  readonly index: number;
  /** 16.3 */
  readonly adjustedScore: number;
}

/** An event, made ready for tie-breaks. */
export interface Field {
  readonly tournament: Tournament;
  readonly edition: Edition;
  readonly isSwiss: boolean;
  /** Those who are ranked. */
  readonly contestants: ReadonlyMap<PlayerId, Contestant>;
  /** Those who left a round robin early. Their games are not in `tournament`. */
  readonly leavers: ReadonlySet<PlayerId>;
  /** The same event with its last round drawn (8.3). */
  readonly foreseen: () => Field;
}

export function isForfeit({ outcome }: RoundRecord): boolean {
  return outcome === "forfeit-win" || outcome === "forfeit-loss";
}

/** Finished at the board. */
export function isPlayed({ outcome }: RoundRecord): boolean {
  return gameScore(outcome) !== null;
}

/** 16.1.1. An unplayed draw is a half-point bye for each side. */
function isRequestedBye({ outcome }: RoundRecord): boolean {
  return outcome === "half-bye" || outcome === "zero-bye" || outcome === "absent" || outcome === "unplayed-draw";
}

/** A voluntary unplayed round (16.1.2). */
export function isVoluntary(record: RoundRecord): boolean {
  return record.outcome === "forfeit-loss" || isRequestedBye(record);
}

/** Whether a round counts as a game against its opponent. In a round robin a forfeit always does (15.2). */
export function countsAsGame(field: Field, record: RoundRecord, withForfeits: boolean): boolean {
  if (record.opponent === null || isUnfinished(record.outcome)) return false;
  return record.met || !field.isSwiss || (withForfeits && isForfeit(record));
}

/** Whether a round counts as a game at the board. Until 2026, a round robin's forfeits did (15.2). */
export function countsAsPlayed(field: Field, record: RoundRecord): boolean {
  return isPlayed(record) || (!field.isSwiss && field.edition === 2024 && isForfeit(record));
}

export function opponentOf(field: Field, { opponent }: RoundRecord): Contestant | undefined {
  return opponent === null ? undefined : field.contestants.get(opponent);
}

/** Requested byes with only voluntary unplayed rounds after them count as draws (16.2.5, 16.3.2). */
export function adjustedScore({ rounds, points }: PlayerHistory, draw: number): number {
  let tenths = toTenths(points);
  for (const record of rounds.slice(rounds.findLastIndex((each) => !isVoluntary(each)) + 1)) {
    if (isRequestedBye(record)) tenths += toTenths(draw - record.points);
  }
  return tenths / 10;
}

function withLastRoundDrawn(tournament: Tournament): Tournament {
  const rounds = tournament.rounds.map((round, index) => {
    if (index + 1 !== Math.max(tournament.plannedRounds ?? 0, tournament.rounds.length)) return round;
    const boards = round.boards.map((board) => ({ ...board, whiteResult: "draw", blackResult: "draw" }) as const);
    return { ...round, boards };
  });
  return { ...tournament, rounds };
}

export function prepareField(tournament: Tournament, edition: Edition, leavers: ReadonlySet<PlayerId>): Field {
  const isSwiss = !isRoundRobin(tournament.system);
  const contestants = new Map<PlayerId, Contestant>();
  for (const history of playerHistories(tournament)) {
    const { player, rounds, points, pairingScore } = history;
    if (leavers.has(player.id)) continue;
    const adjusted = isSwiss ? adjustedScore(history, tournament.pointSystem.draw) : points;
    contestants.set(player.id, {
      player,
      rounds,
      points,
      pairingScore,
      index: contestants.size,
      adjustedScore: adjusted,
    });
  }
  let foreseen: Field | undefined;
  return {
    tournament,
    edition,
    isSwiss,
    contestants,
    leavers,
    foreseen: () => {
      foreseen ??= prepareField(withLastRoundDrawn(tournament), edition, leavers);
      return foreseen;
    },
  };
}
