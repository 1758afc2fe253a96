import { explainPuzzle, type Reason, type Theme } from "@rookery/coach";
import { type Color, type GameRecord, type Move, replay, sanLine } from "@rookery/notation";
import { COLORS, sideAfter } from "../games/game.js";
import { requireGame } from "../games/store.js";
import { summarize } from "../games/view.js";
import type { View } from "../transaction.js";
import { mistakesOf } from "./mistakes.js";
import { type Attempt, fenAfter, isOver } from "./model.js";
import { standingOf } from "./ratings.js";

/** The game that a puzzle comes from. */
export interface PuzzleOrigin {
  /** Null for the engine, which played at `level`. */
  readonly white: string | null;
  readonly black: string | null;
  readonly level: number | null;
  readonly eventName: string | null;
  readonly moveNumber: number;
  /** Whether the member had the solver's side in it, and left the solution. */
  readonly isOwnMiss: boolean;
}

/** An attempt as its member may see it. Until it is over, nothing here gives the solution away. */
export interface PuzzleView extends Pick<Attempt, "id" | "kind" | "gaveUp" | "result" | "ratingChange"> {
  readonly side: Color;
  /** From the opponent's error on. */
  readonly position: GameRecord;
  /** How far the solution has come. A tap names it, so that a second one does nothing. */
  readonly plies: number;
  /** In SAN: the last try, if it was wrong. */
  readonly wrongMove: string | null;
  readonly hint: Pick<Move, "piece" | "from"> | null;
  /** Set once it is over. */
  readonly answer: {
    /** In numbered SAN. */
    readonly line: string;
    readonly themes: readonly Theme[];
    readonly reason: Reason | null;
    readonly rating: number;
  } | null;
  readonly origin: PuzzleOrigin | null;
  readonly solver: {
    readonly rating: number;
    readonly streak: number;
    readonly bestStreak: number;
    /** How many of their missed chances they have yet to solve. */
    readonly mistakes: number;
  };
}

/** Only a game that the member played, or else an event's, is ever named. */
async function originOf(view: View, { puzzle, playerId }: Attempt): Promise<PuzzleOrigin | null> {
  const sources = await view.db
    .selectFrom("puzzle_sources as source")
    .innerJoin("games", "games.id", "source.game_id")
    .select(["games.id", "games.kind", "games.white_id", "games.black_id", "source.plies", "source.missed_by"])
    .where("source.club_id", "=", view.clubId)
    .where("source.puzzle_id", "=", puzzle.id)
    .orderBy("games.sequence", "desc")
    .execute();
  const ownMiss = sources.find((each) => each.missed_by && each[`${sideAfter(each.plies)}_id`] === playerId);
  const source =
    ownMiss ??
    sources.find((each) => COLORS.some((side) => each[`${side}_id`] === playerId)) ??
    sources.find(({ kind }) => kind === "event");
  if (!source) return null;
  const { white, black, level, board } = await summarize(view, await requireGame(view, source.id));
  return {
    white: white?.name ?? null,
    black: black?.name ?? null,
    level,
    eventName: board?.eventName ?? null,
    moveNumber: 1 + Math.floor(source.plies / 2),
    isOwnMiss: source === ownMiss,
  };
}

function answerOf({ puzzle, moves }: Attempt): PuzzleView["answer"] {
  const line = sanLine(moves, fenAfter(puzzle));
  return { ...explainPuzzle({ ...puzzle, solution: moves }), line, rating: Math.round(puzzle.rating) };
}

export async function viewOfAttempt(view: View, attempt: Attempt): Promise<PuzzleView> {
  const { id, kind, gaveUp, result, ratingChange, playerId, puzzle, moves } = attempt;
  const position = replay([puzzle.error, ...moves], puzzle.startFen);
  const legal = (uci: string | null | undefined): Move | undefined =>
    position.legalMoves.find((move) => move.uci === uci);
  const hinted = attempt.hintedAt === moves.length ? legal(puzzle.solution[moves.length]) : undefined;
  const { rating, streak, bestStreak } = await standingOf(view, playerId);
  const mistakes = (await mistakesOf(view, playerId)).filter(({ isMended }) => !isMended).length;
  return {
    id,
    kind,
    gaveUp,
    result,
    ratingChange,
    side: position.history[0]?.color === "white" ? "black" : "white",
    position,
    plies: moves.length,
    wrongMove: legal(attempt.wrongMove)?.san ?? null,
    hint: hinted ? { piece: hinted.piece, from: hinted.from } : null,
    answer: isOver(attempt) ? answerOf(attempt) : null,
    // The solution could be looked up in a game that is named too soon.
    origin: isOver(attempt) || kind === "mistake" ? await originOf(view, attempt) : null,
    solver: { rating: Math.round(rating), streak, bestStreak, mistakes },
  };
}
