import type { Move } from "@rookery/notation";
import type { NoDetails } from "../no-details.js";

export interface PuzzleRefusals {
  /** There is no such attempt, or it is another member's. */
  "unknown-puzzle": NoDetails;
  "no-puzzle": NoDetails;
  /** Since it was given, its position has come up in a rated or event game. */
  "puzzle-in-play": NoDetails;
  /** `hadAny`: the member has missed chances, and has solved them all since. */
  "no-mistakes": { readonly hadAny: boolean };
  "no-daily-puzzle": NoDetails;
  "which-puzzle-move": { readonly attemptId: string; readonly plies: number; readonly candidates: readonly Move[] };
}

export interface PuzzleNotices {
  "daily-puzzle": { readonly day: string };
}

export interface PuzzleJobs {
  "puzzle-mining": NoDetails;
  "daily-puzzle-due": NoDetails;
}
