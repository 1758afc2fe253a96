import {
  type Advice,
  advanceSurvey,
  adviseMove,
  assessMove,
  type Evaluation,
  type GameMoves,
  type Judgment,
  judge,
  NEW_SURVEY,
  type Survey,
} from "@rookery/coach";
import { acceptsDraw, playLevel } from "@rookery/core/levels";
import type { Score } from "@rookery/core/search";
import { probeTablebase } from "@rookery/core/tablebase";
import { NotationError, type PgnGame, readPgn } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { Machine } from "../work/pool.js";
import { tablebaseFolder } from "./engine/endings.js";
import { freshEngine } from "./engine/thread-engine.js";

// These take and give JSON, so that they can also travel through a queue.

const GAMES_READ_AT_LEAST = 100;

export type EngineTurn = Parameters<typeof playLevel>[0] & { readonly moves: readonly string[] };

export function engineMove(turn: EngineTurn, machine: Machine): ReturnType<typeof playLevel> {
  return playLevel({ ...turn, tablebaseFolder: tablebaseFolder(machine) });
}

export function engineDraw(offer: Parameters<typeof acceptsDraw>[0], machine: Machine): boolean {
  return acceptsDraw({ ...offer, tablebaseFolder: tablebaseFolder(machine) });
}

export function probeEnding(fen: string, machine: Machine): ReturnType<typeof probeTablebase> {
  return probeTablebase({ fen, folder: tablebaseFolder(machine) });
}

interface Search {
  readonly fen?: string;
  readonly moves: readonly string[];
  readonly nodes: number;
  readonly search?: "mcts";
}

export function bestLines({ lines, ...search }: Search & { readonly lines: number }): BestLine[] {
  const found = freshEngine().search({ ...search, multiPv: lines });
  return found.lines.map(({ score, moves, depth }) => ({ score, moves, depth }));
}

/** Takes a review's pass over a game one slice further. */
export function surveySlice({ game, survey }: { game: GameMoves; survey: Survey | null }): Survey {
  return advanceSurvey(freshEngine(), game, survey ?? NEW_SURVEY);
}

export function judgeGame({ game, evaluations }: { game: GameMoves; evaluations: readonly Evaluation[] }): Judgment {
  return judge(game, evaluations);
}

/** Weighs the move `uci` in the game's last position, or else finds the best one. */
export function advise({ game, uci }: { game: GameMoves; uci: string | null }): Advice {
  return uci === null ? adviseMove(freshEngine(), game) : assessMove(freshEngine(), game, uci);
}

function readFile(bytes: Uint8Array, maxGames: number): ReturnType<typeof readPgn> {
  try {
    return readPgn(bytes, { maxGames });
  } catch (error) {
    throw error instanceof NotationError ? new ClubError("bad-notation", { problem: error.details }) : error;
  }
}

export function readUploadedGame({ base64, number }: { base64: string; number: number | null }): UploadedGame {
  const maxGames = Math.max(number ?? 0, GAMES_READ_AT_LEAST);
  const { games, refused, truncated } = readFile(Buffer.from(base64, "base64"), maxGames);
  const count = games.length + refused.length;
  const playable = games.find(({ moves }) => moves.length > 0);
  const chosen =
    number === null
      ? (playable ?? refused[0] ?? games[0])
      : [...games, ...refused].find((game) => game.number === number);
  if (!chosen) throw new ClubError("no-such-pgn-game", { count });
  if ("problem" in chosen) throw new ClubError("bad-notation", { problem: chosen.problem, place: chosen.place });
  return { pgn: chosen, count, more: truncated };
}

/** Its score is for the side to move, and its moves are in UCI. */
export interface BestLine {
  readonly score: Score;
  readonly moves: readonly string[];
  readonly depth: number;
}

export interface UploadedGame {
  readonly pgn: PgnGame;
  /** How many games the file has, as far as it was read, and whether there are more. */
  readonly count: number;
  readonly more: boolean;
}
