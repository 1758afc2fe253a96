import {
  CENTIPAWNS_PER_UNIT,
  FIRST_OUTPUT_ROW,
  FULL_ROWS,
  HEADER_BYTES,
  HIDDEN_BIAS_ROW,
  HIDDEN_UNIT,
  MOST_TRAITS,
  MOST_WIDTH,
  OUTPUT_BIASES_OFFSET,
  OUTPUT_UNIT,
  TRAIT_WIDTH_STEP,
} from "../../src/wasm/network-shape";
import { Bitboard, count, fileOf, first, relativeSquare, Square, withoutFirst } from "../board/bitboard";
import { BLACK, Color, NO_PIECE, opposite, Piece, WHITE } from "../board/pieces";
import { copy64Bytes } from "../board/play";
import { Position } from "../board/position";
import { networkStart } from "../host";
import { read, threadMemory, write } from "../memory";
import { listTraits, TRAITS } from "./traits/traits";

// An efficiently updatable network (NNUE): pieces and traits -> a hidden layer for each side -> 1.

/** The bytes of a piece's row of weights, and of a trait's. */
let rowBytes: usize = 0;
let traitRowBytes: usize = 0;

/**
 * An accumulator is the 64 pieces of the position that it last saw, then White's and Black's hidden sums for them. A
 * search evaluates near neighbors in turn, so following the few squares that differ is as cheap as keeping one for each
 * ply. There are four, for the wings on which the two kings can stand.
 */
const SUMS_OFFSET: usize = 64;
const ACCUMULATOR_BYTES: usize = SUMS_OFFSET + 2 * usize(MOST_WIDTH) * 2;
const ACCUMULATORS: usize = threadMemory(4 * ACCUMULATOR_BYTES);
/** The pieces that came and went, each as `piece * 64 + square`. */
const ARRIVED: usize = threadMemory(65 * 4);
const DEPARTED: usize = threadMemory(65 * 4);
const EMPTY_ROW: usize = threadMemory(MOST_WIDTH * 2);
/** Each side's first sums, with the traits added. Most moves change many traits, so these are summed afresh. */
const OURS_WITH_TRAITS: usize = threadMemory(MOST_WIDTH * 2);
const THEIRS_WITH_TRAITS: usize = threadMemory(MOST_WIDTH * 2);
const LISTED_INPUTS: usize = threadMemory((2 + 2 * 64 + MOST_TRAITS) * 2);

function row(index: i32): usize {
  return networkStart + HEADER_BYTES + usize(index) * rowBytes;
}

function sumsOf(accumulator: usize, side: Color): usize {
  return accumulator + SUMS_OFFSET + usize(side) * rowBytes;
}

/** To be called by every thread, once the file is in place. */
export function attachNetwork(width: usize, traitWidth: usize): void {
  rowBytes = width * 2;
  traitRowBytes = traitWidth * 2;
  for (
    let accumulator = ACCUMULATORS;
    accumulator < ACCUMULATORS + 4 * ACCUMULATOR_BYTES;
    accumulator += ACCUMULATOR_BYTES
  ) {
    memory.fill(accumulator, u8(NO_PIECE), 64);
    memory.copy(sumsOf(accumulator, WHITE), row(HIDDEN_BIAS_ROW), rowBytes);
    memory.copy(sumsOf(accumulator, BLACK), row(HIDDEN_BIAS_ROW), rowBytes);
  }
}

function differing16(a: usize, b: usize, start: Square): Bitboard {
  return u64(i8x16.bitmask(i8x16.ne(v128.load(a + usize(start)), v128.load(b + usize(start))))) << u64(start);
}

