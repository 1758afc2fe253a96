import { HIDDEN_UNIT, OUTPUT_UNIT } from "./host";
import {
  ANCHOR,
  addRow,
  decays,
  factorCount,
  factorRow,
  GRADIENTS,
  isNetRow,
  isOutputRow,
  MOMENTUM,
  OUTPUT_BIAS_ROW,
  PARAMETER_ROWS,
  PARAMETERS,
  rowBytes,
  rowOffset,
  VARIANCE,
  WEIGHTS,
} from "./model";

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-4;

/** The engine multiplies an output weight by up to 255 within 16 bits. */
const LARGEST_OUTPUT_WEIGHT: f32 = 127;
const LARGEST_INTEGER: f32 = 32767;

/** What 1.0 becomes in the engine's integers. */
export function unitOf(row: i32): f32 {
  if (row === OUTPUT_BIAS_ROW) return f32(HIDDEN_UNIT * OUTPUT_UNIT);
  return f32(isOutputRow(row) ? OUTPUT_UNIT : HIDDEN_UNIT);
}

/** Sums each row's parameters, and rounds as the engine will, so that training sees the net that will play. */
export function rebuildWeights(): void {
  for (let row = 0; row < PARAMETER_ROWS; row++) {
    if (!isNetRow(row)) continue;
    const bytes = rowBytes(row);
    const weights = WEIGHTS + rowOffset(row);
    const own = PARAMETERS + rowOffset(row);
    for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(weights + offset, v128.load(own + offset));
    addRow(weights, ANCHOR + rowOffset(row), bytes);
    for (let factor = 0; factor < factorCount(row); factor++)
      addRow(weights, PARAMETERS + rowOffset(factorRow(row, factor)), bytes);

    const unit = f32x4.splat(unitOf(row));
    const step = f32x4.splat(1 / unitOf(row));
    const limit = f32x4.splat(isOutputRow(row) ? LARGEST_OUTPUT_WEIGHT : LARGEST_INTEGER);
    for (let offset: usize = 0; offset < bytes; offset += 16) {
      const rounded = f32x4.nearest(f32x4.mul(v128.load(weights + offset), unit));
      v128.store(weights + offset, f32x4.mul(f32x4.pmax(f32x4.pmin(rounded, limit), f32x4.neg(limit)), step));
    }
  }
}

function blend(old: v128, latest: v128, decay: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(decay)), f32x4.mul(latest, f32x4.splat(1 - decay)));
}

/** One AdamW step from the summed gradients, which it clears. */
export function applyGradients(rate: f32, weightDecay: f32): void {
  for (let row = 0; row < PARAMETER_ROWS; row++) {
    for (let factor = 0; factor < factorCount(row); factor++) {
      addRow(GRADIENTS + rowOffset(factorRow(row, factor)), GRADIENTS + rowOffset(row), rowBytes(row));
    }
  }
  for (let row = 0; row < PARAMETER_ROWS; row++) {
    const kept = f32x4.splat(decays(row) ? 1 - rate * weightDecay : 1);
    const end = rowOffset(row + 1);
    for (let offset = rowOffset(row); offset < end; offset += 16) {
      // The tiny addend keeps the averages of unused inputs from decaying into slow denormal numbers.
      const gradient = f32x4.add(v128.load(GRADIENTS + offset), f32x4.splat(1e-15));
      const momentum = blend(v128.load(MOMENTUM + offset), gradient, MOMENTUM_DECAY);
      const variance = blend(v128.load(VARIANCE + offset), f32x4.mul(gradient, gradient), VARIANCE_DECAY);
      const change = f32x4.div(
        f32x4.mul(momentum, f32x4.splat(rate)),
        f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON)),
      );
      v128.store(PARAMETERS + offset, f32x4.sub(f32x4.mul(v128.load(PARAMETERS + offset), kept), change));
      v128.store(MOMENTUM + offset, momentum);
      v128.store(VARIANCE + offset, variance);
      v128.store(GRADIENTS + offset, f32x4.splat(0));
    }
  }
  rebuildWeights();
}
