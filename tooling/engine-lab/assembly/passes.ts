import { FIRST_OUTPUT_ROW, HIDDEN_BIAS_ROW } from "./host";
import {
  addRow,
  FIRST_TRAIT_ROW,
  GRADIENTS,
  HIDDEN,
  OUTPUT_BIAS_ROW,
  ROW_BYTES,
  rowOffset,
  TRAIT_ROW_BYTES,
  WEIGHTS,
} from "./model";
import { Sample, sampleAt } from "./samples";

// The forward and backward pass for one sample. Rows are worked in blocks of 32 floats, which stay in registers.

const BLOCK_BYTES: usize = 128;

function bucketOf(sample: Sample): i32 {
  return (i32(sample.pieceCount) - 1) >> 2;
}

/** Sets the first `bytes` of the sums to those at `start`, plus the inputs' rows. `flip` is 1 for the other side's traits. */
function accumulate(
  sums: usize,
  start: usize,
  rows: usize,
  bytes: usize,
  inputs: usize,
  count: usize,
  flip: usize,
): void {
  const inputsEnd = inputs + count * 2;
  for (let block: usize = 0; block < bytes; block += BLOCK_BYTES) {
    const weights = rows + block;
    const biases = start + block;
    let a = v128.load(biases);
    let b = v128.load(biases, 16);
    let c = v128.load(biases, 32);
    let d = v128.load(biases, 48);
    let e = v128.load(biases, 64);
    let f = v128.load(biases, 80);
    let g = v128.load(biases, 96);
    let h = v128.load(biases, 112);
    for (let input = inputs; input < inputsEnd; input += 2) {
      const row = weights + (usize(load<u16>(input)) ^ flip) * bytes;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    v128.store(sums + block, a);
    v128.store(sums + block, b, 16);
    v128.store(sums + block, c, 32);
    v128.store(sums + block, d, 48);
    v128.store(sums + block, e, 64);
    v128.store(sums + block, f, 80);
    v128.store(sums + block, g, 96);
    v128.store(sums + block, h, 112);
  }
}

/** Adds the first `bytes` of the hidden gradients to the row of each input. */
function scatter(gradients: usize, rows: usize, bytes: usize, inputs: usize, count: usize, flip: usize): void {
  const inputsEnd = inputs + count * 2;
  for (let block: usize = 0; block < bytes; block += BLOCK_BYTES) {
    const table = rows + block;
    const a = v128.load(gradients + block);
    const b = v128.load(gradients + block, 16);
    const c = v128.load(gradients + block, 32);
    const d = v128.load(gradients + block, 48);
    const e = v128.load(gradients + block, 64);
    const f = v128.load(gradients + block, 80);
    const g = v128.load(gradients + block, 96);
    const h = v128.load(gradients + block, 112);
    for (let input = inputs; input < inputsEnd; input += 2) {
      const row = table + (usize(load<u16>(input)) ^ flip) * bytes;
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
      v128.store(row, f32x4.add(e, v128.load(row, 64)), 64);
      v128.store(row, f32x4.add(f, v128.load(row, 80)), 80);
      v128.store(row, f32x4.add(g, v128.load(row, 96)), 96);
      v128.store(row, f32x4.add(h, v128.load(row, 112)), 112);
    }
  }
}

function clip(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

function outputBiasOffset(bucket: i32): usize {
  return rowOffset(OUTPUT_BIAS_ROW) + usize(bucket) * 4;
}

/** The net's output for a sample: the log-odds of the side to move. */
export function forward(index: i32): f32 {
  const sample = sampleAt(index);
  const bucket = bucketOf(sample);
  for (let side: usize = 0; side < 2; side++) {
    const sums = HIDDEN + side * ROW_BYTES;
    const pieces = side ? sample.theirPieces : sample.ourPieces;
    accumulate(sums, WEIGHTS + rowOffset(HIDDEN_BIAS_ROW), WEIGHTS, ROW_BYTES, pieces, sample.pieceCount, 0);
    accumulate(
      sums,
      sums,
      WEIGHTS + rowOffset(FIRST_TRAIT_ROW),
      TRAIT_ROW_BYTES,
      sample.traits,
      sample.traitCount,
      side,
    );
  }
  const weights = WEIGHTS + rowOffset(FIRST_OUTPUT_ROW + 2 * bucket);
  const end = ROW_BYTES * 2;
  let total = f32x4.splat(0);
  for (let offset: usize = 0; offset < end; offset += 16) {
    const clipped = clip(v128.load(HIDDEN + offset));
    total = f32x4.add(total, f32x4.mul(f32x4.mul(clipped, clipped), v128.load(weights + offset)));
  }
  const sum =
    f32x4.extract_lane(total, 0) +
    f32x4.extract_lane(total, 1) +
    f32x4.extract_lane(total, 2) +
    f32x4.extract_lane(total, 3);
  return sum + load<f32>(WEIGHTS + outputBiasOffset(bucket));
}

/** Adds to the gradients, given that of the last `forward`'s output. */
export function backward(sample: Sample, gradient: f32): void {
  const bucket = bucketOf(sample);
  const weights = WEIGHTS + rowOffset(FIRST_OUTPUT_ROW + 2 * bucket);
  const weightGradients = GRADIENTS + rowOffset(FIRST_OUTPUT_ROW + 2 * bucket);
  const end = ROW_BYTES * 2;
  for (let offset: usize = 0; offset < end; offset += 16) {
    const sums = v128.load(HIDDEN + offset);
    const clipped = clip(sums);
    const scaled = f32x4.mul(clipped, f32x4.splat(gradient));
    v128.store(weightGradients + offset, f32x4.add(v128.load(weightGradients + offset), f32x4.mul(scaled, clipped)));
    const slope = f32x4.mul(f32x4.add(scaled, scaled), v128.load(weights + offset));
    v128.store(HIDDEN + offset, v128.and(slope, f32x4.eq(sums, clipped)));
  }
  const bias = GRADIENTS + outputBiasOffset(bucket);
  store<f32>(bias, load<f32>(bias) + gradient);
  for (let side: usize = 0; side < 2; side++) {
    const sums = HIDDEN + side * ROW_BYTES;
    addRow(GRADIENTS + rowOffset(HIDDEN_BIAS_ROW), sums, ROW_BYTES);
    scatter(sums, GRADIENTS, ROW_BYTES, side ? sample.theirPieces : sample.ourPieces, sample.pieceCount, 0);
    scatter(sums, GRADIENTS + rowOffset(FIRST_TRAIT_ROW), TRAIT_ROW_BYTES, sample.traits, sample.traitCount, side);
  }
}
