export interface PlayerRow {
  id: string;
  club_id: string;
  name: string;
  /** The name without case, accents or punctuation, its words sorted. */
  search_name: string;
  /** The Discord account that acts for this player, if any. */
  account_id: string | null;
  /** Whether the player is that account's holder, and not for instance their child. */
  own: 0 | 1;
  /** JSON of `ListDetails`. */
  list_details: string | null;
  /** A lichess account that the player has proved to be theirs. */
  lichess_name: string | null;
  /** JSON of a `LichessProof` that is under way. */
  lichess_proof: string | null;
  /** The same two for chess.com. */
  chesscom_name: string | null;
  chesscom_proof: string | null;
  time_zone: string | null;
  start_rating: number | null;
  /** Whether the starting rating is the player's own guess, and so provisional. */
  estimated: 0 | 1;
  /** JSON of `OfficialRatings`. */
  official_ratings: string | null;
  /** A guest is rated like anybody, but stays off the leaderboards. */
  guest: 0 | 1;
  /** Whether the newcomer has been asked who they are. */
  welcomed: 0 | 1;
  erased: 0 | 1;
  created_at: number;
}

export interface MemberTables {
  players: PlayerRow;
  /** A member's word that a record without an account is theirs, for a director to confirm. */
  record_claims: {
    id: string;
    club_id: string;
    account_id: string;
    player_id: string;
    channel_id: string;
    state: "open" | "confirmed" | "refused";
  };
  /** A list that was read and previewed, and awaits Save. `roster` is JSON. */
  imports: { id: string; club_id: string; roster: string; created_at: number };
}
