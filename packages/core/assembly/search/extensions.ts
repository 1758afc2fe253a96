import { Move, NO_MOVE, target } from "../board/move";
import { Node } from "./node";
import {
  DOUBLE_EXTENSION_MARGIN,
  MAX_DOUBLE_EXTENSIONS,
  SINGULAR_MIN_DEPTH,
  SINGULAR_TABLE_DEPTH_SLACK,
  TRIPLE_EXTENSION_MARGIN,
} from "./parameters";
import { isProven } from "./score";
import { rootDepth, searchMoves } from "./search";
import { entryBound, entryDepth, entryScore, LOWER_BOUND } from "./table";

// Which moves are searched more deeply than their siblings.

/** No line is extended past twice the root's depth, so that every iteration ends. */
export function mayExtend(node: Node): bool {
  return node.ply > 0 && node.ply < 2 * rootDepth;
}

/** The recapture extension: the principal variation follows an exchange to its end. */
export function isRecapture(node: Node, move: Move): bool {
  return node.position.isNoisy(move) && target(move) === target(node.parent.move);
}

/** Whether the table vouches for its move well enough to ask if it is the only good one. */
export function maySingleOut(node: Node, depth: i32): bool {
  if (depth < SINGULAR_MIN_DEPTH || !mayExtend(node)) return false;
  const entry = node.entry;
  const isDeepEnough = entryDepth(entry) >= depth - SINGULAR_TABLE_DEPTH_SLACK;
  return isDeepEnough && (entryBound(entry) & LOWER_BOUND) !== 0 && !isProven(entryScore(entry, node.ply));
}

export function searchWithout(node: Node, move: Move, threshold: i32, depth: i32, isCutNode: bool): i32 {
  node.excluded = move;
  const score = searchMoves(node, threshold - 1, threshold, depth, isCutNode);
  node.excluded = NO_MOVE;
  return score;
}

/** `lead` is by how much every other move falls short. A move with rivals is searched less deeply instead. */
export function singularExtension(node: Node, lead: i32, isQuiet: bool, beta: i32, isPv: bool, isCutNode: bool): i32 {
  if (lead <= 0) return isCutNode || entryScore(node.entry, node.ply) >= beta ? -2 : 0;
  if (isPv || lead <= DOUBLE_EXTENSION_MARGIN || node.parent.doubleExtensions >= MAX_DOUBLE_EXTENSIONS) return 1;
  return isQuiet && lead > TRIPLE_EXTENSION_MARGIN ? 3 : 2;
}
