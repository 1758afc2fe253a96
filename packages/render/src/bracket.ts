import type { BracketTie } from "@rookery/pairing";
import { type Say, withHalves } from "@rookery/words";

// The words of a bracket that its picture, its page and its posts share.

export function roundCount(ties: readonly BracketTie[]): number {
  return ties.at(-1)?.round ?? 0;
}

/** "Semi-finals". */
export function roundName(say: Say, round: number, rounds: number): string {
  return say("bracket.round", { players: 2 ** (rounds - round + 1) });
}

/** "Semi-final", or "Third place". */
export function tieName(
  say: Say,
  { round, isThirdPlace }: Pick<BracketTie, "round" | "isThirdPlace">,
  rounds: number,
): string {
  return isThirdPlace ? say("bracket.thirdPlace") : say("bracket.tie", { players: 2 ** (rounds - round + 1) });
}

/** A side's points in the match, and then in all play-offs: "½ (2)". Empty before the first result. */
export function sideScore(say: Say, { scores: [match, ...playOffs] }: BracketTie, side: 0 | 1): string {
  if (!match) return "";
  const extra = playOffs.reduce((sum, { points }) => sum + points[side], 0);
  return withHalves(say, match.points[side]) + (playOffs.length > 0 ? ` (${withHalves(say, extra)})` : "");
}

/** Who has won and how, or that a director is to say. Undefined while it is being played. */
export function tieOutcome(say: Say, tie: BracketTie, nameOf: (player: string) => string): string | undefined {
  const { winner, decidedBy, state } = tie;
  if (winner && decidedBy) return say(`bracket.by-${decidedBy}`, { name: nameOf(winner) });
  return state === "director" || state === "level" ? say("bracket.awaitsDirector") : undefined;
}
