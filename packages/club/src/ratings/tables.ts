import type { RatingList } from "./model.js";

export interface RatingTables {
  /** Rated games and adjustments. Ratings are what replaying these in order gives. */
  rating_facts: {
    club_id: string;
    /** Names the board, game or adjustment, so that a correction finds its row. */
    source: string;
    /** The place in the order of rating. A correction keeps it. */
    sequence: number;
    /** The club's sequence number at the last change of this row. */
    revision: number;
    at: number;
    /** A correction keeps it. */
    list: RatingList;
    /** White, or the player whose rating is set. */
    player_id: string;
    /** Black; null in an adjustment. */
    opponent_id: string | null;
    /** White's score or the new rating; null while the game is not rated. */
    value: number | null;
  };
  /** At most one for a club: see checkpoints.ts. */
  rating_checkpoints: {
    club_id: string;
    basis: string;
    revision: number;
    /** Of the last fact that it holds. */
    sequence: number;
    /** How many it holds. */
    facts: number;
    /** JSON. */
    accounts: string;
  };
}
