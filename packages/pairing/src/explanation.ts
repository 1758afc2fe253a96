import type { Color, PlayerId, System } from "@rookery/tournament";
import type { Rule, Weights } from "./types.js";

/** Why one player got this opponent and color, or the bye. Plain data that survives JSON. */
export interface Explanation {
  readonly player: PlayerId;
  /** The score that the player was paired on, virtual points included. */
  readonly score: number;
  readonly virtualPoints: number;
  /** Null for the bye, as are the next two. */
  readonly opponent: PlayerId | null;
  readonly opponentScore: number | null;
  readonly color: ColorExplanation | null;
  readonly reason: Reason;
  readonly facts: PairingFacts;
}

/** What anybody could read from the crosstable when the round was paired. It shows nothing of keep-apart groups. */
export interface PairingFacts {
  readonly round: number;
  readonly system: System;
  /** Whether any score in this round includes virtual points. */
  readonly hasVirtualPoints: boolean;
  /** Whether any score in this round counts an unfinished game as a draw. */
  readonly hasUnfinishedGames: boolean;
  readonly own: PlayerFacts;
  /** The opponent's; null for the bye. */
  readonly theirs: PlayerFacts | null;
  /** The latest game between the two, with the player's color in it. */
  readonly lastMeeting: { readonly round: number; readonly color: Color } | null;
  /** For the bye: who has had one, or a win that rules one out, and how many in this round have a lower score. */
  readonly bye: { readonly hadOne: boolean; readonly below: number; readonly belowWhoHadOne: number } | null;
}

/** One player's colors and score group before the round. Only games at the board count. */
export interface PlayerFacts {
  readonly whites: number;
  readonly blacks: number;
  readonly lastGame: { readonly round: number; readonly color: Color } | null;
  /** Whether the last two games had one color. */
  readonly repeatedColor: boolean;
  /** How many others in this round have the same score. */
  readonly peers: number;
  /** How many of those the player has played. */
  readonly peersPlayed: number;
}

/** How much a player is due a color, in the terms of FIDE's Dutch system. */
export type ColorStrength = "none" | "mild" | "strong" | "absolute";

/**
 * What settled a board's colors: the wishes could both be met (`agree`); one was `stronger`; one had the wider `imbalance`; the
 * latest difference in `history` was reversed; the higher `rank` chose; the `lot` of round 1; the `table`; or `fixed`.
 */
export type ColorRule = "agree" | "stronger" | "imbalance" | "history" | "rank" | "lot" | "table" | "fixed";

/** The color that a player got, beside the one that they were due. */
export interface ColorExplanation {
  readonly given: Color;
  readonly due: Color | null;
  readonly strength: ColorStrength;
  readonly rule: ColorRule;
}

/** Why this opponent or this bye, in the terms of the system that chose. */
export type Reason =
  /** The caller set this board or bye. */
  | { readonly kind: "fixed" }
  /** No legal round exists, and this board or bye is one of the fewest that break a rule. */
  | { readonly kind: "relaxed"; readonly rules: readonly Rule[] }
  /** A round of the Berger table; null where the event has left the table, and games still to play were matched. */
  | { readonly kind: "table"; readonly tableRound: number | null; readonly number: number }
  /** The places in a Keizer's table, counting only those present. `opponentPlace` is null for the bye. */
  | { readonly kind: "keizer"; readonly place: number; readonly opponentPlace: number | null }
  | CostReason
  | BracketReason;

/** A cost by its parts, in the units of `Weights`. */
export type CostParts = Weights;

/** The reason of `min-cost`: what the board costs, and what any other round would lose. */
export interface CostReason {
  readonly kind: "cost";
  /** This board, or this bye. */
  readonly cost: CostParts;
  readonly roundCost: number;
  /** How many later rounds were kept pairable, when that ruled out a cheaper round; otherwise 0. */
  readonly roundsProtected: number;
  /** The cheapest allowed round in which this player is paired otherwise; null if there is none. */
  readonly alternative: {
    /** Null for the bye. */
    readonly opponent: PlayerId | null;
    /** What the whole round would lose. */
    readonly extraCost: number;
    readonly extraParts: CostParts;
    /** How many of this round's boards would be broken up. */
    readonly boardsChanged: number;
  } | null;
}

/**
 * The first criterion under which another choice was worse. `order` means that it was as good, but comes later in the
 * system's order of candidates. The pairing guide gives each one's article.
 */
export type Criterion =
  | "no-opponent"
  | "completion"
  | "bye-score"
  | "fewest-floaters"
  | "floater-scores"
  | "next-bracket"
  | "bye-unplayed-games"
  | "topscorer-imbalance"
  | "topscorer-streak"
  | "color-preferences"
  | "strong-color-preferences"
  | "downfloat-last-round"
  | "upfloat-last-round"
  | "downfloat-two-rounds-ago"
  | "upfloat-two-rounds-ago"
  | "downfloat-gap-last-round"
  | "upfloat-gap-last-round"
  | "downfloat-gap-two-rounds-ago"
  | "upfloat-gap-two-rounds-ago"
  | "bye-after-half-bye"
  | "lowest-rated"
  | "highest-opponent"
  | "fewest-interchanges"
  | "smallest-switch"
  | "color-switch"
  | "order";

/** The reason of `dutch` and `uscf`: where the player was paired, and what ruled out the plainer choices. */
export interface BracketReason {
  readonly kind: "bracket";
  /** The score of the group in which the player was paired, or from which they took the bye. */
  readonly bracket: number;
  readonly role: "moved-down" | "meets-moved-down" | "upper-half" | "lower-half" | "bye";
  /** Each group that the player was left over in, from the highest. */
  readonly floats: readonly {
    readonly bracket: number;
    /** What ruled out pairing the player in that group. */
    readonly cause: Criterion;
    /** The group's lowest-ranked player, if they were paired instead, and what ruled out leaving them over. */
    readonly spared: { readonly player: PlayerId; readonly cause: Criterion } | null;
  }[];
  /** The opponent in the plain order of the halves, if that was someone else, and what ruled them out. */
  readonly passedOver: { readonly opponent: PlayerId; readonly cause: Rule | Criterion } | null;
  /** `uscf`: the switch for colors that made this board, with its size and limit in rating points. */
  readonly colorSwitch: {
    readonly kind: "transposition" | "interchange" | "odd-player";
    readonly points: number;
    readonly limit: number;
  } | null;
}
