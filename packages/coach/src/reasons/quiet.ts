import { evaluate } from "@rookery/core/eval";
import type { Color } from "@rookery/notation";
import { balanceAfter } from "../tactics/material.js";
import type { Step } from "../tactics/steps.js";
import { type Quality, type Reason, reasonOf } from "./reason.js";

/**
 * The least change worth a sentence, in centipawns, the most telling quality first. King safety swings with every
 * possible check, so it needs more.
 */
const NOTICEABLE: readonly (readonly [Quality, number])[] = [
  ["kingSafety", 50],
  ["development", 12],
  ["center", 12],
  ["pawnStructure", 20],
  ["mobility", 15],
  ["space", 15],
  ["strategicSquares", 15],
];

/** A change must still be there this far into the engine's line. */
const LASTING_PLIES = 3;

/** The positions by which a line is weighed: after its first move, and a little later. */
function checkpoints(line: readonly Step[]): string[] {
  return [line[0], line.slice(0, LASTING_PLIES).at(-1)].flatMap((step) => step?.fen ?? []);
}

/** A quality in which each of the `better` positions is clearly ahead of its counterpart. */
function leadingQuality(color: Color, better: readonly string[], worse: readonly string[]): Quality | undefined {
  const pairs = better.map((fen, index) => [evaluate(fen).terms, evaluate(worse[index] ?? fen).terms] as const);
  const lead = (quality: Quality): number =>
    Math.min(...pairs.map(([high, low]) => (color === "white" ? 1 : -1) * (high[quality] - low[quality])));
  // Without queens a king is a fighting piece, and its safety is not the point.
  const hasQueens = better.every((fen) => /^\S*q/i.test(fen));
  return NOTICEABLE.find(([quality, least]) => lead(quality) >= least && (hasQueens || quality !== "kingSafety"))?.[0];
}

/** What the `better` line does for the position that the `played` one does not, where neither wins material. */
export function missedQuality(better: readonly Step[], played: readonly Step[]): Reason | null {
  const [first] = better;
  if (!first || first.captured || played[0]?.captured) return null;
  if (balanceAfter(better, LASTING_PLIES) !== balanceAfter(played, LASTING_PLIES)) return null;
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
