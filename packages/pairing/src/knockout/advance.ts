import type { PlayerId } from "@rookery/tournament";
import { checkKnockout } from "./checks.js";
import { arrivalsAt, keyOf, placesOf } from "./layout.js";
import type { Knockout, Tie } from "./types.js";
import { verdictOf } from "./verdict.js";

/**
 * Decides the ties that their games or a withdrawal decide, and adds each tie and game that can now begin. It never
 * changes a `winner`. The other functions call it; call it yourself after changing `rules` or `withdrawn`.
 * @throws PairingError `bad-option`
 */
export function advanceKnockout(knockout: Knockout): Knockout {
  checkKnockout(knockout);
  const seeds = new Map(knockout.seeds.map((player, index) => [player, index]));
  const withdrawn = new Set(knockout.withdrawn);
  const ties = new Map(knockout.ties.map((tie) => [keyOf(tie), tie]));
  /** Whites less Blacks in the ties so far. */
  const colorBalance = new Map<PlayerId, number>();
  const balanceOf = (player: PlayerId): number => colorBalance.get(player) ?? 0;
  const bySeed = (one: PlayerId, other: PlayerId): number => (seeds.get(one) ?? 0) - (seeds.get(other) ?? 0);

  function moveOn(tie: Tie): Tie {
    const [upper, lower] = tie.sides;
    if (tie.winner !== null) return tie;
    if (lower === null) return { ...tie, winner: upper, decidedBy: "bye" };
    const verdict = verdictOf(knockout.rules, tie.games);
    if (verdict.kind === "won") return { ...tie, winner: verdict.winner, decidedBy: verdict.stage };
    if (verdict.kind === "playing") return tie;
    const [higher = upper, other = lower] = [upper, lower].sort(bySeed);
    // Of two who have both gone, the higher seed fills the next line, and gives a walkover there.
    if (withdrawn.has(other)) return { ...tie, winner: higher, decidedBy: "walkover" };
    if (withdrawn.has(higher)) return { ...tie, winner: other, decidedBy: "walkover" };
    if (verdict.kind !== "game-due") return tie;
    const white = tie.games.at(-1)?.black ?? (balanceOf(other) < balanceOf(higher) ? other : higher);
    const black = white === upper ? lower : upper;
    const game = { white, black, whiteResult: "pending", blackResult: "pending", stage: verdict.stage } as const;
    return { ...tie, games: [...tie.games, game] };
  }

  const advanced: Tie[] = [];
  for (const place of placesOf(knockout)) {
    const [upper, lower] = arrivalsAt(knockout, place, ties);
    const isReady = upper !== null && lower !== null;
    const fresh = isReady && ({ ...place, sides: [upper, lower], games: [], winner: null, decidedBy: null } as const);
    const known = ties.get(keyOf(place)) ?? fresh;
    if (!known) continue;
    const tie = moveOn(known);
    ties.set(keyOf(place), tie);
    advanced.push(tie);
    for (const { white, black } of tie.games) {
      colorBalance.set(white, balanceOf(white) + 1).set(black, balanceOf(black) - 1);
    }
  }
  return { ...knockout, ties: advanced };
}
