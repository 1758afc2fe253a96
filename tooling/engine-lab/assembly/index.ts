import { FIRST_TRAIT_ROW, MODEL_END, PARAMETER_BYTES, PARAMETERS, reserve, rowOffset, WEIGHTS } from "./model";
import { applyGradients, unitOf } from "./optimizer";
import { backward, forward } from "./passes";
import { sampleAt } from "./samples";

// The trainer's exports. src/train/trainer.ts gives their types to JavaScript.

export { rowOffset } from "./model";
export { rebuildWeights, unitOf } from "./optimizer";
export { forward } from "./passes";
export { reserveSamples } from "./samples";

reserve(MODEL_END);

export function parametersAddress(): usize {
  return PARAMETERS;
}

export function parameterBytes(): usize {
  return PARAMETER_BYTES;
}

export function firstTraitRow(): i32 {
  return FIRST_TRAIT_ROW;
}

export function quantizedWeight(row: i32, column: i32): i32 {
  return i32(nearest<f32>(load<f32>(WEIGHTS + rowOffset(row) + usize(column) * 4) * unitOf(row)));
}

function expectedPoints(index: i32): f32 {
  return 1 / (1 + Mathf.exp(-forward(index)));
}

/** One step of learning from a run of samples. Returns the sum of their squared errors. */
export function trainBatch(start: i32, end: i32, rate: f32, weightDecay: f32): f64 {
  let loss: f64 = 0;
  for (let index = start; index < end; index++) {
    const expected = expectedPoints(index);
    const error = expected - sampleAt(index).target;
    loss += f64(error * error);
    backward(sampleAt(index), error * expected * (1 - expected));
  }
  applyGradients(rate, weightDecay);
  return loss;
}

/** The sum of the squared errors, against the targets or against how the games ended. */
export function sumLoss(start: i32, end: i32, againstResults: bool): f64 {
  let loss: f64 = 0;
  for (let index = start; index < end; index++) {
    const sample = sampleAt(index);
    const error = expectedPoints(index) - (againstResults ? sample.result : sample.target);
    loss += f64(error * error);
  }
  return loss;
}
