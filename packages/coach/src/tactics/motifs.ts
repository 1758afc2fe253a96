import { type Occupant, opposite } from "@rookery/notation";
import { type Alignment, between, offset, rankOf, shifted, WORTH } from "./diagram.js";
import { isCastling, isMate, ownSteps, type Step } from "./steps.js";

/** A pattern in a line. `step` is the move that brings it about, or uses it. */
export type Motif = { readonly step: Step } & (
  | { readonly theme: "hangingPiece"; readonly target: Occupant }
  | { readonly theme: "fork"; readonly target: Occupant; readonly second: Occupant }
  | ({ readonly theme: "skewer" } & Alignment)
  /** `use`: the pinned piece cannot run, or cannot take the piece that has moved. */
  | ({ readonly theme: "pin"; readonly use: "trapped" | "no-defender" } & Alignment)
  | { readonly theme: "discoveredAttack"; readonly attacker: Occupant; readonly target: Occupant }
  | { readonly theme: "backRankMate" }
);

/** Looks at one of the attacker's moves, in a line that ends with the mate or the gain. */
type Finder = (step: Step, steps: readonly Step[]) => Motif | undefined;

const hangingPiece: Finder = (step) => {
  const { index, captured, before } = step;
  if (index > 0 || !captured || captured.piece === "pawn" || before.isDefended(captured)) return undefined;
  return { theme: "hangingPiece", step, target: captured };
};

const fork: Finder = (step, steps) => {
  const { mover, after } = step;
  if (mover.piece === "king" || step === steps.at(-1) || after.isInDanger(mover)) return undefined;
  const [target, second] = after.targets(mover).filter((each) => {
    if (each.piece === "pawn") return false;
    return WORTH[each.piece] > WORTH[mover.piece] || !(after.isDefended(each) || after.attacks(each, mover.square));
  });
  return target && second && { theme: "fork", step, target, second };
};

/** The front piece steps aside, and the lesser one behind it is taken. */
const skewer: Finder = (step, steps) => {
  const [reply, capture] = steps.slice(step.index + 1);
  if (!reply || !capture || isMate(capture)) return undefined;
  const found = step.after.alignments(step.color).find(({ attacker, front, behind }) => {
    const isPlayedOut = reply.from === front.square && capture.uci.startsWith(attacker.square + behind.square);
    return isPlayedOut && WORTH[front.piece] > WORTH[behind.piece] && reply.after.isInDanger(behind);
  });
  return found && { theme: "skewer", step, ...found };
};

/** A pin against the king that the line depends on. */
const pin: Finder = (step, steps) => {
  const { mover, after, color } = step;
  for (const alignment of after.alignments(color).filter(({ behind }) => behind.piece === "king")) {
    const { attacker, front } = alignment;
    const wouldPay = WORTH[mover.piece] > WORTH[front.piece] || !after.isDefended(mover);
    if (mover.square !== attacker.square && after.attacks(front, mover.square) && wouldPay) {
      return { theme: "pin", use: "no-defender", step, ...alignment };
    }
    const pinLine = [attacker.square, ...between(attacker.square, alignment.behind.square)];
    const falls = ownSteps(steps.slice(step.index + 1)).some(({ captured }) => {
      // Taking the pinning piece is an even trade, unless that is worth less.
      const isTraded = captured?.square === attacker.square && WORTH[front.piece] <= WORTH[attacker.piece];
      return captured?.piece === front.piece && pinLine.includes(captured.square) && !isTraded;
    });
    if (falls && after.isInDanger(front)) {
      return { theme: "pin", use: "trapped", step, ...alignment };
    }
  }
  return undefined;
};

/** The move opens a line to the king, or to a piece that is taken along it next. */
const discoveredAttack: Finder = (step, steps) => {
  const { from, mover, after, color } = step;
  if (isCastling(step)) return undefined;
  const [king] = after.army(opposite(color));
  const checker = king && after.attackers(king.square, color).find(({ square }) => square !== mover.square);
  if (checker) return { theme: "discoveredAttack", step, attacker: checker, target: king };
  const [reply, capture] = steps.slice(step.index + 1);
  const [attacker, target] = [after.at(capture?.from ?? ""), capture?.captured];
  if (!attacker || !target || attacker.square === mover.square || reply?.mover.square === target.square)
    return undefined;
  const isOpened = between(attacker.square, target.square).includes(from);
  return isOpened ? { theme: "discoveredAttack", step, attacker, target } : undefined;
};

/** A mate along the first rank, of a king whose own pieces stand on all the squares in front of it. */
const backRankMate: Finder = (step) => {
  const { after, color } = step;
  const [king] = after.army(opposite(color));
  const [homeRank, forward] = color === "white" ? [8, -1] : [1, 1];
  if (!isMate(step) || !king || rankOf(king.square) !== homeRank) return undefined;
  const exits = [-1, 0, 1].map((files) => shifted(king.square, files, forward)).filter((each) => /^[a-h]/.test(each));
  const isWalledIn = exits.every((exit) => after.at(exit)?.color === king.color);
  const isAlongRank = after.attackers(king.square, color).some(({ square }) => offset(square, king.square).ranks === 0);
  const needsNoHelp = exits.every((exit) => after.attackers(exit, color).length === 0);
  return isWalledIn && isAlongRank && needsNoHelp ? { theme: "backRankMate", step } : undefined;
};

/** Where one move shows several patterns, the one that explains most comes first. */
const FINDERS: readonly Finder[] = [hangingPiece, discoveredAttack, skewer, fork, pin, backRankMate];

/** The patterns of a line that ends with its mate or its gain, in the order of play. */
export function motifsOf(steps: readonly Step[]): Motif[] {
  return ownSteps(steps).flatMap((step) => FINDERS.flatMap((find) => find(step, steps) ?? []));
}
