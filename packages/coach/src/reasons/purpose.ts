import { type Evaluation, matedIn } from "../evaluation.js";
import { rankOf } from "../tactics/diagram.js";
import { isCastling, type Step, stepsOf } from "../tactics/steps.js";
import { tacticOf } from "../tactics/tactic.js";
import { checkAnswer, defense, recapture } from "./defensive.js";
import { gainedQuality } from "./quiet.js";
import { type Reason, reasonOf } from "./reason.js";
import { tacticalReason } from "./tactical.js";

/** A pawn that falls later than this is not what a move is for. */
const PAWN_WIN_PLIES = 3;
/** After this, a piece that leaves its first rank is being moved about, more than developed. */
const LAST_OPENING_MOVE = 15;

/** The most valuable piece that the line's first move, if it is safe itself, newly puts in danger. */
function attack([first]: readonly Step[]): Reason | null {
  if (!first || first.after.isInDanger(first.mover)) return null;
  const { before, after, mover, san } = first;
  const target = after
    .targets(mover)
    .find((each) => each.piece !== "king" && after.isInDanger(each) && !before.isInDanger(each));
  return target ? reasonOf({ kind: "attack", piece: target.piece, square: target.square }, "played", san) : null;
}

/** A capture that costs nothing at once, though the line may give something back elsewhere. */
function freeCapture([first]: readonly Step[]): Reason | null {
  if (!first?.captured || first.after.isInDanger(first.mover) || first.before.isDefended(first.captured)) return null;
  return reasonOf({ kind: "hanging", piece: first.captured.piece, square: first.captured.square }, "played", first.san);
}

/** What a beginner is taught to do in the opening. The evaluation's terms move too little with one such move to tell. */
function openingHabit([first]: readonly Step[]): Reason | null {
  if (!first || first.captured) return null;
  const { color, from, mover, moveNumber, san } = first;
  if (isCastling(first)) return reasonOf({ kind: "castling" }, "played", san);
  const homeRank = color === "white" ? 1 : 8;
  const isMinor = mover.piece === "knight" || mover.piece === "bishop";
  const develops = isMinor && rankOf(from) === homeRank && moveNumber <= LAST_OPENING_MOVE;
  return develops ? reasonOf({ kind: "development", piece: mover.piece, square: from }, "played", san) : null;
}

/** What the first move of a sound line is for; null if there is nothing certain to say. */
export function purposeOf(fen: string, evaluation: Evaluation, previous: Step | undefined): Reason | null {
  if (Number.isFinite(matedIn(evaluation.score))) return null;
  const tactic = tacticOf(fen, evaluation, previous);
  if (tactic && (tactic.worth !== 1 || tactic.steps.length <= PAWN_WIN_PLIES)) return tacticalReason(tactic, "played");
  const line = stepsOf(fen, evaluation.line);
  const concrete = recapture(line, previous, "played") ?? defense(fen, line) ?? freeCapture(line) ?? attack(line);
  return concrete ?? checkAnswer(fen, line) ?? openingHabit(line) ?? gainedQuality(fen, line);
}
