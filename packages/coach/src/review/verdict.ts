import { replay } from "@rookery/notation";
import { centipawns, type Evaluation, matedIn, matesIn, winningChances } from "../evaluation.js";
import { recapture } from "../reasons/defensive.js";
import { missedQuality } from "../reasons/quiet.js";
import { type Reason, reasonOf } from "../reasons/reason.js";
import { forcingReason, tacticalReason } from "../reasons/tactical.js";
import { WORTH } from "../tactics/diagram.js";
import { costOf, gainOf, REAL_GAIN } from "../tactics/material.js";
import { profitOf, type Step, stepsOf } from "../tactics/steps.js";
import { earlyThemesOf, type Tactic, type Theme, tacticOf, themesOf } from "../tactics/tactic.js";

export type Fault = "inaccuracy" | "mistake" | "blunder";

/** A move, and the engine's view on either side of it. */
export interface Decision {
  /** The position before the move. */
  readonly fen: string;
  readonly played: Step;
  readonly previous: Step | undefined;
  readonly before: Evaluation;
  /** For the opponent, who is then to move. Without a line, the game is over. */
  readonly after: Evaluation;
}

export interface Verdict {
  /** Null for a sound move. */
  readonly kind: Fault | null;
  /** The winning chances that the move gave up, in points of 100, and at least what its `kind` stands for. */
  readonly loss: number;
  /** Of the line that punishes it. */
  readonly themes: readonly Theme[];
  /** What it missed and what it allowed: two at most, and none where nothing certain can be said. */
  readonly reasons: readonly Reason[];
}

/** The least loss that earns each name. */
export const LOSS: Readonly<Record<Fault, number>> = { blunder: 15, mistake: 10, inaccuracy: 5 };
const GRAVEST_FIRST: readonly Fault[] = ["blunder", "mistake", "inaccuracy"];

/** In moves: a mate that a club player is expected to see. */
export const SHORT_MATE = 3;
/** In moves: a mate that only becomes this much longer or shorter is an inaccuracy. */
const SLIGHTLY_LONGER = 2;
/** A pawn that falls later than this is the engine's guess. */
const PAWN_WIN_PLIES = 5;
/** In centipawns. Material given up for a smaller fall in the score is a sacrifice or a simplification. */
const REAL_FALL = 100;
/** In centipawns. A larger fall has a concrete cause, which a pawn or a classical term would misstate. */
const LARGEST_QUIET_FALL = 250;
/** In centipawns. */
const WELL_AHEAD = 150;

/** In points of 100, between the evaluations on either side of a move. */
export function chancesLost(before: Evaluation, after: Evaluation): number {
  return Math.max(0, winningChances(before.score) + winningChances(after.score) - 100);
}

function fallOf({ before, after }: Decision): number {
  return centipawns(before.score) + centipawns(after.score);
}

function missesMate({ before, after }: Decision): boolean {
  const mateIn = matesIn(before.score);
  return Number.isFinite(mateIn) && matedIn(after.score) >= mateIn;
}

function allowsMate({ before, after }: Decision): boolean {
  return matesIn(after.score) < matedIn(before.score);
}

/** Winning chances hardly move in a game that is decided, so a short mate is weighed by itself. */
function mateLoss(decision: Decision): number {
  const { before, after } = decision;
  function weigh(mateIn: number, otherwiseMateIn: number): number {
    if (mateIn > SHORT_MATE) return 0;
    if (otherwiseMateIn <= mateIn + SLIGHTLY_LONGER) return LOSS.inaccuracy;
    return mateIn === 1 ? LOSS.blunder : LOSS.mistake;
  }
  return Math.max(
    missesMate(decision) ? weigh(matesIn(before.score), matedIn(after.score) + 1) : 0,
    allowsMate(decision) ? weigh(matesIn(after.score), matedIn(before.score)) : 0,
  );
}

/** In pawns: what the reply wins beyond what even the best move would have lost. */
function thrownAway({ fen, played, before, after }: Decision): number {
  const cost = costOf(stepsOf(fen, [played.uci, ...after.line]));
  return cost === 0 ? 0 : cost - costOf(stepsOf(fen, before.line));
}

