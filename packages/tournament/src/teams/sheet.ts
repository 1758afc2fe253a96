import type { Color, PlayerId, Result } from "../model.js";
import { gameScore, isUnfinished, pointsFor, toTenths } from "../scoring.js";
import type { Lineup, Match, MatchSide, TeamId, TeamScore, TeamTournament } from "./model.js";

/** One game of a match, by the colors of its pieces. Null is an empty seat. */
export interface MatchBoard {
  /** From 1. */
  readonly board: number;
  readonly white: PlayerId | null;
  readonly black: PlayerId | null;
  readonly whiteResult: Result;
  readonly blackResult: Result;
  /** The team that has the white pieces here. */
  readonly whiteTeam: TeamId;
}

/** How a match went for one team. `pending` until every board has a result. A match in which no game was played is a forfeit. */
export type MatchOutcome = "win" | "draw" | "loss" | "forfeit-win" | "forfeit-loss" | "unplayed-draw" | "pending";

/** One team's part in a match. Game points count as they come, and match points once it is over. */
export interface SheetSide extends TeamScore {
  readonly team: TeamId;
  /** As handed in, or else the top of the squad. */
  readonly lineup: Lineup;
  /** By board, with empty boards as forfeits. */
  readonly results: readonly Result[];
  readonly outcome: MatchOutcome;
}

/** A match as it stands. */
export interface MatchSheet {
  readonly white: SheetSide;
  readonly black: SheetSide;
  readonly boards: readonly MatchBoard[];
  readonly isFinished: boolean;
}

/** Empty boards are forfeited only once both line-ups are in, since a squad may still grow. */
function resultsOf({ results, lineup }: MatchSide, other: MatchSide): readonly Result[] {
  const theirs = other.lineup;
  if (!lineup || !theirs) return results;
  return results.map((result, index) => {
    if (!isUnfinished(result)) return result;
    if (lineup[index] === null) return "forfeit-loss";
    return theirs[index] === null ? "forfeit-win" : result;
  });
}

function outcomeOf(results: readonly Result[], own: number, other: number): MatchOutcome {
  if (results.some(isUnfinished)) return "pending";
  if (results.some((result) => gameScore(result) !== null)) return own > other ? "win" : own < other ? "loss" : "draw";
  if (own < other || results.every((result) => result === "forfeit-loss")) return "forfeit-loss";
  return own > other ? "forfeit-win" : "unplayed-draw";
}

function matchPointsFor(outcome: MatchOutcome, { matchPoints }: TeamTournament): number {
  if (outcome === "win" || outcome === "forfeit-win") return matchPoints.win;
  if (outcome === "draw" || outcome === "unplayed-draw") return matchPoints.draw;
  return outcome === "loss" ? matchPoints.loss : 0;
}

/** The White team's color on a board, from 0. */
export function colorOnBoard({ boardColors }: TeamTournament, match: Match, index: number): Color {
  const isReversed = match.reversedBoards?.includes(index + 1) ?? false;
  return (boardColors[index] === "white") === isReversed ? "black" : "white";
}

/** Gives the sheet of any match of this event. */
export function sheetReader(event: TeamTournament): (match: Match) => MatchSheet {
  const squads = new Map(event.teams.map((team) => [team.id, team.players]));
  function tenthsOf(results: readonly Result[]): number {
    return results.reduce((sum, result) => sum + toTenths(pointsFor(result, event.pointSystem)), 0);
  }
  function sideOf({ team, lineup }: MatchSide, results: readonly Result[], against: readonly Result[]): SheetSide {
    const tenths = tenthsOf(results);
    const outcome = outcomeOf(results, tenths, tenthsOf(against));
    return {
      team,
      lineup: lineup ?? results.map((_, index) => squads.get(team)?.[index] ?? null),
      results,
      outcome,
      matchPoints: matchPointsFor(outcome, event),
      gamePoints: tenths / 10,
    };
  }
  return (match) => {
    const [ours, theirs] = [resultsOf(match.white, match.black), resultsOf(match.black, match.white)];
    const [white, black] = [sideOf(match.white, ours, theirs), sideOf(match.black, theirs, ours)];
    const boards = ours.map((_, index): MatchBoard => {
      const [first, second] = colorOnBoard(event, match, index) === "white" ? [white, black] : [black, white];
      return {
        board: index + 1,
        white: first.lineup[index] ?? null,
        black: second.lineup[index] ?? null,
        whiteResult: first.results[index] ?? "pending",
        blackResult: second.results[index] ?? "pending",
        whiteTeam: first.team,
      };
    });
    return { white, black, boards, isFinished: white.outcome !== "pending" };
  };
}
