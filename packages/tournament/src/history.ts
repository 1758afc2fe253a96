import { TournamentError } from "./error.js";
import type { ByeKind, Color, Player, PlayerId, Tournament } from "./model.js";
import { checkIsEvent, parseTournament } from "./schema.js";
import { gameScore, isUnfinished, type Outcome, pointsFor, toTenths } from "./scoring.js";

/** One round as one player had it. */
export interface RoundRecord {
  readonly round: number;
  readonly outcome: Outcome;
  /** Also set for a forfeit or an unplayed draw, as are `color` and `board`. */
  readonly opponent: PlayerId | null;
  readonly color: Color | null;
  readonly board: number | null;
  /** Counts as a meeting and for color: a game at the board, finished or not. */
  readonly met: boolean;
  readonly points: number;
  /** The score that this round was paired on, without virtual points. */
  readonly pairingScoreBefore: number;
}

/** One player's way through the event so far. */
export interface PlayerHistory {
  readonly player: Player;
  /** One record for every paired round. */
  readonly rounds: readonly RoundRecord[];
  /** The score in the standings, with adjustments. Unfinished games add nothing. */
  readonly points: number;
  /** The score for pairing the next round, without virtual points. Unfinished games are draws (C.04.2, 3.1). */
  readonly pairingScore: number;
}

/** Where everyone sat, by player and then round: a board's number for White, its negative for Black, or 0. */
interface Seating {
  readonly boards: Int32Array;
  readonly byes: ReadonlyMap<number, ByeKind>;
  /** Adjustments in tenths. Each player has one more place here than there are rounds, for round 0. */
  readonly adjustments: Int32Array;
}

function seatPlayers(tournament: Tournament): Seating {
  const { players, rounds, adjustments } = tournament;
  const indexes = new Map<PlayerId, number>();
  players.forEach((player, index) => {
    indexes.set(player.id, index);
  });
  if (indexes.size < players.length) parseTournament(tournament);
  const places = players.length * (rounds.length + 1);
  const seating = {
    boards: new Int32Array(places),
    byes: new Map<number, ByeKind>(),
    adjustments: new Int32Array(places),
  };

  function placeOf(player: PlayerId, round: number): number {
    const index = indexes.get(player);
    if (index !== undefined) return index * (rounds.length + 1) + round;
    const message = `Round ${round} names "${player}", who is not in the event.`;
    throw new TournamentError("unknown-player", message, { player, round });
  }
  function freePlace(player: PlayerId, round: number): number {
    const place = placeOf(player, round);
    if (seating.boards[place] === 0 && !seating.byes.has(place)) return place;
    throw new TournamentError("bad-tournament", `"${player}" appears twice in round ${round}.`, { player, round });
  }

  rounds.forEach(({ boards, byes }, past) => {
    boards.forEach(({ white, black }, index) => {
      seating.boards[freePlace(white, past + 1)] = index + 1;
      seating.boards[freePlace(black, past + 1)] = -index - 1;
    });
    for (const { player, kind } of byes) seating.byes.set(freePlace(player, past + 1), kind);
  });
  for (const { player, round, points } of adjustments) {
    if (round > rounds.length) continue;
    const place = placeOf(player, round);
    seating.adjustments[place] = (seating.adjustments[place] ?? 0) + toTenths(points);
  }
  return seating;
}

/** Every player's rounds and score, in order of start number. */
export function playerHistories(tournament: Tournament): PlayerHistory[] {
  checkIsEvent(tournament);
  const { pointSystem } = tournament;
  const seating = seatPlayers(tournament);
  // Made player by player, a history lies together in memory, which large fields gain much from.
  return tournament.players.map((player, index) => {
    const start = index * (tournament.rounds.length + 1);
    let tenths = seating.adjustments[start] ?? 0;
    let provisional = 0;
    const rounds = tournament.rounds.map(({ boards }, past): RoundRecord => {
      const round = past + 1;
      const seat = seating.boards[start + round] ?? 0;
      const game = seat === 0 ? undefined : boards[Math.abs(seat) - 1];
      const result = seat > 0 ? game?.whiteResult : game?.blackResult;
      const outcome = result ?? seating.byes.get(start + round) ?? "absent";
      const points = pointsFor(outcome, pointSystem);
      const pairingScoreBefore = (tenths + provisional) / 10;
      tenths += toTenths(points) + (seating.adjustments[start + round] ?? 0);
      if (isUnfinished(outcome)) provisional += toTenths(pointSystem.draw);
      return {
        round,
        outcome,
        opponent: (seat > 0 ? game?.black : game?.white) ?? null,
        color: game ? (seat > 0 ? "white" : "black") : null,
        board: game ? Math.abs(seat) : null,
        met: isUnfinished(outcome) || gameScore(outcome) !== null,
        points,
        pairingScoreBefore,
      };
    });
    // An unknown result or a missing value of the point system shows here, and the full check names it.
    if (Number.isNaN(tenths + provisional)) parseTournament(tournament);
    return { player, rounds, points: tenths / 10, pairingScore: (tenths + provisional) / 10 };
  });
}

/** Who takes part in the next round: everyone who has neither withdrawn nor asked for a bye in it. */
export function playersToPair(tournament: Tournament): Player[] {
  checkIsEvent(tournament);
  const round = tournament.rounds.length + 1;
  const excused = new Set(tournament.requestedByes.filter((bye) => bye.round === round).map((bye) => bye.player));
  return tournament.players.filter((player) => !player.withdrawn && !excused.has(player.id));
}
