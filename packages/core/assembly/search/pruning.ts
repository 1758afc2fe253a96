import { Move, NO_MOVE } from "../board/move";
import { winsAtLeast } from "./exchange";
import { Node } from "./node";
import {
  FUTILITY_BASE,
  FUTILITY_MARGIN,
  FUTILITY_MAX_DEPTH,
  HISTORY_PER_CENTIPAWN,
  HISTORY_PER_PLY,
  HISTORY_PRUNING_MARGIN,
  HISTORY_PRUNING_MAX_DEPTH,
  LATE_MOVE_BASE,
  NOISY_EXCHANGE_MARGIN,
  NULL_MOVE_DEPTH_DIVISOR,
  NULL_MOVE_MARGIN,
  NULL_MOVE_MAX_SURPLUS,
  NULL_MOVE_MIN_DEPTH,
  NULL_MOVE_REDUCTION,
  NULL_MOVE_RELIEF_PER_PLY,
  NULL_MOVE_SURPLUS_DIVISOR,
  NULL_MOVE_VERIFICATION_DEPTH,
  PLY,
  PROBCUT_MARGIN,
  PROBCUT_MIN_DEPTH,
  PROBCUT_REDUCTION,
  PROBCUT_RELIEF_IF_IMPROVING,
  QUIET_EXCHANGE_MARGIN,
  RAZORING_MARGIN,
  RAZORING_MAX_DEPTH,
  REVERSE_FUTILITY_MARGIN,
  REVERSE_FUTILITY_MAX_DEPTH,
  REVERSE_FUTILITY_MIN_MARGIN,
} from "./parameters";
import { Picker, startPicking } from "./picker";
import { isStopped } from "./progress";
import { quiesce } from "./quiescence";
import { baseReduction } from "./reductions";
import { isDecided, isProven, isWin, NO_SCORE } from "./score";
import { search, searchMoves } from "./search";
import { bestEstimate, descend, descendByPassing, tempered } from "./steps";
import { entryDepth, entryMove, entryScore, LOWER_BOUND, save } from "./table";
import { givesDirectCheck } from "./tactics";

/** While a null-move cutoff is being verified, nobody passes before this ply. */
let firstPlyToPass: i32 = 0;

/** A side that is still winning after giving up its turn need not be searched. */
function tryNullMove(node: Node, depth: i32, beta: i32, estimate: i32): i32 {
  if (depth < NULL_MOVE_MIN_DEPTH || estimate < beta) return NO_SCORE;
  if (node.evaluation < beta + NULL_MOVE_MARGIN - NULL_MOVE_RELIEF_PER_PLY * depth) return NO_SCORE;
  const mayBeZugzwang = !node.position.officers(node.position.turn);
  if (mayBeZugzwang || node.parent.move === NO_MOVE || node.ply < firstPlyToPass) return NO_SCORE;

  const surplus = min((estimate - beta) / NULL_MOVE_SURPLUS_DIVISOR, NULL_MOVE_MAX_SURPLUS);
  const reducedDepth = depth - NULL_MOVE_REDUCTION - depth / NULL_MOVE_DEPTH_DIVISOR - surplus;
  const score = -search(descendByPassing(node), -beta, 1 - beta, reducedDepth, false);
  if (score < beta) return NO_SCORE;
  if (depth >= NULL_MOVE_VERIFICATION_DEPTH && firstPlyToPass === 0) {
    firstPlyToPass = node.ply + (3 * reducedDepth) / 4 + 1;
    const verified = searchMoves(node, beta - 1, beta, max(reducedDepth, 1), false);
    firstPlyToPass = 0;
    if (verified < beta) return NO_SCORE;
  }
  return isWin(score) ? beta : score;
}

