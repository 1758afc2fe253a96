import type { ArenaGameResult, ArenaState, EntryStatus } from "./model.js";

/** The types of `model.ts` explain the columns. */
export interface ArenaTables {
  arenas: {
    id: string;
    club_id: string;
    sequence: number;
    name: string;
    state: ArenaState;
    address: string | null;
    /** JSON of `arenaDetailsSchema`. */
    details: string;
  };
  arena_entries: {
    club_id: string;
    arena_id: string;
    player_id: string;
    /** Gives the order in which they joined. */
    sequence: number;
    rating: number | null;
    status: EntryStatus;
    ready_at: number;
  };
  arena_games: {
    club_id: string;
    arena_id: string;
    number: number;
    game_id: string;
    white_id: string;
    black_id: string;
    result: ArenaGameResult | null;
    plies: number | null;
    ended_at: number | null;
    ruling: ArenaGameResult | null;
  };
}
