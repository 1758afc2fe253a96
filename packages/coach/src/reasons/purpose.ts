import { type Evaluation, matedIn } from "../evaluation.js";
import { type Step, stepsOf } from "../tactics/steps.js";
import { tacticOf } from "../tactics/tactic.js";
import { defense, recapture } from "./defensive.js";
import { gainedQuality } from "./quiet.js";
import type { Reason } from "./reason.js";
import { tacticalReason } from "./tactical.js";

/** A pawn that falls later than this is not what a move is for. */
const PAWN_WIN_PLIES = 3;

/** What the first move of a sound line is for; null if there is nothing certain to say. */
export function purposeOf(fen: string, evaluation: Evaluation, previous: Step | undefined): Reason | null {
  if (Number.isFinite(matedIn(evaluation.score))) return null;
  const tactic = tacticOf(fen, evaluation, previous);
  if (tactic && (tactic.worth !== 1 || tactic.steps.length <= PAWN_WIN_PLIES)) return tacticalReason(tactic, "played");
  const line = stepsOf(fen, evaluation.line);
  return recapture(line, previous, "played") ?? defense(fen, line) ?? gainedQuality(fen, line);
}
