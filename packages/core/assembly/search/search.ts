import { MAX_PLY } from "../board/game";
import { Move, NO_MOVE } from "../board/move";
import { clamp } from "../math";
import { learnCorrection } from "./correction";
import { isRecapture, mayExtend, maySingleOut, searchWithout, singularExtension } from "./extensions";
import {
  historyBonus,
  noisyHistory,
  quietHistory,
  rewardContinuations,
  rewardEvaluationChange,
  rewardNoisy,
  rewardQuiet,
} from "./history";
import { Node } from "./node";
import {
  CLEAR_CUTOFF_MARGIN,
  DEEPER_RESEARCH_MARGIN,
  EARLY_MOVES,
  SHALLOWER_RESEARCH_MARGIN,
  SINGULAR_MARGIN,
  TABLE_CUTOFF_MAX_CLOCK,
  UNKNOWN_NODE_MIN_DEPTH,
} from "./parameters";
import { Picker, startPicking } from "./picker";
import { isStopped, nodes } from "./progress";
import { pruneNode, pruneNoisy, pruneQuiet } from "./pruning";
import { quiesce } from "./quiescence";
import { hindsight, lateMoveReduction } from "./reductions";
import { addEffort, bannedCount, isBanned, rootFavorite } from "./root";
import { DRAW, INFINITE, isLoss, isProven, MATE, NO_SCORE } from "./score";
import { descend, evaluateNode, isDrawn } from "./steps";
import {
  Bound,
  EXACT,
  entryDepth,
  entryMove,
  entryScore,
  entryWasPv,
  LOWER_BOUND,
  NO_BOUND,
  NO_ENTRY,
  probe,
  save,
  settles,
  UPPER_BOUND,
} from "./table";
import { tablebaseScore } from "./tablebase";
import { findThreats } from "./tactics";

// Principal variation search. A node is on the PV if its window is wider than one. A cut node is one that is expected
// to fail high. Scores are fail-soft: they may lie outside the window.

export let rootDepth: i32 = 0;
/** The score of the root's best line, which stays good when the search is stopped. */
export let rootScore: i32 = 0;

export function searchRootNode(root: Node, alpha: i32, beta: i32, depth: i32): i32 {
  rootDepth = depth;
  root.pvLength = 0;
  root.entry = probe(root.position.key);
  root.wasPv = true;
  prepare(root);
  return searchMoves(root, alpha, beta, depth, false);
}

/** Looks for every reason not to search the node's moves, and searches them if there is none. */
export function search(node: Node, floor: i32, ceiling: i32, plies: i32, isCutNode: bool): i32 {
  if (plies <= 0) return quiesce(node, floor, ceiling);
  const position = node.position;
  const isPv = ceiling - floor > 1;
  let depth = min(plies, MAX_PLY);
  node.pvLength = 0;
  if (isStopped || isDrawn(node) || node.ply >= MAX_PLY) return DRAW;

  // Mate distance: nothing here can beat a mate that was found nearer the root.
  const alpha = max(floor, node.ply - MATE);
  const beta = min(ceiling, MATE - node.ply - 1);
  if (alpha >= beta) return alpha;

  const entry = probe(position.key);
  const storedScore = entryScore(entry, node.ply);
  const isStoredEnough = entryDepth(entry) >= depth && settles(entry, storedScore, beta);
  if (!isPv && isStoredEnough && i32(position.halfmoveClock) < TABLE_CUTOFF_MAX_CLOCK) {
    // The opponent tried its move early, and the table already refutes it.
    if (storedScore >= beta && node.parent.isMoveQuiet && node.parent.moveNumber <= EARLY_MOVES)
      rewardContinuations(node.parent, node.parent.arrival, -historyBonus(depth + 1));
    return storedScore;
  }
  node.entry = entry;
  node.wasPv = isPv || entryWasPv(entry);

  const solved = tablebaseScore(node);
  if (solved !== NO_SCORE) {
    save(position.key, node.ply, min(depth + 6, MAX_PLY), EXACT, solved, NO_SCORE, NO_MOVE, node.wasPv);
    return solved;
  }

  prepare(node);
  if (!position.inCheck) {
    if (entry === NO_ENTRY)
      save(position.key, node.ply, 0, NO_BOUND, NO_SCORE, node.rawEvaluation, NO_MOVE, node.wasPv);
    rewardEvaluationChange(node);
    depth += hindsight(node, depth);
    const shortcut = isPv ? NO_SCORE : pruneNode(node, depth, beta, isCutNode);
    if (shortcut !== NO_SCORE) return shortcut;
    if (node.evaluation >= beta) node.isImproving = true;
  }

  // Internal iterative reduction: a node with no stored move never mattered before, and a shallower search finds it one.
  if ((isPv || isCutNode) && depth >= UNKNOWN_NODE_MIN_DEPTH && entryMove(entry) === NO_MOVE) depth--;
  return searchMoves(node, alpha, beta, depth, isCutNode);
}

function prepare(node: Node): void {
  evaluateNode(node);
  const lastTurn = node.ancestor(2).evaluation;
  node.isImproving = node.evaluation > (lastTurn === NO_SCORE ? node.ancestor(4).evaluation : lastTurn);
  node.doubleExtensions = node.parent.doubleExtensions;
  node.child.killer = NO_MOVE;
  node.child.child.cutoffs = 0;
}

