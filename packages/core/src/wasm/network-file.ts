import { EngineError } from "../error.js";

/** The shape of a network file, which docs/engine.md describes and assembly/eval/network.ts reads. */
export const NETWORK_FILE = {
  magic: 0x4e4e4b52, // "RKNN"
  version: 1,
  headerBytes: 64,
  outputBiasesOffset: 32,
  inputs: 768,
  buckets: 8,
  widthStep: 64,
  maxWidth: 512,
  hiddenUnit: 255,
  outputUnit: 64,
  centipawnsPerUnit: 200,
} as const;

export function networkFileBytes(width: number): number {
  return NETWORK_FILE.headerBytes + (NETWORK_FILE.inputs + 1 + 2 * NETWORK_FILE.buckets) * width * 2;
}

function refuse(reason: string): never {
  throw new EngineError("bad-network", `The network cannot be used: ${reason}.`);
}

export function checkNetwork(file: Uint8Array): void {
  if (!ArrayBuffer.isView(file)) refuse("it must be given as a Uint8Array of the file's bytes");
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (file.length < NETWORK_FILE.headerBytes || view.getUint32(0, true) !== NETWORK_FILE.magic) {
    refuse("it is not a Rookery network file");
  }
  const version = view.getUint32(4, true);
  if (version !== NETWORK_FILE.version) refuse(`its format is version ${version}, and this engine reads version 1`);
  const width = view.getUint32(8, true);
  if (width === 0 || width > NETWORK_FILE.maxWidth || width % NETWORK_FILE.widthStep !== 0) {
    refuse(`its width of ${width} is not a multiple of 64 from 64 to 512`);
  }
  if (file.length !== networkFileBytes(width))
    refuse(`it has ${file.length} bytes instead of ${networkFileBytes(width)}`);
}
