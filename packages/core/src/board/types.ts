import type { Color } from "./squares.js";

/** A position, given by how it came about so that repetitions can be seen. */
export interface Game {
  /** Where the game began. The standard start by default. */
  readonly fen?: string | undefined;
  /** In UCI notation. */
  readonly moves?: readonly string[] | undefined;
  /** Lets `KQkq` mean rooks on any file, and writes castling as the king taking its rook. */
  readonly chess960?: boolean | undefined;
}

/** How the rules have ended a game. Repetition and fifty moves count without a claim, as they do online. */
export interface Ending {
  readonly reason: "checkmate" | "stalemate" | "insufficient-material" | "threefold-repetition" | "fifty-moves";
  readonly winner: Color | null;
  readonly result: "1-0" | "0-1" | "1/2-1/2";
}

/** Why a text is no move here. It is among the `details` of an `illegal-move` error of a `Board`. */
export type MoveFault =
  | { readonly reason: "invalid" | "illegal" }
  | {
      readonly reason: "ambiguous" | "promotion-missing";
      /** The legal moves that it could mean, in SAN. */
      readonly candidates: readonly string[];
    };
