import { MAX_EVALUATION } from "../eval/evaluate";
import { clamp } from "../math";
import { threadMemory } from "../memory";
import { ARRIVALS, nudge } from "./history";
import { Node } from "./node";
import { CORRECTION_DIVISOR, CORRECTION_FULL_DEPTH, CORRECTION_LIMIT } from "./parameters";

// Correction history: by how much searches have disagreed with the evaluation in positions with the same pawns, the
// same white pieces, the same black pieces, or the same last two moves.

const SLOTS: i32 = 8192;
const TABLE_BYTES: usize = usize(SLOTS) * 2 * 2;
const TABLES: usize = threadMemory(4 * TABLE_BYTES);

export function clearCorrections(): void {
  memory.fill(TABLES, 0, 4 * TABLE_BYTES);
}

function slot(node: Node, table: usize, key: u64): usize {
  return TABLES + table * TABLE_BYTES + usize((i32(key) & (SLOTS - 1)) * 2 + i32(node.position.turn)) * 2;
}

function lastMovesKey(node: Node): u64 {
  return u64(node.ancestor(2).arrival * ARRIVALS + node.parent.arrival);
}

export function correctedEvaluation(node: Node): i32 {
  const position = node.position;
  const correction =
    i32(load<i16>(slot(node, 0, position.pawnKey))) +
    i32(load<i16>(slot(node, 1, position.whiteKey))) +
    i32(load<i16>(slot(node, 2, position.blackKey))) +
    i32(load<i16>(slot(node, 3, lastMovesKey(node))));
  // An advantage fades as the fifty-move rule comes near.
  const faded = (node.rawEvaluation * (128 - min(i32(position.halfmoveClock), 100))) / 128;
  return clamp(faded + correction / CORRECTION_DIVISOR, -MAX_EVALUATION, MAX_EVALUATION);
}

export function learnCorrection(node: Node, depth: i32, score: i32): void {
  const position = node.position;
  const surprise = ((score - node.evaluation) * depth) / CORRECTION_FULL_DEPTH;
  const bonus = clamp(surprise, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
  nudge(slot(node, 0, position.pawnKey), bonus, CORRECTION_LIMIT);
  nudge(slot(node, 1, position.whiteKey), bonus, CORRECTION_LIMIT);
  nudge(slot(node, 2, position.blackKey), bonus, CORRECTION_LIMIT);
  nudge(slot(node, 3, lastMovesKey(node)), bonus, CORRECTION_LIMIT);
}
