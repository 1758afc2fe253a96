import { NO_MOVE } from "../board/move";
import { clamp } from "../math";
import { read, write } from "../memory";
import { Node } from "./node";
import {
  HINDSIGHT_MARGIN,
  HISTORY_PER_REDUCTION,
  MOST_SHORTFALL,
  MOST_SURPLUS,
  PLY,
  REDUCTION_AFTER_CUTOFFS,
  REDUCTION_AT_CUT_NODE,
  REDUCTION_BASE,
  REDUCTION_IF_BEST_IS_NOISY,
  REDUCTION_IF_FAILED_LOW,
  REDUCTION_IF_WORSENING,
  REDUCTION_PER_CENTIPAWN,
  REDUCTION_SLOPE,
  RELIEF_FOR_CHECK,
  RELIEF_FOR_KILLER,
  RELIEF_FOR_NOISY,
  RELIEF_ON_PV,
} from "./parameters";
import { NO_SCORE } from "./score";
import { entryMove, entryScore } from "./table";

/** By depth and move number, each up to 63. */
const REDUCTIONS: usize = memory.data(64 * 64 * 2, 64);

export function initializeReductions(): void {
  for (let depth = 1; depth < 64; depth++) {
    for (let moveNumber = 1; moveNumber < 64; moveNumber++) {
      const growth = Math.log(f64(depth)) * Math.log(f64(moveNumber));
      write<i16>(REDUCTIONS, depth * 64 + moveNumber, i16(REDUCTION_BASE + i32(f64(REDUCTION_SLOPE) * growth)));
    }
  }
}

export function baseReduction(depth: i32, moveNumber: i32): i32 {
  return read<i16>(REDUCTIONS, min(depth, 63) * 64 + min(moveNumber, 63));
}

/** By how many plies to reduce the move just played. The later and less promising it is, the more. */
export function lateMoveReduction(node: Node, history: i32, depth: i32, alpha: i32, isPv: bool, isCutNode: bool): i32 {
  const storedMove = entryMove(node.entry);
  let reduction = baseReduction(depth, node.moveNumber) - history / HISTORY_PER_REDUCTION;
  reduction += REDUCTION_AT_CUT_NODE * i32(isCutNode);
  reduction += REDUCTION_IF_WORSENING * i32(!node.isImproving);
  reduction += REDUCTION_IF_BEST_IS_NOISY * i32(storedMove !== NO_MOVE && node.position.isNoisy(storedMove));
  reduction += REDUCTION_AFTER_CUTOFFS * i32(node.child.cutoffs > 2);
  reduction -= RELIEF_ON_PV * (i32(isPv) + i32(node.wasPv));
  reduction -= RELIEF_FOR_CHECK * i32(node.child.position.inCheck);
  reduction -= RELIEF_FOR_NOISY * i32(!node.isMoveQuiet);
  reduction -= RELIEF_FOR_KILLER * i32(node.move === node.killer);
  const failedLow = node.wasPv && storedMove !== NO_MOVE && entryScore(node.entry, node.ply) <= alpha;
  reduction += REDUCTION_IF_FAILED_LOW * i32(failedLow);
  if (node.isMoveQuiet && !node.position.inCheck)
    reduction += REDUCTION_PER_CENTIPAWN * clamp(alpha - node.evaluation, -MOST_SURPLUS, MOST_SHORTFALL);
  return reduction / PLY;
}

/** The plies to give back or take away, now that the evaluation shows how the opponent's reduced move turned out. */
export function hindsight(node: Node, depth: i32): i32 {
  const parent = node.parent;
  if (parent.reduction === 0 || parent.evaluation === NO_SCORE) return 0;
  const ourGain = node.evaluation + parent.evaluation;
  if (parent.reduction >= 3 && ourGain < 0) return 1;
  return depth >= 2 && ourGain > HINDSIGHT_MARGIN ? -1 : 0;
}
