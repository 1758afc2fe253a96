import type { Instance } from "../wasm/instance.js";
import { currentSnapshot } from "./game.js";
import type { Ending } from "./types.js";

/** The keys of the positions since the last capture or pawn move, latest first. A game's boards share it. */
export interface Past {
  readonly key: bigint;
  readonly earlier: Past | undefined;
}

function timesSeen(key: bigint, past: Past | undefined): number {
  let times = 0;
  for (let seen = past; seen; seen = seen.earlier) if (seen.key === key) times++;
  return times;
}

function draw(reason: Ending["reason"]): Ending {
  return { reason, winner: null, result: "1/2-1/2" };
}

/** Of the instance's current position, which is not among `past`. */
export function findEnding(instance: Instance, past: Past | undefined): Ending | null {
  const { inCheck, turn, key, halfmoveClock } = currentSnapshot(instance);
  if (instance.wasm.listMoves() === 0) {
    if (!inCheck) return draw("stalemate");
    return { reason: "checkmate", winner: turn === 0 ? "black" : "white", result: turn === 0 ? "0-1" : "1-0" };
  }
  if (instance.wasm.isMaterialInsufficient()) return draw("insufficient-material");
  if (timesSeen(key, past) >= 2) return draw("threefold-repetition");
  return halfmoveClock >= 100 ? draw("fifty-moves") : null;
}
