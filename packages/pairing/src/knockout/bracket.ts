import { isUnfinished, type PlayerId } from "@rookery/tournament";
import { checkKnockout } from "./checks.js";
import { arrivalsAt, isThirdPlace, keyOf, loserOf, placesOf } from "./layout.js";
import type { Knockout, Tie, TieStage } from "./types.js";
import { scoreIn, seriesOf, verdictOf } from "./verdict.js";

/** A place in the bracket, as it is shown. */
export interface BracketTie extends Omit<Tie, "sides"> {
  /** Null is a bye in round 1, and later a side that is not known yet. */
  readonly sides: readonly [PlayerId | null, PlayerId | null];
  readonly isThirdPlace: boolean;
  /**
   * `waiting`: for a side. `director`: for the director's pick, which the rules name or a double forfeit needs. `level`:
   * the rules name no play-off, or none is left, so it goes on only with a pick or with other rules.
   */
  readonly state: "waiting" | "playing" | "director" | "level" | "decided";
  /** The two sides' points in the match and then in each play-off, once one of its games is over. */
  readonly scores: readonly { readonly stage: TieStage; readonly points: readonly [number, number] }[];
}

function stateOf({ rules }: Knockout, { winner, games }: Tie): BracketTie["state"] {
  if (winner !== null) return "decided";
  const { kind } = verdictOf(rules, games);
  return kind === "director" || kind === "level" ? kind : "playing";
}

/**
 * Every place of the bracket by round and number, with the ties to come.
 * @throws PairingError `bad-option`
 */
export function knockoutBracket(knockout: Knockout): BracketTie[] {
  checkKnockout(knockout);
  const ties = new Map(knockout.ties.map((tie) => [keyOf(tie), tie]));
  return placesOf(knockout).map((place) => {
    const tie = ties.get(keyOf(place));
    const shown = { ...place, isThirdPlace: isThirdPlace(knockout, place) };
    if (!tie) {
      const sides = arrivalsAt(knockout, place, ties);
      return { ...shown, sides, games: [], winner: null, decidedBy: null, state: "waiting", scores: [] };
    }
    const scores = seriesOf(knockout.rules, tie.games)
      .filter(({ games }) => games.some(({ whiteResult }) => !isUnfinished(whiteResult)))
      .map(({ stage, games }) => ({
        stage,
        points: [scoreIn(games, tie.sides[0]), scoreIn(games, tie.sides[1])] as const,
      }));
    return { ...tie, ...shown, state: stateOf(knockout, tie), scores };
  });
}

/** A player's place in a knockout. */
export interface KnockoutPlace {
  readonly player: PlayerId;
  /** Those who went out in one round share it, and so do all who are still in. */
  readonly rank: number;
  /** The round that they lost in. Null for the winner, and for whoever can still win. */
  readonly outIn: number | null;
}

/**
 * Ranks the players by how far they have come, and by seed within a shared place.
 * @throws PairingError `bad-option`
 */
export function knockoutPlaces(knockout: Knockout): KnockoutPlace[] {
  checkKnockout(knockout);
  const third = knockout.ties.find((tie) => isThirdPlace(knockout, tie));
  const outIn = new Map(knockout.ties.filter((tie) => tie !== third).map((tie) => [loserOf(tie), tie.round]));
  const stillIn = knockout.seeds.length;
  const reach = (player: PlayerId): number => (outIn.get(player) ?? stillIn) + (player === third?.winner ? 0.5 : 0);
  const places: KnockoutPlace[] = [];
  for (const player of knockout.seeds.toSorted((one, other) => reach(other) - reach(one))) {
    const above = places.at(-1);
    const rank = above && reach(above.player) === reach(player) ? above.rank : places.length + 1;
    places.push({ player, rank, outIn: outIn.get(player) ?? null });
  }
  return places;
}
