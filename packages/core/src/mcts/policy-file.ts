import { readFileSync } from "node:fs";
import { EngineError } from "../error.js";

/** A policy file is `HEADER` and then these rows, little-endian. assembly/mcts/features.ts says what each row is for. */
export const POLICY = { rows: 3649, width: 32, rowsPerMove: 4 } as const;

const BUILT_IN_URL: URL = new URL("../../nets/rookery.policy", import.meta.url);
const HEADER: Buffer = Buffer.from("RKPN\x01\0\0\0", "latin1");
/** A scale as a 32-bit float, then a signed byte for each weight. */
const ROW_BYTES = 4 + POLICY.width;

export function encodePolicy(weights: Float32Array): Uint8Array {
  const rows = Buffer.alloc(POLICY.rows * ROW_BYTES);
  for (let row = 0; row < POLICY.rows; row++) {
    const own = weights.subarray(row * POLICY.width, (row + 1) * POLICY.width);
    const scale = Math.max(...own.map(Math.abs)) / 127;
    rows.writeFloatLE(scale, row * ROW_BYTES);
    for (const [unit, weight] of own.entries())
      rows.writeInt8(Math.round(weight / (scale || 1)), row * ROW_BYTES + 4 + unit);
  }
  return Buffer.concat([HEADER, rows]);
}

function decodePolicy(file: Buffer): Float32Array {
  if (!file.subarray(0, HEADER.length).equals(HEADER)) throw new Error("it is not a Rookery policy file of version 1");
  const rows = file.subarray(HEADER.length);
  if (rows.length !== POLICY.rows * ROW_BYTES) throw new Error("it has the wrong length");
  const weights = new Float32Array(POLICY.rows * POLICY.width);
  for (let row = 0; row < POLICY.rows; row++) {
    const scale = rows.readFloatLE(row * ROW_BYTES);
    if (!(scale >= 0 && scale < 1)) throw new Error(`row ${row} is damaged`);
    for (let unit = 0; unit < POLICY.width; unit++) {
      weights[row * POLICY.width + unit] = scale * rows.readInt8(row * ROW_BYTES + 4 + unit);
    }
  }
  return weights;
}

/** The weights in a file, the built-in ones, or for `uniform` those that favor no move. */
export function readPolicy(source: string | undefined): Float32Array {
  if (source === "uniform") return new Float32Array(POLICY.rows * POLICY.width);
  try {
    return decodePolicy(readFileSync(source ?? BUILT_IN_URL));
  } catch (error) {
    const message = `The policy ${source ?? "of the engine"} cannot be used: ${(error as Error).message}.`;
    throw new EngineError("bad-network", message, { path: source });
  }
}
