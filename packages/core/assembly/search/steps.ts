import { isRepetition, lacksMatingMaterial } from "../board/draws";
import { moveList } from "../board/game";
import { countMoves } from "../board/generate";
import { Move, NO_MOVE } from "../board/move";
import { likelyKeyAfter, pass, play } from "../board/play";
import { evaluate } from "../eval/evaluate";
import { correctedEvaluation } from "./correction";
import { arrivalOf, continuationAfter, PASS_ARRIVAL } from "./history";
import { Node } from "./node";
import { countNode } from "./progress";
import { isProven, NO_SCORE } from "./score";
import { entryEvaluation, entryScore, prefetch, settles } from "./table";

// The steps that the main search and quiescence share.

/** Plays a move, and returns the node that it leads to. */
export function descend(node: Node, move: Move, isQuiet: bool): Node {
  prefetch(likelyKeyAfter(node.position, move));
  node.move = move;
  node.isMoveQuiet = isQuiet;
  node.arrival = arrivalOf(node.position, move);
  node.continuation = continuationAfter(node.arrival);
  play(node.position, move);
  countNode(node.ply + 1);
  return node.child;
}

export function notePass(node: Node): void {
  node.move = NO_MOVE;
  node.isMoveQuiet = false;
  node.arrival = PASS_ARRIVAL;
  node.continuation = continuationAfter(PASS_ARRIVAL);
}

export function descendByPassing(node: Node): Node {
  notePass(node);
  pass(node.position);
  countNode(node.ply + 1);
  return node.child;
}

export function isDrawn(node: Node): bool {
  const position = node.position;
  if (position.halfmoveClock >= 100) {
    // Checkmate comes before the fifty-move rule.
    return !position.inCheck || countMoves(position, moveList(0)) > 0;
  }
  return isRepetition(position, node.ply) || lacksMatingMaterial(position);
}

/** Sets the node's evaluations, from the table's entry if it has one. */
export function evaluateNode(node: Node): void {
  if (node.position.inCheck) {
    node.rawEvaluation = node.evaluation = NO_SCORE;
    return;
  }
  const stored = entryEvaluation(node.entry);
  node.rawEvaluation = stored === NO_SCORE ? evaluate(node.position) : stored;
  node.evaluation = correctedEvaluation(node);
}

/** The evaluation, or the table's score where that is known to be nearer the truth. */
export function bestEstimate(node: Node): i32 {
  const stored = entryScore(node.entry, node.ply);
  return !isProven(stored) && settles(node.entry, stored, node.evaluation) ? stored : node.evaluation;
}

/** A guess that passed beta is trusted only halfway. */
export function tempered(score: i32, beta: i32): i32 {
  return isProven(score) || isProven(beta) ? score : (score + beta) / 2;
}
