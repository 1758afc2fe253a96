import type { NoDetails } from "../../no-details.js";
import type { Board } from "../model/board.js";
import type { ResultCode } from "../model/results.js";

export interface MatchRefusals {
  /** Drafts, boards set by hand and imported rounds are for formats that pair single games. */
  "not-by-hand": NoDetails;
  "trf-into-matches": NoDetails;
  /** As games between single players, its matches and its table would be lost. */
  "team-rounds-in-trf": NoDetails;
  "cup-in-quads": NoDetails;
  "not-a-cup": { readonly name: string };
  "ties-start-by-themselves": { readonly eventId: string };
  /** A match cannot be decided without a director. */
  "tie-level": { readonly matchId: string; readonly sides: readonly { readonly id: string; readonly name: string }[] };
  "no-tie": { readonly name: string; readonly round: number };
  "cut-needs-finish": { readonly name: string };
  "touches-later-games": {
    readonly eventId: string;
    /** What was asked for, to be asked again with the `token`. */
    readonly ruling:
      | {
          readonly boardId: string;
          readonly score: ResultCode;
          readonly from: ResultCode | undefined;
          readonly reason: string | undefined;
        }
      | { readonly boardId: string; readonly lichessGame: string }
      | { readonly matchId: string; readonly winner: string };
    readonly token: string;
    /** How many the cup has, which gives each its name. */
    readonly rounds: number;
    /** The games that would be taken back, with their players' names. */
    readonly games: readonly { readonly board: Board; readonly white: string; readonly black: string }[];
  };
}

export interface MatchNotices {
  /** Calls the directors to a match that needs them, or says that it no longer does. */
  "event-match-ruling": { readonly eventId: string; readonly matchId: string };
}

export interface MatchJobs {
  "event-advance": { readonly eventId: string };
}
