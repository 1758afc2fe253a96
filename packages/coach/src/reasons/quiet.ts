import { evaluate } from "@rookery/core/eval";
import type { Color } from "@rookery/notation";
import { balanceAfter } from "../tactics/material.js";
import type { Step } from "../tactics/steps.js";
import { type Quality, type Reason, reasonOf } from "./reason.js";

const QUALITIES: readonly Quality[] = [
  "kingSafety",
  "pawnStructure",
  "development",
  "center",
  "mobility",
  "space",
  "strategicSquares",
];

/** In centipawns. A smaller change is not worth a sentence. */
const NOTICEABLE = 15;
/** A change must still be there this far into the engine's line. */
const LASTING_PLIES = 3;

/** The positions by which a line is weighed: after its first move, and a little later. */
function checkpoints(line: readonly Step[]): string[] {
  return [line[0], line.slice(0, LASTING_PLIES).at(-1)].flatMap((step) => step?.fen ?? []);
}

/** The quality in which each of the `better` positions is most clearly ahead of its counterpart. */
function leadingQuality(color: Color, better: readonly string[], worse: readonly string[]): Quality | undefined {
  const pairs = better.map((fen, index) => [evaluate(fen).terms, evaluate(worse[index] ?? fen).terms] as const);
  const lead = (quality: Quality): number =>
    Math.min(...pairs.map(([high, low]) => (color === "white" ? 1 : -1) * (high[quality] - low[quality])));
  return QUALITIES.filter((quality) => lead(quality) >= NOTICEABLE).sort((a, b) => lead(b) - lead(a))[0];
}

/** What the `better` line does for the position that the `played` one does not, where neither wins material. */
export function missedQuality(better: readonly Step[], played: readonly Step[]): Reason | null {
  const [first] = better;
  if (!first || balanceAfter(better, LASTING_PLIES) !== balanceAfter(played, LASTING_PLIES)) return null;
  const quality = leadingQuality(first.color, checkpoints(better), checkpoints(played));
  return quality ? reasonOf({ kind: "quality", quality }, "missed", first.san) : null;
}

/** What a line's first move, if it is quiet, improves in the position before it. */
export function gainedQuality(fen: string, line: readonly Step[]): Reason | null {
  const [first] = line;
  if (!first || first.captured) return null;
  const quality = leadingQuality(first.color, checkpoints(line), [fen, fen]);
  return quality ? reasonOf({ kind: "quality", quality }, "played", first.san) : null;
}