export function searchMoves(node: Node, floor: i32, beta: i32, depth: i32, isCutNode: bool): i32 {
  const position = node.position;
  const isRoot = node.ply === 0;
  const isPv = beta - floor > 1;
  const mayPrune = !isRoot && position.officers(position.turn) !== 0;
  const firstMove = isRoot && rootFavorite !== NO_MOVE ? rootFavorite : entryMove(node.entry);
  const picker = startPicking(node, firstMove, false);
  findThreats(node);

  let alpha = floor;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let moveNumber = 0;
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (move === node.excluded || (isRoot && isBanned(move))) continue;
    moveNumber++;
    const isQuiet = !position.isNoisy(move);
    const history = isQuiet ? quietHistory(node, move) : noisyHistory(node, move);
    if (mayPrune && !isLoss(best)) {
      if (
        isQuiet ? pruneQuiet(picker, move, history, moveNumber, depth, alpha) : pruneNoisy(picker, move, history, depth)
      )
        continue;
    }

    let childDepth = depth - 1;
    if (move === firstMove && maySingleOut(node, depth)) {
      const threshold = entryScore(node.entry, node.ply) - (SINGULAR_MARGIN * depth) / 16;
      const runnerUp = searchWithout(node, move, threshold, childDepth / 2, isCutNode);
      // Multi-cut: even without its best move, this node fails high.
      if (runnerUp >= threshold && runnerUp >= beta && !isProven(runnerUp)) return runnerUp;
      childDepth += singularExtension(node, threshold - runnerUp, isQuiet, beta, isPv, isCutNode);
    } else if (moveNumber === 1 && mayExtend(node)) {
      // The check extension is given to the likeliest escape alone.
      childDepth += i32(position.inCheck || (isPv && move === firstMove && isRecapture(node, move)));
    }
    node.moveNumber = moveNumber;
    node.doubleExtensions = node.parent.doubleExtensions + i32(childDepth > depth);

    const nodesBefore = nodes;
    const child = descend(node, move, isQuiet);
    let score = alpha + 1;
    if (depth >= 2 && moveNumber > 1 + i32(isRoot)) {
      const reduction = lateMoveReduction(node, history, depth, alpha, isPv, isCutNode);
      score = searchReduced(node, alpha, best, childDepth, reduction, isCutNode);
    } else if (!isPv || moveNumber > 1) score = -search(child, -alpha - 1, -alpha, childDepth, !isCutNode);
    if (isPv && score > alpha) score = -search(child, -beta, -alpha, childDepth, false);
    if (isStopped) return DRAW;
    if (isRoot) addEffort(move, nodes - nodesBefore);

    best = max(best, score);
    if (score <= alpha) {
      picker.noteTried(move);
      continue;
    }
    bestMove = move;
    alpha = score;
    if (isPv) node.extendPv(move);
    if (isRoot) rootScore = score;
    if (score >= beta) break;
  }

  if (moveNumber === 0) {
    if (node.excluded !== NO_MOVE) return floor;
    return position.inCheck ? node.ply - MATE : DRAW;
  }
  if (best >= beta) learnFromCutoff(picker, bestMove, depth + i32(best > beta + CLEAR_CUTOFF_MARGIN));
  else if (bestMove === NO_MOVE && node.parent.isMoveQuiet)
    rewardQuiet(node.parent, node.parent.move, historyBonus(depth) / 2);

  const isWholeNode = node.excluded === NO_MOVE && !(isRoot && bannedCount > 0);
  if (isWholeNode)
    remember(node, depth, best >= beta ? LOWER_BOUND : bestMove === NO_MOVE ? UPPER_BOUND : EXACT, best, bestMove);
  return best;
}

/** Tries the move just played at less depth, and again in full only if it beats alpha. */
function searchReduced(node: Node, alpha: i32, best: i32, depth: i32, reduction: i32, isCutNode: bool): i32 {
  const reducedDepth = clamp(depth - reduction, 1, depth + 1);
  node.reduction = max(depth - reducedDepth, 0);
  const score = -search(node.child, -alpha - 1, -alpha, reducedDepth, true);
  node.reduction = 0;
  if (score <= alpha || reducedDepth >= depth) return score;

  const isFarBetter = score > best + DEEPER_RESEARCH_MARGIN + 2 * depth;
  const fullDepth = depth + i32(isFarBetter) - i32(score < best + SHALLOWER_RESEARCH_MARGIN);
  const verdict = fullDepth > reducedDepth ? -search(node.child, -alpha - 1, -alpha, fullDepth, !isCutNode) : score;
  if (node.isMoveQuiet)
    rewardContinuations(node, node.arrival, verdict > alpha ? historyBonus(depth) : -historyBonus(depth) / 2);
  return verdict;
}

function learnFromCutoff(picker: Picker, bestMove: Move, depth: i32): void {
  const node = picker.node;
  const bonus = historyBonus(depth);
  const isQuiet = !node.position.isNoisy(bestMove);
  node.cutoffs++;
  if (isQuiet) {
    node.killer = bestMove;
    rewardQuiet(node, bestMove, bonus);
  } else rewardNoisy(node, bestMove, bonus);
  for (let index = 0; index < picker.triedCount; index++) {
    const move = picker.tried(index);
    if (node.position.isNoisy(move)) rewardNoisy(node, move, -bonus);
    else if (isQuiet) rewardQuiet(node, move, -bonus);
  }
}

function remember(node: Node, depth: i32, bound: Bound, score: i32, bestMove: Move): void {
  const position = node.position;
  save(position.key, node.ply, depth, bound, score, node.rawEvaluation, bestMove, node.wasPv);
  const isPositional = !position.inCheck && (bestMove === NO_MOVE || !position.isNoisy(bestMove));
  const contradictsEvaluation = (bound & (score > node.evaluation ? LOWER_BOUND : UPPER_BOUND)) !== 0;
  if (isPositional && contradictsEvaluation) learnCorrection(node, depth, score);
}
