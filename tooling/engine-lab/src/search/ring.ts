import { join } from "node:path";
import { Piscina } from "piscina";
import { positiveInteger } from "../arguments.js";
import { labPath } from "../files.js";
import type { Duel, Duelist } from "./duel.js";
import { CORE_FOLDER } from "./parameters-file.js";
import { buildPath } from "./tuning-build.js";

export const BUILT_IN_NETWORK: string = join(CORE_FOLDER, "nets/default.nnue");

/** Each option is `Name=value`: a tunable, `Net` or `Nodes`. */
export function duelistOf(build: string, options: readonly string[], nodes: number): Duelist {
  const { Net, Nodes, ...tunables }: Record<string, string> = Object.fromEntries(
    options.map((option) => option.split("=")),
  );
  return {
    build: buildPath(build),
    network: Net === undefined ? BUILT_IN_NETWORK : labPath("nets", `${Net}.nnue`),
    nodes: Nodes === undefined ? nodes : positiveInteger(Nodes),
    values: Object.fromEntries(Object.entries(tunables).map(([name, value]) => [name, Number(value)])),
  };
}

/** A pair of games to be played, and what to do with the first duelist's points. */
export interface Bout extends Duel {
  record(points: number): void;
}

/** Keeps the threads playing until `next` has no more. */
export async function playBouts(threads: number, next: () => Bout | undefined): Promise<void> {
  const pool = new Piscina({
    filename: new URL("duel.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  async function keepPlaying(): Promise<void> {
    for (let bout = next(); bout; bout = next())
      bout.record(await pool.run({ duelists: bout.duelists, seed: bout.seed }));
  }
  try {
    await Promise.all(Array.from({ length: threads }, keepPlaying));
  } finally {
    await pool.destroy();
  }
}
