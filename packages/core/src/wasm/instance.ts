import { EngineError } from "../error.js";
import type { Exports } from "./exports.js";
import { checkNetwork, type NetworkSize } from "./network-file.js";

const MEGABYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;
/** The memory holds the module's own tables (asconfig.json's `initialMemory`), a part for each thread, the hash and the net. */
const MODULE_BYTES = 4 * MEGABYTE;
const THREAD_BYTES = 3 * MEGABYTE;

/** A compiled module and the memory that it runs in. It can be posted to a worker if the memory is shared. */
export interface Machine {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly threads: number;
  readonly hashBytes: number;
  readonly network: NetworkSize | undefined;
}

/** What a search calls back. */
export interface Callbacks {
  shouldStop(nodes: number): boolean;
  probeWdl(positionAddress: number): number | undefined;
}

const UNKNOWN_OUTCOME = 2;

function networkStart({ threads, hashBytes }: Pick<Machine, "threads" | "hashBytes">): number {
  return MODULE_BYTES + threads * THREAD_BYTES + hashBytes;
}

/** One thread's view of a machine. */
export class Instance {
  readonly wasm: Exports;
  /** The memory never grows, so this view stays valid. */
  readonly view: DataView;
  callbacks: Callbacks = { shouldStop: () => false, probeWdl: () => undefined };

  constructor(
    readonly machine: Machine,
    thread: number,
  ) {
    const host = {
      threadStart: MODULE_BYTES + thread * THREAD_BYTES,
      threadEnd: MODULE_BYTES + (thread + 1) * THREAD_BYTES,
      tableStart: MODULE_BYTES + machine.threads * THREAD_BYTES,
      tableBytes: machine.hashBytes,
      networkStart: networkStart(machine),
      shouldStop: (nodes: number): boolean => this.callbacks.shouldStop(nodes),
      probeWdl: (address: number): number => this.callbacks.probeWdl(address) ?? UNKNOWN_OUTCOME,
    };
    const { exports } = new WebAssembly.Instance(machine.module, { env: { memory: machine.memory }, host });
    this.wasm = exports as unknown as Exports;
    this.view = new DataView(machine.memory.buffer);
    if (machine.network) this.wasm.attachNetwork(machine.network.width, machine.network.traitWidth);
  }

  /** Of the current position. */
  legalMoves(): number[] {
    return this.listedMoves(this.wasm.listMoves());
  }

  /** Those that the module has just listed and counted. */
  listedMoves(count: number): number[] {
    const moves = new Array<number>(count);
    const list = this.wasm.moveList(0);
    for (let index = 0; index < count; index++) moves[index] = this.view.getInt32(list + index * 4, true);
    return moves;
  }

  principalVariation(): number[] {
    const moves: number[] = [];
    const line = this.wasm.pvAddress();
    const end = line + this.wasm.pvLength() * 2;
    for (let entry = line; entry < end; entry += 2) moves.push(this.view.getUint16(entry, true));
    return moves;
  }
}

function allocate(bytes: number, shared: boolean): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = `There is no room for ${Math.ceil(bytes / MEGABYTE)} MB of memory. Ask for a smaller hash.`;
    throw new EngineError("bad-option", message, { option: "hash" });
  }
}

export interface MachineSize {
  readonly hashMegabytes: number;
  readonly threads: number;
  /** Must be what the module was compiled for. */
  readonly shared: boolean;
}

/** Makes a machine, and returns its thread 0. Without a network it has the board and the classical evaluation. */
export function boot(
  module: WebAssembly.Module,
  network: Uint8Array | undefined,
  { hashMegabytes, threads, shared }: MachineSize,
): Instance {
  const hashBytes = hashMegabytes * MEGABYTE;
  const size = network === undefined ? undefined : checkNetwork(network);
  const start = networkStart({ threads, hashBytes });
  const memory = allocate(start + (network?.length ?? 0), shared);
  new Uint8Array(memory.buffer).set(network ?? [], start);
  const instance = new Instance({ module, memory, threads, hashBytes, network: size }, 0);
  instance.wasm.initialize();
  return instance;
}
