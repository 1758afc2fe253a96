import { type Evaluation, matedIn } from "../evaluation.js";
import { type Step, stepsOf } from "../tactics/steps.js";
import { tacticOf } from "../tactics/tactic.js";
import { defense, recapture } from "./defensive.js";
import { gainedQuality } from "./quiet.js";
import { type Reason, reasonOf } from "./reason.js";
import { tacticalReason } from "./tactical.js";

/** A pawn that falls later than this is not what a move is for. */
const PAWN_WIN_PLIES = 3;

/** The most valuable piece that the line's first move, if it is safe itself, newly puts in danger. */
function attack([first]: readonly Step[]): Reason | null {
  if (!first || first.after.isInDanger(first.mover)) return null;
  const { before, after, mover, san } = first;
  const target = after
    .targets(mover)
    .find((each) => each.piece !== "king" && after.isInDanger(each) && !before.isInDanger(each));
  return target ? reasonOf({ kind: "attack", piece: target.piece, square: target.square }, "played", san) : null;
}

/** What the first move of a sound line is for; null if there is nothing certain to say. */
export function purposeOf(fen: string, evaluation: Evaluation, previous: Step | undefined): Reason | null {
  if (Number.isFinite(matedIn(evaluation.score))) return null;
  const tactic = tacticOf(fen, evaluation, previous);
  if (tactic && (tactic.worth !== 1 || tactic.steps.length <= PAWN_WIN_PLIES)) return tacticalReason(tactic, "played");
  const line = stepsOf(fen, evaluation.line);
  return recapture(line, previous, "played") ?? defense(fen, line) ?? attack(line) ?? gainedQuality(fen, line);
}
