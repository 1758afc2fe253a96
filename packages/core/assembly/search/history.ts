import { has } from "../board/bitboard";
import { Move, NO_MOVE, origin, route, target } from "../board/move";
import { roleOf } from "../board/pieces";
import { Position } from "../board/position";
import { clamp } from "../math";
import { threadMemory } from "../memory";
import { Node } from "./node";
import {
  EVALUATION_BONUS_LIMIT,
  EVALUATION_BONUS_OFFSET,
  EVALUATION_BONUS_SLOPE,
  HISTORY_BONUS_OFFSET,
  HISTORY_BONUS_PER_PLY,
  HISTORY_LIMIT,
  HISTORY_MAX_BONUS,
} from "./parameters";

// How well moves have done so far, in tables of 16-bit scores.

/** An arrival is a piece and the square that it moves to. A pass counts as one more. */
export const PASS_ARRIVAL: i32 = 12 * 64;
export const ARRIVALS: i32 = PASS_ARRIVAL + 1;

/** By side, whether origin and target are attacked, and route. */
const QUIET_BYTES: usize = 2 * 4 * 4096 * 2;
/** By arrival and the role of the victim. */
const NOISY_BYTES: usize = usize(ARRIVALS) * 8 * 2;
/** By an earlier move's arrival, and this one's. */
const CONTINUATION_BYTES: usize = usize(ARRIVALS * ARRIVALS) * 2;
/** By a few bits of the pawns' key, and arrival. */
const PAWN_STRUCTURES: i32 = 256;
const PAWN_BYTES: usize = usize(PAWN_STRUCTURES * PASS_ARRIVAL) * 2;

const QUIET: usize = threadMemory(QUIET_BYTES);
const NOISY: usize = threadMemory(NOISY_BYTES);
const CONTINUATIONS: usize = threadMemory(CONTINUATION_BYTES);
const PAWNS: usize = threadMemory(PAWN_BYTES);

export function clearHistories(): void {
  memory.fill(QUIET, 0, QUIET_BYTES);
  memory.fill(NOISY, 0, NOISY_BYTES);
  memory.fill(CONTINUATIONS, 0, CONTINUATION_BYTES);
  memory.fill(PAWNS, 0, PAWN_BYTES);
}

export function arrivalOf(position: Position, move: Move): i32 {
  return position.pieceAt(origin(move)) * 64 + target(move);
}

export function continuationAfter(arrival: i32): usize {
  return CONTINUATIONS + usize(arrival * ARRIVALS) * 2;
}

function quietSlot(node: Node, move: Move): usize {
  const danger = i32(has(node.threats, origin(move))) * 2 + i32(has(node.threats, target(move)));
  return QUIET + usize(((i32(node.position.turn) * 4 + danger) << 12) + route(move)) * 2;
}

function noisySlot(node: Node, move: Move): usize {
  const victim = roleOf(node.position.pieceAt(target(move)));
  return NOISY + usize(arrivalOf(node.position, move) * 8 + victim) * 2;
}

function continuationSlot(node: Node, pliesBack: i32, arrival: i32): usize {
  return node.ancestor(pliesBack).continuation + usize(arrival) * 2;
}

function pawnSlot(node: Node, arrival: i32): usize {
  const structure = i32(node.position.pawnKey) & (PAWN_STRUCTURES - 1);
  return PAWNS + usize(structure * PASS_ARRIVAL + arrival) * 2;
}

export function quietHistory(node: Node, move: Move): i32 {
  const arrival = arrivalOf(node.position, move);
  return (
    i32(load<i16>(quietSlot(node, move))) +
    i32(load<i16>(pawnSlot(node, arrival))) +
    i32(load<i16>(continuationSlot(node, 1, arrival))) +
    i32(load<i16>(continuationSlot(node, 2, arrival))) +
    (i32(load<i16>(continuationSlot(node, 4, arrival))) >> 1)
  );
}

export function noisyHistory(node: Node, move: Move): i32 {
  return load<i16>(noisySlot(node, move));
}

/** Moves a score by `bonus`, and by less the nearer it is to the limit on that side. */
export function nudge(slot: usize, bonus: i32, limit: i32): void {
  const score: i32 = load<i16>(slot);
  store<i16>(slot, score + bonus - (score * abs(bonus)) / limit);
}

export function historyBonus(depth: i32): i32 {
  return min(HISTORY_BONUS_PER_PLY * depth - HISTORY_BONUS_OFFSET, HISTORY_MAX_BONUS);
}

function rewardContinuation(node: Node, pliesBack: i32, arrival: i32, bonus: i32): void {
  if (node.ancestor(pliesBack).move !== NO_MOVE)
    nudge(continuationSlot(node, pliesBack, arrival), bonus, HISTORY_LIMIT);
}

export function rewardContinuations(node: Node, arrival: i32, bonus: i32): void {
  rewardContinuation(node, 1, arrival, bonus);
  rewardContinuation(node, 2, arrival, bonus);
  rewardContinuation(node, 4, arrival, bonus);
}

/** A negative bonus is a penalty. */
export function rewardQuiet(node: Node, move: Move, bonus: i32): void {
  const arrival = arrivalOf(node.position, move);
  nudge(quietSlot(node, move), bonus, HISTORY_LIMIT);
  nudge(pawnSlot(node, arrival), bonus, HISTORY_LIMIT);
  rewardContinuations(node, arrival, bonus);
}

export function rewardNoisy(node: Node, move: Move, bonus: i32): void {
  nudge(noisySlot(node, move), bonus, HISTORY_LIMIT);
}

/** Credits the opponent's quiet move with what it did to the evaluation, which is known long before its score is. */
export function rewardEvaluationChange(node: Node): void {
  const parent = node.parent;
  if (!parent.isMoveQuiet || parent.position.inCheck) return;
  const gain = -node.evaluation - parent.evaluation;
  const bonus = clamp(EVALUATION_BONUS_SLOPE * gain, -EVALUATION_BONUS_LIMIT, EVALUATION_BONUS_LIMIT);
  nudge(quietSlot(parent, parent.move), bonus + EVALUATION_BONUS_OFFSET, HISTORY_LIMIT);
}