function materialLoss(decision: Decision, thrown: number): number {
  const delaysMate = missesMate(decision) && matedIn(decision.after.score) > matesIn(decision.before.score);
  const isWorse = fallOf(decision) >= REAL_FALL || delaysMate || allowsMate(decision);
  if (thrown < REAL_GAIN || !isWorse) return 0;
  return thrown >= WORTH.rook ? LOSS.blunder : thrown >= WORTH.knight ? LOSS.mistake : LOSS.inaccuracy;
}

/** Whether a line is the cause of the fall in the score. `extra` is what it wins beyond what the other move leads to. */
function accountsFor(decision: Decision, { worth, steps }: Tactic, extra: number): boolean {
  if (fallOf(decision) > LARGEST_QUIET_FALL) return worth >= REAL_GAIN;
  return extra >= REAL_GAIN || (extra > 0 && steps.length <= PAWN_WIN_PLIES);
}

function allowedReason(decision: Decision, reply: Tactic | null, thrown: number): Reason | null {
  const { played, after } = decision;
  if (after.line.length === 0) {
    const kind = replay([], played.fen).legalMoves.length === 0 ? "stalemate" : "draw";
    return reasonOf({ kind }, "allowed", played.san);
  }
  const isCause = reply && (reply.mateIn === null ? accountsFor(decision, reply, thrown) : allowsMate(decision));
  return isCause ? tacticalReason(reply, "allowed") : null;
}

function missedReason(decision: Decision, playedLine: readonly Step[]): Reason | null {
  const { fen, before, previous, played } = decision;
  const chance = tacticOf(fen, before, previous);
  if (chance?.mateIn) return missesMate(decision) ? tacticalReason(chance, "missed") : null;
  const wonAnyway = gainOf(playedLine, previous ? profitOf(previous) : 0)?.worth ?? 0;
  if (chance && chance.worth > wonAnyway && accountsFor(decision, chance, chance.worth - wonAnyway))
    return tacticalReason(chance, "missed");
  const isOwed = previous?.captured && gainOf(playedLine, 0) === null && !played.captured;
  return isOwed ? recapture(stepsOf(fen, before.line), previous, "missed") : null;
}

function reasonsFor(decision: Decision, reply: Tactic | null, thrown: number): Reason[] {
  const { fen, played, before, after } = decision;
  const playedLine = stepsOf(fen, [played.uci, ...after.line]);
  const [missed, allowed] = [missedReason(decision, playedLine), allowedReason(decision, reply, thrown)];
  // Beside a mate, only another mate or a lost piece is worth saying.
  if (missed?.kind === "mate") return allowed && reply?.worth !== 1 ? [missed, allowed] : [missed];
  if (allowed) return missed && reply?.worth === 1 ? [missed] : [allowed];
  const isQuiet = fallOf(decision) <= LARGEST_QUIET_FALL;
  const isPunished = !isQuiet && centipawns(after.score) >= WELL_AHEAD;
  const forcing = isPunished ? forcingReason(stepsOf(played.fen, after.line)) : null;
  // Whoever has just taken a piece is puzzled to hear of one that they could have won.
  if (missed) return forcing && profitOf(played) >= WORTH.knight ? [forcing] : [missed];
  const other = isQuiet ? missedQuality(stepsOf(fen, before.line), playedLine) : forcing;
  return other ? [other] : [];
}

function themesFor({ played, after }: Decision, reply: Tactic | null): Theme[] {
  const isPlain = reply !== null && (reply.mateIn !== null || reply.worth >= REAL_GAIN);
  if (!isPlain && centipawns(after.score) >= WELL_AHEAD) return earlyThemesOf(played.fen, after, played);
  return reply ? themesOf(reply) : [];
}

export function verdictOn(decision: Decision): Verdict {
  const { played, before, after } = decision;
  const sound = { kind: null, loss: 0, themes: [], reasons: [] };
  // The engine's own choice is no fault, even if it sees more one move later.
  if (before.line[0] === played.uci || before.line.length === 0) return sound;
  const thrown = thrownAway(decision);
  const loss = Math.max(chancesLost(before, after), mateLoss(decision), materialLoss(decision, thrown));
  const kind = GRAVEST_FIRST.find((each) => loss >= LOSS[each]);
  if (!kind) return { ...sound, loss };
  const reply = tacticOf(played.fen, after, played);
  return { kind, loss, themes: themesFor(decision, reply), reasons: reasonsFor(decision, reply, thrown) };
}
