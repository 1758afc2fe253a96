import type { Color, PairedMatch, TeamId, TeamSystem } from "@rookery/tournament";

/** How `pairTeamRound` pairs. */
export interface TeamPairingOptions {
  /** Also say why each match and the bye came about. */
  readonly explain?: boolean | undefined;
}

/** A round of matches. `addTeamRound` takes it as it is. */
export interface TeamPairing {
  readonly round: number;
  readonly system: TeamSystem;
  /** In order of table. */
  readonly matches: readonly PairedMatch[];
  /** The pairing bye of a Swiss, or the free round of a round robin. */
  readonly bye: TeamId | null;
  /** One for each match, in their order, and then one for the bye. Empty unless asked for. */
  readonly explanations: readonly TeamExplanation[];
}

/** The rule of C.04.6 that settled a match's colors, in the order in which they are tried. */
export type TeamColorRule =
  | "lot"
  | "only-wish"
  | "both-wishes"
  | "stronger-wish"
  | "fewer-whites"
  | "history"
  | "first-team-wish"
  | "alternation";

/** Why a team was brought up from a lower score, and why that one. */
export interface UpfloatReason {
  readonly team: TeamId;
  /** The group was `odd`, its teams had met too often (`rematches`), or those below could not be paired (`rest`). */
  readonly need: "odd" | "rematches" | "rest";
  /**
   * The first lower team that stayed down although it stands before this one. With it there was `no-pairing`, the
   * `next-group` would have been worse off, or it `floated` in the round before.
   */
  readonly passedOver: { readonly team: TeamId; readonly cause: "no-pairing" | "next-group" | "floated" } | null;
}

/** Why two teams meet in a Swiss. */
export interface SwissMatchReason {
  readonly kind: "swiss";
  readonly white: TeamId;
  readonly black: TeamId;
  /** The primary scores that they were paired on, with virtual points and with unfinished games as draws. */
  readonly scores: Readonly<Record<Color, number>>;
  /** How many teams were paired together, upfloaters included. */
  readonly bracketSize: number;
  readonly upfloat: UpfloatReason | null;
  /** Where top half against bottom half would have given `team` another `opponent`, and what spoke against that. */
  readonly passedOver: {
    readonly team: TeamId;
    readonly opponent: TeamId;
    readonly cause: "rematch" | "kept-apart" | "no-pairing" | "colors" | "floaters" | "order";
  } | null;
  /** `team` is the one that the rule speaks of. */
  readonly color: { readonly rule: TeamColorRule; readonly team: TeamId };
}

/** Why a match or the bye came about. */
export type TeamExplanation =
  | SwissMatchReason
  | {
      readonly kind: "bye";
      readonly team: TeamId;
      readonly score: number;
      /** Teams that stand before it for the bye, and are `barred` from one or `needed` to pair the others. */
      readonly passedOver: readonly { readonly team: TeamId; readonly cause: "barred" | "needed" }[];
    }
  | { readonly kind: "schedule"; readonly white: TeamId; readonly black: TeamId }
  | { readonly kind: "free"; readonly team: TeamId };
