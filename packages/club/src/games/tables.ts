import type { Color } from "@rookery/notation";
import type { FinalResult, GameEnd, GameKind, GameState, InGameOffer, OfferKind } from "./game.js";

/** A `Game` as it is stored, which explains most columns.  */
export interface GameRow {
  id: string;
  club_id: string;
  kind: GameKind;
  state: GameState;
  white_id: string | null;
  black_id: string | null;
  level: number | null;
  rated: 0 | 1;
  /** JSON of `BoardPlace`. */
  event_board: string | null;
  /** The game that this one is a rematch of. */
  previous_id: string | null;
  /** In UCI, separated by spaces. */
  moves: string;
  /** JSON: for each of the `moves` its SAN, the FEN after it, and when it was played. */
  move_details: string;
  /** JSON of `ClockState`. */
  clock: string;
  version: number;
  /** `guardedPlacement`, so that an index finds the games that are in a position. */
  guarded: string | null;
  offer: OfferKind | `${InGameOffer}-declined` | null;
  offer_by: Color | null;
  white_asked: number;
  black_asked: number;
  /** Set only while it is `offered`. */
  expires_at: number | null;
  /** Set only in a game that is `over` and held. */
  held_until: number | null;
  result: FinalResult | null;
  ending: GameEnd | null;
  channel_id: string;
  room_id: string | null;
  nudges: number;
  started_at: number;
  sequence: number;
}

/** What the engine saw in a game. The judgments and reasons are derived from it. */
interface ReviewRow {
  club_id: string;
  /** A hash of the start and the moves. */
  digest: string;
  /** JSON: the score and the best line of each position. */
  evaluations: string;
  /** 1 for a finished game of the club. Of the others, only the latest by `sequence` are kept. */
  lasting: 0 | 1;
  sequence: number;
}

export interface GameTables {
  reviews: ReviewRow;
  games: GameRow;
}