/** A capture that beats beta by a margin in a shallow search would very likely beat it in a deep one. */
function tryProbCut(node: Node, depth: i32, beta: i32, isCutNode: bool): i32 {
  const position = node.position;
  const raised = beta + PROBCUT_MARGIN - PROBCUT_RELIEF_IF_IMPROVING * i32(node.isImproving);
  if (depth < PROBCUT_MIN_DEPTH) return NO_SCORE;
  if (entryDepth(node.entry) > depth - PROBCUT_REDUCTION && entryScore(node.entry, node.ply) < raised) return NO_SCORE;

  const storedMove = entryMove(node.entry);
  const picker = startPicking(node, position.isNoisy(storedMove) ? storedMove : NO_MOVE, true);
  for (let move = picker.next(); move !== NO_MOVE && !picker.isPastGoodNoisy; move = picker.next()) {
    if (!winsAtLeast(position, move, raised - node.evaluation)) continue;
    const child = descend(node, move, false);
    if (-quiesce(child, -raised, 1 - raised) < raised) continue;
    const score = -search(child, -raised, 1 - raised, depth - PROBCUT_REDUCTION, !isCutNode);
    if (isStopped) break;
    if (score < raised) continue;
    save(
      position.key,
      node.ply,
      depth - PROBCUT_REDUCTION + 1,
      LOWER_BOUND,
      score,
      node.rawEvaluation,
      move,
      node.wasPv,
    );
    return isProven(score) ? score : score - (raised - beta);
  }
  return NO_SCORE;
}

/** A score that stands in for searching a null-window node that is not in check, or else `NO_SCORE`. */
export function pruneNode(node: Node, depth: i32, beta: i32, isCutNode: bool): i32 {
  if (isProven(beta)) return NO_SCORE;
  const estimate = bestEstimate(node);

  // Reverse futility: too far ahead to be caught in the plies that are left.
  const lead = max(REVERSE_FUTILITY_MARGIN * (depth - i32(node.isImproving)), REVERSE_FUTILITY_MIN_MARGIN);
  if (depth <= REVERSE_FUTILITY_MAX_DEPTH && !node.wasPv && estimate - lead >= beta) return tempered(estimate, beta);

  // Razoring: so far behind that only a capture could help.
  if (depth <= RAZORING_MAX_DEPTH && estimate + RAZORING_MARGIN * depth < beta && !isDecided(beta)) {
    const score = quiesce(node, beta - 1, beta);
    if (score < beta) return score;
  }

  const afterPassing = tryNullMove(node, depth, beta, estimate);
  return afterPassing === NO_SCORE ? tryProbCut(node, depth, beta, isCutNode) : afterPassing;
}

/** Whether a quiet move is too unlikely to matter. It may also tell the picker to drop those that follow. */
export function pruneQuiet(picker: Picker, move: Move, history: i32, moveNumber: i32, depth: i32, alpha: i32): bool {
  const node = picker.node;
  const likelyDepth = max(depth - baseReduction(depth, moveNumber) / PLY + history / HISTORY_PER_PLY, 0);
  const isLate = moveNumber > (LATE_MOVE_BASE + depth * depth) >> i32(!node.isImproving);
  const isFutile =
    !node.position.inCheck &&
    likelyDepth <= FUTILITY_MAX_DEPTH &&
    !isDecided(alpha) &&
    node.evaluation + FUTILITY_BASE + FUTILITY_MARGIN * likelyDepth <= alpha;
  const hasBadRecord = depth <= HISTORY_PRUNING_MAX_DEPTH && history < -HISTORY_PRUNING_MARGIN * depth;
  if ((isLate || isFutile || hasBadRecord) && !givesDirectCheck(node, move)) {
    if (move !== node.killer) picker.skipsQuiets = true;
    return true;
  }
  return !winsAtLeast(node.position, move, -QUIET_EXCHANGE_MARGIN * likelyDepth * likelyDepth);
}

export function pruneNoisy(picker: Picker, move: Move, history: i32, depth: i32): bool {
  const bearableLoss = NOISY_EXCHANGE_MARGIN * depth + history / HISTORY_PER_CENTIPAWN;
  return picker.isPastGoodNoisy && !winsAtLeast(picker.node.position, move, -bearableLoss);
}
