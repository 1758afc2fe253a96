import { MAX_PLY } from "../board/game";
import { isPromotion, NO_MOVE, target } from "../board/move";
import { immediateGain, winsAtLeast } from "./exchange";
import { Node } from "./node";
import { QUIESCENCE_EXCHANGE_MARGIN, QUIESCENCE_FUTILITY_MARGIN, QUIESCENCE_MAX_MOVES } from "./parameters";
import { startPicking } from "./picker";
import { isStopped } from "./progress";
import { DRAW, isLoss, MATE, NO_SCORE } from "./score";
import { bestEstimate, descend, evaluateNode, isDrawn, tempered } from "./steps";
import {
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
import { findThreats, givesDirectCheck } from "./tactics";

/** Searches captures, promotions and escapes from check until the position is quiet enough to evaluate. */
export function quiesce(node: Node, floor: i32, beta: i32): i32 {
  const position = node.position;
  const isPv = beta - floor > 1;
  node.pvLength = 0;
  if (isDrawn(node) || node.ply >= MAX_PLY) return DRAW;

  const entry = probe(position.key);
  const storedScore = entryScore(entry, node.ply);
  if (!isPv && settles(entry, storedScore, beta)) return storedScore;
  node.entry = entry;
  evaluateNode(node);

  // Out of check, the side to move may stand pat.
  const inCheck = position.inCheck;
  let best = inCheck ? node.ply - MATE : bestEstimate(node);
  if (best >= beta) {
    if (entry === NO_ENTRY) save(position.key, node.ply, 0, NO_BOUND, NO_SCORE, node.rawEvaluation, NO_MOVE, false);
    return tempered(best, beta);
  }

  let alpha = max(floor, best);
  let bestMove = NO_MOVE;
  let searched = 0;
  const storedMove = entryMove(entry);
  const picker = startPicking(node, inCheck || position.isNoisy(storedMove) ? storedMove : NO_MOVE, !inCheck);
  if (inCheck) findThreats(node);
  for (let move = picker.next(); move !== NO_MOVE; move = picker.next()) {
    if (!isLoss(best)) {
      if (picker.isPastGoodNoisy) break;
      if (
        !inCheck &&
        !isPromotion(move) &&
        target(move) !== target(node.parent.move) &&
        !givesDirectCheck(node, move)
      ) {
        if (searched >= QUIESCENCE_MAX_MOVES) continue;
        const hope = node.evaluation + QUIESCENCE_FUTILITY_MARGIN;
        if (hope + immediateGain(position, move) <= alpha) {
          best = max(best, hope + immediateGain(position, move));
          continue;
        }
        if (!winsAtLeast(position, move, hope <= alpha ? 1 : -QUIESCENCE_EXCHANGE_MARGIN)) continue;
      }
    }

    const score = -quiesce(descend(node, move, false), -beta, -alpha);
    if (isStopped) return DRAW;
    searched++;
    best = max(best, score);
    if (score <= alpha) continue;
    bestMove = move;
    alpha = score;
    if (isPv) node.extendPv(move);
    if (score >= beta) break;
  }

  const bound = best >= beta ? LOWER_BOUND : UPPER_BOUND;
  save(position.key, node.ply, 0, bound, best, node.rawEvaluation, bestMove, entryWasPv(entry));
  return best;
}
