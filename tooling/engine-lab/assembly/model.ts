import { FIRST_OUTPUT_ROW, FULL_ROWS, HIDDEN_BIAS_ROW, PIECE_INPUTS, TRAIT_INPUTS, traitWidth, width } from "./host";

// The net is rows of `width` floats, in the order of the engine's file: one for each piece's input, the hidden biases,
// and an output row for each bucket and side. A further row starts with the output biases. Each trait's input has a row
// of `traitWidth` floats.
//
// What is learned is more than that. Each row is the sum of its own parameters and of factors that it shares with
// related rows, so a lesson about one knight reaches every square that a knight can stand on. This matters most when
// data is scarce, and costs the engine nothing. The net that training began from is added too, as an anchor that never
// changes, so weight decay pulls back toward what that net knew.

export const OUTPUT_BIAS_ROW: i32 = i32(FULL_ROWS);
const BY_PIECE: i32 = OUTPUT_BIAS_ROW + 1;
const BY_PIECE_AND_RANK: i32 = BY_PIECE + 12;
const BY_PIECE_AND_FILE: i32 = BY_PIECE_AND_RANK + 96;
const BY_SIDE: i32 = BY_PIECE_AND_FILE + 96;
export const FIRST_TRAIT_ROW: i32 = BY_SIDE + 2;
/** By the trait, and whether it is said of the side whose neurons it feeds, whoever is to move. */
const BY_TRAIT: i32 = FIRST_TRAIT_ROW + TRAIT_INPUTS;
export const PARAMETER_ROWS: i32 = BY_TRAIT + TRAIT_INPUTS / 2;

export const ROW_BYTES: usize = usize(width) * 4;
export const TRAIT_ROW_BYTES: usize = usize(traitWidth) * 4;
export const PARAMETER_BYTES: usize = rowOffset(PARAMETER_ROWS);

/** Both sides' hidden sums, ours first. The backward pass turns them into their gradients. */
export const HIDDEN: usize = (__heap_base + 63) & ~63;
/** Offsets that are not multiples of a page apart, so that the tables do not evict each other from the cache. */
export const WEIGHTS: usize = HIDDEN + 2 * ROW_BYTES;
export const GRADIENTS: usize = WEIGHTS + PARAMETER_BYTES + 1088;
/** A checkpoint is these four, which lie together. */
export const PARAMETERS: usize = GRADIENTS + PARAMETER_BYTES;
export const MOMENTUM: usize = PARAMETERS + PARAMETER_BYTES;
export const VARIANCE: usize = MOMENTUM + PARAMETER_BYTES;
export const ANCHOR: usize = VARIANCE + PARAMETER_BYTES;
export const MODEL_END: usize = ANCHOR + PARAMETER_BYTES;

export function rowOffset(row: i32): usize {
  return usize(min(row, FIRST_TRAIT_ROW)) * ROW_BYTES + usize(max(row - FIRST_TRAIT_ROW, 0)) * TRAIT_ROW_BYTES;
}

export function rowBytes(row: i32): usize {
  return row < FIRST_TRAIT_ROW ? ROW_BYTES : TRAIT_ROW_BYTES;
}

/** The others are factors. */
export function isNetRow(row: i32): bool {
  return row <= OUTPUT_BIAS_ROW || (row >= FIRST_TRAIT_ROW && row < BY_TRAIT);
}

/** Biases do not, nor do the factors that many rows share. */
export function decays(row: i32): bool {
  return row < OUTPUT_BIAS_ROW ? row !== HIDDEN_BIAS_ROW : row >= FIRST_TRAIT_ROW;
}

export function isOutputRow(row: i32): bool {
  return row >= FIRST_OUTPUT_ROW && row < FULL_ROWS;
}

export function factorCount(row: i32): i32 {
  return row < PIECE_INPUTS ? 3 : i32(isOutputRow(row) || (row >= FIRST_TRAIT_ROW && row < BY_TRAIT));
}

export function factorRow(row: i32, factor: i32): i32 {
  if (row >= FIRST_TRAIT_ROW) {
    const input = row - FIRST_TRAIT_ROW;
    return BY_TRAIT + (input >> 2) * 2 + (((input >> 1) ^ input) & 1);
  }
  if (row >= PIECE_INPUTS) return BY_SIDE + ((row - FIRST_OUTPUT_ROW) & 1);
  const piece = row >> 6;
  if (factor === 0) return BY_PIECE + piece;
  return factor === 1 ? BY_PIECE_AND_RANK + (row >> 3) : BY_PIECE_AND_FILE + piece * 8 + (row & 7);
}

export function addRow(to: usize, from: usize, bytes: usize): void {
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    v128.store(to + offset, f32x4.add(v128.load(to + offset), v128.load(from + offset)));
  }
}

export function reserve(end: usize): bool {
  const missingPages = i32((u64(end) + 0xffff) >> 16) - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}
