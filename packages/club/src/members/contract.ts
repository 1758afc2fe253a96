import type { RosterProblem } from "@rookery/roster";
import type { NoDetails } from "../no-details.js";

export interface MemberRefusals {
  "unknown-player": { readonly typed: string };
  "ambiguous-player": { readonly typed: string; readonly count: number };
  "bad-name": { readonly longest: number };
  "long-name-in-list": { readonly name: string; readonly longest: number };
  "bad-rating": { readonly lowest: number; readonly highest: number };
  "no-record": { readonly own: boolean };
  "already-rated": NoDetails;
  "record-taken": NoDetails;
  "claim-settled": NoDetails;
  "same-player": NoDetails;
  "both-linked": NoDetails;
  "played-each-other": NoDetails;
  /** Linking would give an account two records of its own. */
  "account-has-record": { readonly keptId: string; readonly duplicateId: string };
  /** A member with a record of their own was given as the account of a player with another name. */
  "whose-account": { readonly accountId: string; readonly ownName: string; readonly name: string };
  /** The club's player of a typed name has a rating far from the one that was given. */
  "other-strength": { readonly name: string; readonly rating: number };
  /** Both records have a board without a result, and only one of them can be played. */
  "spare-board": { readonly eventName: string; readonly round: number; readonly boards: readonly number[] };
  "bad-lichess-name": NoDetails;
  "bad-lichess-game": NoDetails;
  /** `perMove`: the clock that lichess does not offer gives days for each move. */
  "bad-lichess-clock": { readonly perMove: boolean };
  "lichess-down": { readonly retryAt: number };
  "link-expired": NoDetails;
  "link-checked-just-now": NoDetails;
  "unknown-lichess-account": { readonly name: string };
  "bad-chess-com-name": NoDetails;
  "chess-com-down": { readonly retryAt: number };
  "unknown-chess-com-account": { readonly name: string };
  "code-not-found": { readonly site: "lichess" | "chesscom"; readonly name: string; readonly code: string };
  "bad-federation-id": { readonly field: string; readonly typed: string };
  "fide-id-taken": { readonly name: string };
  "import-expired": NoDetails;
  "bad-list": { readonly problem: RosterProblem };
  "list-too-long": { readonly most: number };
}

export interface MemberNotices {
  /** A claim was made or settled. */
  "record-claim": { readonly claimId: string };
}
