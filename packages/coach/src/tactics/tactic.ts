import { type Evaluation, matesIn } from "../evaluation.js";
import { WORTH } from "./diagram.js";
import { balanceAfter, gainOf } from "./material.js";
import { type Motif, motifsOf } from "./motifs.js";
import { profitOf, type Step, stepsOf } from "./steps.js";

/** By lichess's names and meanings. */
export const THEMES = [
  "mateIn1",
  "mateIn2",
  "mateIn3",
  "mateIn4",
  "mateIn5",
  "backRankMate",
  "fork",
  "pin",
  "skewer",
  "discoveredAttack",
  "hangingPiece",
] as const;

export type Theme = (typeof THEMES)[number];

/** A line that mates or wins material. */
export interface Tactic {
  /** In moves; null if it wins material. */
  readonly mateIn: number | null;
  /** In pawns; 0 for a mate. */
  readonly worth: number;
  /** The line up to the mate or the gain. */
  readonly steps: readonly Step[];
  /** The engine's line, which goes on from there. */
  readonly line: readonly Step[];
  readonly motifs: readonly Motif[];
  /** The move before the line. */
  readonly previous: Step | undefined;
}

/** Enough for any line that a sentence or a theme describes. */
const MOST_PLIES = 12;
const EARLY_PLIES = 7;

/** Whether a piece that is taken at once is had for nothing: it is no half of a trade, and costs nothing next move. */
function isFree(line: readonly Step[], target: Step["mover"], previous: Step | undefined): boolean {
  const isTrade = previous?.mover.square === target.square && profitOf(previous) >= WORTH[target.piece];
  return !isTrade && balanceAfter(line, 3) >= balanceAfter(line, 1);
}

function motifsWithin(line: readonly Step[], plies: number, previous: Step | undefined): Motif[] {
  return motifsOf(line.slice(0, plies)).filter(
    (motif) => motif.theme !== "hangingPiece" || isFree(line, motif.target, previous),
  );
}

function tacticOfLine(line: readonly Step[], mateIn: number | null, previous?: Step): Tactic | null {
  const gain = mateIn === null ? gainOf(line, previous ? profitOf(previous) : 0) : { worth: 0, steps: line };
  if (!gain) return null;
  return { ...gain, mateIn, line, motifs: motifsWithin(line, gain.steps.length, previous), previous };
}

/** What the engine's line from a position achieves by force, if anything. */
export function tacticOf(fen: string, { score, line }: Evaluation, previous?: Step): Tactic | null {
  const mateIn = Number.isFinite(matesIn(score)) ? score.value : null;
  return line.length === 0 ? null : tacticOfLine(stepsOf(fen, line.slice(0, MOST_PLIES)), mateIn, previous);
}

/** The themes of a line that leaves its side well ahead, though it has won little so far: the rest falls later. */
export function earlyThemesOf(fen: string, { line }: Evaluation, previous: Step): Theme[] {
  return themesOf({ mateIn: null, motifs: motifsWithin(stepsOf(fen, line), EARLY_PLIES, previous) });
}

export function themesOf({ mateIn, motifs }: Pick<Tactic, "mateIn" | "motifs">): Theme[] {
  return THEMES.filter((theme) => theme === `mateIn${mateIn}` || motifs.some((motif) => motif.theme === theme));
}
