// Bundlers put this in the place of ../wasm/load.ts, as the `browser` field of package.json asks.
import { boot, type Instance } from "../wasm/instance.js";
import { ENGINE_BASE64 } from "./embedded.js";

/** The binary travels inside the script, because a `Board` answers at once and cannot wait for a download. */
export function engineBinary(): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(ENGINE_BASE64), (byte) => byte.charCodeAt(0));
}

let scratch: Instance | undefined;

/** For work that sets up its position, and is done before it returns. It has no network, so it cannot search. */
export function scratchInstance(): Instance {
  scratch ??= boot(new WebAssembly.Module(engineBinary()), undefined, { hashMegabytes: 0, threads: 1, shared: false });
  return scratch;
}
