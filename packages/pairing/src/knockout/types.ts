import type { Board, PlayerId } from "@rookery/tournament";

/** Every way to settle a level tie. */
export const PLAY_OFFS = ["replay", "faster", "armageddon", "director"] as const;
Object.freeze(PLAY_OFFS);

/**
 * `replay` is one more game, and `faster` two on a shorter clock. `armageddon` is one game in which Black goes through on
 * a draw. With `director`, the tie waits for `pickTieWinner`.
 */
export type PlayOff = (typeof PLAY_OFFS)[number];

/** The part of a tie that a game belongs to: the match itself, or a play-off. */
export type TieStage = "match" | Exclude<PlayOff, "director">;

/** What put a player through. `walkover`: the opponent had withdrawn. */
export type TieDecider = TieStage | "director" | "bye" | "walkover";

/** How the ties of a knockout are played. */
export interface KnockoutRules {
  /** The games of a tie, 1 to 12. It ends early once one side cannot be caught. */
  readonly games: number;
  /** Tried in this order while a tie is level. One that is named twice is played twice. */
  readonly playOffs: readonly PlayOff[];
  /** Whether the losers of the semi-finals meet. */
  readonly thirdPlace: boolean;
}

/** Where a tie is in the bracket. Both count from 1. The match for third place is number 2 of the last round. */
export interface TiePlace {
  readonly round: number;
  readonly number: number;
}

/** One game of a tie. */
export interface TieGame extends Board {
  readonly stage: TieStage;
}

/** A meeting whose sides are known. */
export interface Tie extends TiePlace {
  /** The upper line of the bracket, and the lower. Null is a bye. */
  readonly sides: readonly [PlayerId, PlayerId | null];
  /** In order of play. The last is `pending` while there is one to play. */
  readonly games: readonly TieGame[];
  /** Who advances. It is kept apart from the games, which a director may overrule. */
  readonly winner: PlayerId | null;
  readonly decidedBy: TieDecider | null;
}

/** A cup as plain, immutable data that survives JSON. */
export interface Knockout {
  readonly rules: KnockoutRules;
  /** Everyone in it, the top seed first. */
  readonly seeds: readonly PlayerId[];
  /** They lose by walkover when their next game would be due. */
  readonly withdrawn: readonly PlayerId[];
  /** By round and number: all of round 1, and each later tie from when both its sides are known. */
  readonly ties: readonly Tie[];
}