/** Adds one row and subtracts another. */
function exchangeRows(sums: usize, added: usize, removed: usize): void {
  const end = sums + rowBytes;
  for (let to = sums, plus = added, minus = removed; to < end; to += 128, plus += 128, minus += 128) {
    v128.store(to, i16x8.add(v128.load(to), i16x8.sub(v128.load(plus), v128.load(minus))));
    v128.store(to, i16x8.add(v128.load(to, 16), i16x8.sub(v128.load(plus, 16), v128.load(minus, 16))), 16);
    v128.store(to, i16x8.add(v128.load(to, 32), i16x8.sub(v128.load(plus, 32), v128.load(minus, 32))), 32);
    v128.store(to, i16x8.add(v128.load(to, 48), i16x8.sub(v128.load(plus, 48), v128.load(minus, 48))), 48);
    v128.store(to, i16x8.add(v128.load(to, 64), i16x8.sub(v128.load(plus, 64), v128.load(minus, 64))), 64);
    v128.store(to, i16x8.add(v128.load(to, 80), i16x8.sub(v128.load(plus, 80), v128.load(minus, 80))), 80);
    v128.store(to, i16x8.add(v128.load(to, 96), i16x8.sub(v128.load(plus, 96), v128.load(minus, 96))), 96);
    v128.store(to, i16x8.add(v128.load(to, 112), i16x8.sub(v128.load(plus, 112), v128.load(minus, 112))), 112);
  }
}

function wingOf(position: Position, side: Color): i32 {
  return fileOf(position.king(side)) >> 2;
}

/** Each side sees itself as White, with its king on the queenside. An input is `piece * 64 + square`, XOR this. */
function viewOf(position: Position, side: Color): i32 {
  return (side * 64) | relativeSquare(side, wingOf(position, side) * 7);
}

/** Brings the position's accumulator up to date, and returns it. */
function accumulate(position: Position): usize {
  const seen = ACCUMULATORS + usize(wingOf(position, WHITE) * 2 + wingOf(position, BLACK)) * ACCUMULATOR_BYTES;
  const now = position.squares;
  const changed =
    differing16(seen, now, 0) | differing16(seen, now, 16) | differing16(seen, now, 32) | differing16(seen, now, 48);
  let arrived = 0;
  let departed = 0;
  for (let rest = changed; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const before: Piece = read<u8>(seen, square);
    const after = position.pieceAt(square);
    // Always written and only sometimes kept, which spares two branches that cannot be predicted.
    write<i32>(DEPARTED, departed, before * 64 + square);
    write<i32>(ARRIVED, arrived, after * 64 + square);
    departed += i32(before !== NO_PIECE);
    arrived += i32(after !== NO_PIECE);
  }
  copy64Bytes(seen, now);

  const whiteView = viewOf(position, WHITE);
  const blackView = viewOf(position, BLACK);
  for (let index = 0; index < max(arrived, departed); index++) {
    const came = read<i32>(ARRIVED, index);
    const went = read<i32>(DEPARTED, index);
    exchangeRows(
      sumsOf(seen, WHITE),
      select<usize>(row(came ^ whiteView), EMPTY_ROW, index < arrived),
      select<usize>(row(went ^ whiteView), EMPTY_ROW, index < departed),
    );
    exchangeRows(
      sumsOf(seen, BLACK),
      select<usize>(row(came ^ blackView), EMPTY_ROW, index < arrived),
      select<usize>(row(went ^ blackView), EMPTY_ROW, index < departed),
    );
  }
  return seen;
}

/** Eight sums, clipped and squared, times their weights. Output weights are small enough for `clipped * weight` to fit. */
function activate(sums: v128, weights: v128, ceiling: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), ceiling);
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, weights), clipped);
}

