import type { ByeKind, Color, Result, Tournament } from "../model.js";
import { isUnfinished, pointsFor, toTenths } from "../scoring.js";
import { gamesAsTournament } from "./individual.js";
import type { Match, MatchSide, Team, TeamId, TeamScore, TeamTournament } from "./model.js";
import { checkIsTeamEvent } from "./schema.js";
import { type MatchOutcome, sheetReader } from "./sheet.js";

/** One round as one team had it. */
export interface TeamRoundRecord extends TeamScore {
  readonly round: number;
  readonly outcome: MatchOutcome | ByeKind | "absent";
  /** Also set for a forfeit, as are `color` and `match`. */
  readonly opponent: TeamId | null;
  readonly color: Color | null;
  readonly match: number | null;
  /** Counts as a meeting and for color: a match with a game at the board, finished or not. */
  readonly met: boolean;
  /** The points on each board. A pairing bye wins them all, whatever game points it gives (C.07, article 12). */
  readonly boardPoints: readonly number[];
  /** The score that this round was paired on, without virtual points. */
  readonly pairingScoreBefore: TeamScore;
}

/** One team's way through the event so far. Its points are those of the standings, with adjustments. */
export interface TeamHistory extends TeamScore {
  readonly team: Team;
  /** One record for every paired round. */
  readonly rounds: readonly TeamRoundRecord[];
  /** The score for pairing the next round, in which unfinished games are draws. */
  readonly pairingScore: TeamScore;
}

type Entry = Omit<TeamRoundRecord, "round" | "pairingScoreBefore"> & { readonly provisional: TeamScore };

const NOTHING: TeamScore = { matchPoints: 0, gamePoints: 0 };

function plus(a: TeamScore, b: TeamScore): TeamScore {
  return {
    matchPoints: toTenths(a.matchPoints + b.matchPoints) / 10,
    gamePoints: toTenths(a.gamePoints + b.gamePoints) / 10,
  };
}

function byeEntry(event: TeamTournament, outcome: ByeKind | "absent"): Entry {
  const worth = outcome === "half-bye" ? "draw" : outcome === "full-bye" || outcome === "pairing-bye" ? "win" : null;
  const boardPoints = event.boardColors.map(() => (worth ? event.pointSystem[worth] : 0));
  const gamePoints = boardPoints.reduce((sum, points) => sum + toTenths(points), 0) / 10;
  const score =
    outcome === "pairing-bye" ? event.pairingBye : { matchPoints: worth ? event.matchPoints[worth] : 0, gamePoints };
  return { ...score, outcome, opponent: null, color: null, match: null, met: false, boardPoints, provisional: score };
}

function entriesByRound(event: TeamTournament): Map<TeamId, Entry>[] {
  const sheetOf = sheetReader(event);
  function withDraws(match: Match): Match {
    const sheet = sheetOf(match);
    const drawn = (color: Color): MatchSide => ({
      ...match[color],
      results: sheet[color].results.map((result): Result => (isUnfinished(result) ? "draw" : result)),
    });
    return { white: drawn("white"), black: drawn("black") };
  }
  return event.rounds.map(({ matches, byes }) => {
    const entries = new Map(byes.map(({ team, kind }) => [team, byeEntry(event, kind)]));
    matches.forEach((match, index) => {
      const sheet = sheetOf(match);
      const foreseen = sheet.isFinished ? sheet : sheetOf(withDraws(match));
      for (const color of ["white", "black"] as const) {
        const { team, outcome, matchPoints, gamePoints, results } = sheet[color];
        entries.set(team, {
          outcome,
          opponent: sheet[color === "white" ? "black" : "white"].team,
          color,
          match: index + 1,
          met: ["win", "draw", "loss", "pending"].includes(outcome),
          matchPoints,
          gamePoints,
          boardPoints: results.map((result) => pointsFor(result, event.pointSystem)),
          provisional: foreseen[color],
        });
      }
    });
    return entries;
  });
}

/** Every team's rounds and score, in order of number. */
export function teamHistories(event: TeamTournament): TeamHistory[] {
  checkIsTeamEvent(event);
  const entries = entriesByRound(event);
  const absent = byeEntry(event, "absent");
  return event.teams.map((team) => {
    const adjustments = event.adjustments.filter((adjustment) => adjustment.team === team.id);
    const adjusted = (round: number): TeamScore =>
      adjustments.filter((adjustment) => adjustment.round === round).reduce(plus, NOTHING);
    let score = adjusted(0);
    let pairingScore = score;
    const rounds = entries.map((byTeam, past): TeamRoundRecord => {
      const { provisional, ...entry } = byTeam.get(team.id) ?? absent;
      const record = { round: past + 1, ...entry, pairingScoreBefore: pairingScore };
      score = plus(plus(score, entry), adjusted(past + 1));
      pairingScore = plus(plus(pairingScore, provisional), adjusted(past + 1));
      return record;
    });
    return { team, rounds, ...score, pairingScore };
  });
}

/** Who takes part in the next round of a Swiss: every team that has neither withdrawn nor asked for a bye in it. */
export function teamsToPair(event: TeamTournament): Team[] {
  checkIsTeamEvent(event);
  const round = event.rounds.length + 1;
  const excused = new Set(event.requestedByes.filter((bye) => bye.round === round).map((bye) => bye.team));
  return event.teams.filter((team) => !team.withdrawn && !excused.has(team.id));
}

/**
 * The games of a team event as a `Tournament`, to rate them or to list a player's results. A win against an empty board
 * is a full-point bye there, and a team's bye gives its players nothing.
 */
export function individualEvent(event: TeamTournament): Tournament {
  checkIsTeamEvent(event);
  return gamesAsTournament(event);
}
