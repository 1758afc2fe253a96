import type { Color } from "@rookery/notation";
import type { Glicko2Rating } from "@rookery/rating";
import type { AttemptResult, PuzzleKind } from "./model.js";

/** A puzzle of the club's games, or a starter puzzle once somebody has been given it. Moves are in UCI, between spaces. */
export interface PuzzleRow extends Glicko2Rating {
  club_id: string;
  /** A hash of the position and the error, so that a puzzle which comes up in two games is one. */
  id: string;
  /** 1 for a puzzle of the starter set. */
  starter: 0 | 1;
  start_fen: string;
  error: string;
  solution: string;
  sequel: string;
}

/** Where a puzzle came up. */
interface SourceRow {
  club_id: string;
  game_id: string;
  /** How many plies of the game come before it. */
  plies: number;
  puzzle_id: string;
  /** The solver's side, if its player left the solution. */
  missed_by: Color | null;
}

/** An `Attempt` as it is stored, which explains the columns. */
export interface AttemptRow {
  club_id: string;
  id: string;
  player_id: string;
  puzzle_id: string;
  kind: PuzzleKind;
  day: string | null;
  rated: 0 | 1;
  moves: string;
  wrong_move: string | null;
  hinted_at: number | null;
  gave_up: 0 | 1;
  result: AttemptResult | null;
  rating_change: number | null;
  started_at: number;
  sequence: number;
}

/** A player who has had a result. Their rating and their puzzles' move each other, so they are stored and not replayed. */
interface SolverRow extends Glicko2Rating {
  club_id: string;
  player_id: string;
  streak: number;
  best_streak: number;
}

/** The finished games whose `sequence` is in this range have been mined. */
interface MinedRangeRow {
  club_id: string;
  oldest: number;
  newest: number;
}

/** A club has a row while its daily puzzle is on. */
interface DailyPlanRow {
  club_id: string;
  channel_id: string;
  /** On the club's clocks. */
  hour: number;
}

/** The key lets a day have only one. */
interface DailyPuzzleRow {
  club_id: string;
  /** In the club's zone, as 2027-03-05. */
  day: string;
  puzzle_id: string;
}

export interface PuzzleTables {
  puzzles: PuzzleRow;
  puzzle_sources: SourceRow;
  puzzle_attempts: AttemptRow;
  puzzle_solvers: SolverRow;
  mined_ranges: MinedRangeRow;
  daily_plans: DailyPlanRow;
  daily_puzzles: DailyPuzzleRow;
}
