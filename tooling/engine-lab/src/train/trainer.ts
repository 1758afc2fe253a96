import { readFileSync } from "node:fs";
import { blankNetwork, checkNetwork, type Instance, NETWORK_SHAPE, type NetworkSize } from "@rookery/core/internal";
import { LabError } from "../error.js";
import { type Random, shuffle } from "../random.js";

/** What assembly/index.ts exports, and documents. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  parametersAddress(): number;
  parameterBytes(): number;
  firstTraitRow(): number;
  rowOffset(row: number): number;
  reserveSamples(bytes: number): number;
  rebuildWeights(): void;
  unitOf(row: number): number;
  forward(index: number): number;
  trainBatch(start: number, end: number, rate: number, weightDecay: number): number;
  sumLoss(start: number, end: number, againstResults: boolean): number;
  quantizedWeight(row: number, column: number): number;
}

const { PIECE_INPUTS, TRAIT_INPUTS, HIDDEN_BIAS_ROW, FIRST_OUTPUT_ROW, FULL_ROWS, OUTPUT_BUCKETS } = NETWORK_SHAPE;
const OUTPUT_BIAS_ROW: number = FULL_ROWS;
/** The parameters, Adam's two averages for each, and last the anchor. */
const STATE_TABLES = 4;

/** Memory that is never written costs nothing, so there is room for the longest games. */
const MOST_SAMPLES = 1_000_000;
const SAMPLE_ROOM_BYTES: number = 300 * MOST_SAMPLES;
const SAMPLE_HEADER_BYTES = 8;

/** A net being trained, and the samples that it is learning just now. */
export class Trainer {
  readonly wasm: Exports;
  /** All that a checkpoint needs. */
  readonly state: Float32Array;
  sampleCount = 0;
  readonly #order: Uint32Array;
  readonly #view: DataView;
  #samplesEnd = 0;

  constructor(readonly size: NetworkSize) {
    checkNetwork(blankNetwork(size));
    const module = new WebAssembly.Module(readFileSync(new URL("../../dist/trainer.wasm", import.meta.url)));
    const wasm = new WebAssembly.Instance(module, { host: { ...NETWORK_SHAPE, ...size } })
      .exports as unknown as Exports;
    const order = wasm.reserveSamples(SAMPLE_ROOM_BYTES);
    const { buffer } = wasm.memory;
    this.wasm = wasm;
    this.state = new Float32Array(buffer, wasm.parametersAddress(), (STATE_TABLES * wasm.parameterBytes()) / 4);
    this.#order = new Uint32Array(buffer, order, MOST_SAMPLES);
    this.#view = new DataView(buffer);
    this.forgetSamples();
  }

  forgetSamples(): void {
    this.sampleCount = 0;
    this.#samplesEnd = this.#order.byteOffset + this.#order.byteLength;
  }

  /** Takes the engine's current position. The target and the result are points for the side to move. */
  addSample({ wasm, view }: Instance, target: number, result: number): void {
    const inputs = wasm.listInputs();
    const inputBytes = 2 * (2 + 2 * view.getUint16(inputs, true) + view.getUint16(inputs + 2, true));
    const start = this.#samplesEnd;
    this.#view.setFloat32(start, target, true);
    this.#view.setFloat32(start + 4, result, true);
    let copied = 0;
    for (; copied < inputBytes; copied += 4)
      this.#view.setInt32(start + SAMPLE_HEADER_BYTES + copied, view.getInt32(inputs + copied, true), true);
    this.#order[this.sampleCount++] = start;
    this.#samplesEnd += SAMPLE_HEADER_BYTES + copied;
  }

  shuffleSamples(random: Random): void {
    shuffle(this.#order.subarray(0, this.sampleCount), random);
  }

  setState(state: Float32Array): void {
    this.state.set(state);
    this.wasm.rebuildWeights();
  }

  /**
   * Starts from random weights, or with the file of a net that is no wider as its anchor. Added neurons begin with no say
   * in the output, so a widened net starts out playing as the old one did.
   */
  initialize(random: Random, earlier?: Buffer): void {
    const { state, size, wasm } = this;
    const known = earlier ? checkNetwork(earlier) : { width: 0, traitWidth: 0 };
    if (known.width > size.width || known.traitWidth > size.traitWidth) {
      const message = `The earlier net needs a width of ${known.width} and a trait width of ${known.traitWidth}, or more.`;
      throw new LabError("bad-option", message);
    }
    state.fill(0);
    for (let row = 0; row < FULL_ROWS; row++) {
      const spread = row < PIECE_INPUTS ? 0.1 : row >= FIRST_OUTPUT_ROW && !earlier ? 0.05 : 0;
      for (let column = known.width; column < size.width; column++)
        state[wasm.rowOffset(row) / 4 + column] = row === HIDDEN_BIAS_ROW ? 0.2 : spread * (2 * random() - 1);
    }
    if (earlier) {
      const anchor = state.subarray(-state.length / STATE_TABLES);
      this.#visitWeights(known, (row, column, offset, bytes) => {
        anchor[wasm.rowOffset(row) / 4 + column] = earlier.readIntLE(offset, bytes) / wasm.unitOf(row);
      });
    }
    wasm.rebuildWeights();
  }

  /** The net in the engine's format. */
  toNetworkFile(): Buffer {
    const file = Buffer.from(blankNetwork(this.size));
    this.#visitWeights(this.size, (row, column, offset, bytes) => {
      file.writeIntLE(this.wasm.quantizedWeight(row, column), offset, bytes);
    });
    return file;
  }

  /** Visits each weight of a net's file with its place among the trainer's rows. Output biases have 32 bits. */
  #visitWeights(
    { width, traitWidth }: NetworkSize,
    visit: (row: number, column: number, offset: number, bytes: number) => void,
  ): void {
    let offset: number = NETWORK_SHAPE.HEADER_BYTES;
    const visitRows = (first: number, rows: number, columns: number): void => {
      for (let row = first; row < first + rows; row++)
        for (let column = 0; column < columns; column++, offset += 2) visit(row, column, offset, 2);
    };
    visitRows(0, FULL_ROWS, width);
    visitRows(this.wasm.firstTraitRow(), TRAIT_INPUTS, traitWidth);
    for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++)
      visit(OUTPUT_BIAS_ROW, bucket, NETWORK_SHAPE.OUTPUT_BIASES_OFFSET + bucket * 4, 4);
  }
}
