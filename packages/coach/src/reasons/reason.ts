import type { Term } from "@rookery/core/eval";
import type { Piece } from "@rookery/notation";

/** Whose line it is: the reply that a move `allowed`, the better move that it `missed`, or that of the move `played`. */
export type Angle = "allowed" | "missed" | "played";

/** The classical terms that a player can act on. */
export type Quality = Exclude<Term, "material" | "placement" | "threats" | "tempo">;

interface Target {
  readonly piece: Piece;
  readonly square: string;
}

interface OtherPiece {
  readonly otherPiece: Piece;
  readonly otherSquare: string;
}

type Point =
  | { readonly kind: "mate"; readonly moves: number; readonly backRank: boolean }
  /** The target is undefended, and the move takes it. */
  | ({ readonly kind: "hanging" } & Target)
  /** The move attacks the target and the other piece. */
  | ({ readonly kind: "fork" } & Target & OtherPiece)
  /** The target stands in front of the other piece. */
  | ({ readonly kind: "skewer" } & Target & OtherPiece)
  /** The target is pinned to its king, and is lost. */
  | ({ readonly kind: "pin" } & Target)
  /** The target is pinned to its king, and so cannot take the piece that has moved. */
  | ({ readonly kind: "pinnedDefender" } & Target)
  /** The move opens the other piece's line to the target. */
  | ({ readonly kind: "discovery" } & Target & OtherPiece)
  /** `line` is in SAN. `won` is `material` where the trade is more than one piece for another. */
  | {
      readonly kind: "material";
      readonly line: string;
      readonly won: Piece | "material";
      readonly given: Piece | "nothing";
    }
  | { readonly kind: "promotion"; readonly line: string }
  /** `line` begins with a check or a capture, and leaves its side well ahead, though what it wins falls later. */
  | { readonly kind: "forcing"; readonly line: string }
  | ({ readonly kind: "recapture" } & Target)
  /** The target was in danger, and the move takes it away or covers it. */
  | ({ readonly kind: "rescue" } & Target)
  /** The move puts the target in danger. */
  | ({ readonly kind: "attack" } & Target)
  /** `threat` would have been mate. */
  | { readonly kind: "stopsMate"; readonly threat: string }
  | { readonly kind: "checkAnswer" }
  /** The target leaves its first rank, early in the game. */
  | ({ readonly kind: "development" } & Target)
  | { readonly kind: "castling" }
  | { readonly kind: "stalemate" }
  /** By repetition, fifty moves, or too little material. */
  | { readonly kind: "draw" }
  | { readonly kind: "quality"; readonly quality: Quality };

/**
 * Why a move is good or bad, as flat data: its fields are the values of its sentence. `move` is the one that makes the
 * point, and `lead` the moves that come before it, or `none`; both are in SAN.
 */
export type Reason = Point & { readonly angle: Angle; readonly move: string; readonly lead: string };

export function reasonOf(point: Point, angle: Angle, move: string, lead: string = ""): Reason {
  return { ...point, angle, move, lead: lead || "none" };
}