/** Takes 32 sums at a time. With more, V8 runs out of registers and keeps one of them in memory. */
function addTraits(to: usize, sums: usize, firstRow: usize, traits: i32): void {
  const bytes = traitRowBytes;
  const end = TRAITS + usize(traits) * 2;
  for (let offset: usize = 0; offset < bytes; offset += TRAIT_WIDTH_STEP * 2) {
    const rows = firstRow + offset;
    let a = v128.load(sums + offset);
    let b = v128.load(sums + offset, 16);
    let c = v128.load(sums + offset, 32);
    let d = v128.load(sums + offset, 48);
    for (let input = TRAITS; input < end; input += 2) {
      const weights = rows + usize(load<u16>(input)) * bytes;
      a = i16x8.add(a, v128.load(weights));
      b = i16x8.add(b, v128.load(weights, 16));
      c = i16x8.add(c, v128.load(weights, 32));
      d = i16x8.add(d, v128.load(weights, 48));
    }
    v128.store(to + offset, a);
    v128.store(to + offset, b, 16);
    v128.store(to + offset, c, 32);
    v128.store(to + offset, d, 48);
  }
}

/** What both sides' neurons add to the output, from one offset in their rows to another. */
function weigh(ours: usize, theirs: usize, ourWeights: usize, start: usize, end: usize): v128 {
  const theirWeights = ourWeights + rowBytes;
  const ceiling = i16x8.splat(i16(HIDDEN_UNIT));
  let total = i32x4.splat(0);
  for (let offset = start; offset < end; offset += 32) {
    total = i32x4.add(total, activate(v128.load(ours + offset), v128.load(ourWeights + offset), ceiling));
    total = i32x4.add(total, activate(v128.load(ours + offset, 16), v128.load(ourWeights + offset, 16), ceiling));
    total = i32x4.add(total, activate(v128.load(theirs + offset), v128.load(theirWeights + offset), ceiling));
    total = i32x4.add(total, activate(v128.load(theirs + offset, 16), v128.load(theirWeights + offset, 16), ceiling));
  }
  return total;
}

/** Centipawns for the side to move. */
export function evaluateNetwork(position: Position): i32 {
  const accumulator = accumulate(position);
  const ours = sumsOf(accumulator, position.turn);
  const theirs = sumsOf(accumulator, opposite(position.turn));
  const bucket = (count(position.occupied) - 1) >> 2;
  const weights = row(FIRST_OUTPUT_ROW + 2 * bucket);
  if (traitRowBytes) {
    const traits = listTraits(position);
    addTraits(OURS_WITH_TRAITS, ours, row(FULL_ROWS), traits);
    addTraits(THEIRS_WITH_TRAITS, theirs, row(FULL_ROWS) + traitRowBytes, traits);
  }
  const total = i32x4.add(
    weigh(OURS_WITH_TRAITS, THEIRS_WITH_TRAITS, weights, 0, traitRowBytes),
    weigh(ours, theirs, weights, traitRowBytes, rowBytes),
  );
  const sum =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  const bias = read<i32>(networkStart + OUTPUT_BIASES_OFFSET, bucket);
  return ((sum / HIDDEN_UNIT + bias) * CENTIPAWNS_PER_UNIT) / (HIDDEN_UNIT * OUTPUT_UNIT);
}

/**
 * For the trainer, which so needs to know nothing of chess. The address of 16-bit numbers: how many pieces and traits
 * there are, the pieces' inputs for the side to move and then for the other, and the traits' for the side to move.
 */
export function inputsOf(position: Position): usize {
  const traits = listTraits(position);
  write<u16>(LISTED_INPUTS, 0, u16(count(position.occupied)));
  write<u16>(LISTED_INPUTS, 1, u16(traits));
  let listed = 2;
  for (let side = 0; side < 2; side++) {
    const view = viewOf(position, i32(position.turn) ^ side);
    for (let rest = position.occupied; rest; rest = withoutFirst(rest))
      write<u16>(LISTED_INPUTS, listed++, u16((position.pieceAt(first(rest)) * 64 + first(rest)) ^ view));
  }
  for (let index = 0; index < traits; index++) write<u16>(LISTED_INPUTS, listed++, read<u16>(TRAITS, index));
  return LISTED_INPUTS;
}
