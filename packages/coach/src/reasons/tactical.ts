import type { Occupant, Piece } from "@rookery/notation";
import { WORTH } from "../tactics/diagram.js";
import type { Motif } from "../tactics/motifs.js";
import { isMate, ownSteps, type Step } from "../tactics/steps.js";
import type { Tactic } from "../tactics/tactic.js";
import { type Angle, type Reason, reasonOf } from "./reason.js";

/** A pattern that comes later than this is too far off to picture, so the line is given in its place. */
const LATEST_MOTIF_PLY = 4;

function sanOf(steps: readonly Step[]): string {
  return steps.map(({ san }) => san).join(" ");
}

function named({ piece, square }: Occupant): { piece: Piece; square: string } {
  return { piece, square };
}

function namedOther({ piece, square }: Occupant): { otherPiece: Piece; otherSquare: string } {
  return { otherPiece: piece, otherSquare: square };
}

/** Whether the pattern is what wins the material. A fork that the line never cashes in explains nothing. */
function pays(motif: Motif, steps: readonly Step[]): boolean {
  const { index, mover, after } = motif.step;
  const [reply, next] = steps.slice(index + 1);
  const isTaken = reply?.captured?.square === mover.square;
  if (motif.theme === "fork") {
    return [motif.target, motif.second].some(({ square }) => next?.captured?.square === square);
  }
  if (motif.theme === "discoveredAttack") {
    return motif.target.piece !== "pawn" && after.attacks(motif.attacker, motif.target.square);
  }
  if (motif.theme === "pin" && motif.use === "trapped") {
    if (isTaken && next?.captured?.square !== mover.square) return false;
    return motif.front.piece !== "pawn" && after.attacks(mover, motif.front.square);
  }
  if (motif.theme === "pin") return !isTaken && reply?.from !== motif.front.square;
  return true;
}

function motifReason(motif: Motif, steps: readonly Step[], angle: Angle): Reason | undefined {
  const told = [angle, motif.step.san, sanOf(steps.slice(0, motif.step.index))] as const;
  switch (motif.theme) {
    case "hangingPiece":
      return reasonOf({ kind: "hanging", ...named(motif.target) }, ...told);
    case "fork":
      return reasonOf({ kind: "fork", ...named(motif.target), ...namedOther(motif.second) }, ...told);
    case "skewer":
      return reasonOf({ kind: "skewer", ...named(motif.front), ...namedOther(motif.behind) }, ...told);
    case "pin":
      return reasonOf({ kind: motif.use === "trapped" ? "pin" : "pinnedDefender", ...named(motif.front) }, ...told);
    case "discoveredAttack":
      return reasonOf({ kind: "discovery", ...named(motif.target), ...namedOther(motif.attacker) }, ...told);
    case "backRankMate":
      return undefined;
  }
}

/** What each side has taken, less the pieces of equal worth that were traded. */
function netTrade(won: readonly Step[], given: readonly Step[]): { won: Piece[]; given: Piece[] } {
  const unmatched = given.flatMap(({ captured }) => captured?.piece ?? []);
  const surplus = won
    .flatMap(({ captured }) => captured?.piece ?? [])
    .filter((piece) => {
      const same = unmatched.indexOf(piece);
      const match = same >= 0 ? same : unmatched.findIndex((other) => WORTH[other] === WORTH[piece]);
      if (match >= 0) unmatched.splice(match, 1);
      return match < 0;
    });
  return { won: surplus, given: unmatched };
}

function materialReason({ steps, line, previous }: Tactic, first: Step, angle: Angle): Reason {
  const [last = first, reply, answer] = line.slice(steps.length - 1);
  if (last.promotes && reply?.captured?.square !== last.mover.square)
    return reasonOf({ kind: "promotion", line: sanOf(steps) }, angle, first.san);
  // A capture elsewhere belongs to the trade too, unless it begins one of its own.
  const isTakenBack = reply?.captured && (reply.captured.square === last.mover.square || !answer?.captured);
  const shown = line.slice(0, steps.length + (isTakenBack ? 1 : 0));
  const own = ownSteps(shown);
  const theirs = [...(previous ? [previous] : []), ...shown.filter((step) => !own.includes(step))];
  const { won, given } = netTrade(own, theirs);
  const isSimple = won.length === 1 && given.length <= 1 && ![...own, ...theirs].some(({ promotes }) => promotes);
  const trade = isSimple
    ? ({ won: won[0] ?? "material", given: given[0] ?? "nothing" } as const)
    : ({ won: "material", given: "nothing" } as const);
  return reasonOf({ kind: "material", line: sanOf(shown), ...trade }, angle, first.san);
}

function isForcing({ captured, san }: Step): boolean {
  return captured !== undefined || san.endsWith("+");
}

/** For a strong reply that has won nothing to count yet: its checks and captures, with the answers between them. */
export function forcingReason(line: readonly Step[]): Reason | null {
  const own = ownSteps(line.slice(0, LATEST_MOTIF_PLY + 1));
  const firstQuiet = own.findIndex((step) => !isForcing(step));
  const [first, last] = [own[0], (firstQuiet < 0 ? own : own.slice(0, firstQuiet)).at(-1)];
  if (!first || !last) return null;
  return reasonOf({ kind: "forcing", line: sanOf(line.slice(0, last.index + 1)) }, "allowed", first.san);
}

/** The one thing to say of a line that mates or wins material. */
export function tacticalReason(tactic: Tactic, angle: Angle): Reason {
  const { mateIn, steps, motifs } = tactic;
  const first = steps[0] as Step;
  if (mateIn !== null) {
    const backRank = motifs.some(({ theme }) => theme === "backRankMate");
    return reasonOf({ kind: "mate", moves: isMate(first) ? 1 : mateIn, backRank }, angle, first.san);
  }
  const motif = motifs.find((each) => each.step.index <= LATEST_MOTIF_PLY && pays(each, steps));
  return (motif && motifReason(motif, steps, angle)) ?? materialReason(tactic, first, angle);
}
