import type { ByeKind, Result } from "@rookery/tournament";
import type { Bye, EntryStatus, EventState } from "./model/event.js";

interface OfEvent {
  club_id: string;
  event_id: string;
}

/** What queries filter by has a column. The rest of each record in model/ is JSON in `details`. */
export interface EventTables {
  events: {
    id: string;
    club_id: string;
    sequence: number;
    channel_id: string;
    name: string;
    search_name: string;
    state: EventState;
    /** Of a section: the id of its event's first section. */
    parent_id: string | null;
    details: string;
  };
  /** `player_id` is the only link from an event to a person. */
  event_entries: OfEvent & { id: string; sequence: number; player_id: string; status: EntryStatus; details: string };
  event_rounds: OfEvent & { id: string; number: number; details: string };
  event_boards: OfEvent & {
    id: string;
    round: number;
    /** The board's `order`. */
    number: number;
    white_id: string;
    black_id: string;
    white_result: Result;
    black_result: Result;
    thread_id: string | null;
    details: string;
  };
  /** A side is an entry or a team, so it has no foreign key. A board names its match in its `details`. */
  event_matches: OfEvent & {
    id: string;
    round: number;
    number: number;
    home_id: string;
    away_id: string | null;
    details: string;
  };
  event_byes: OfEvent & { entry_id: string; round: number; kind: ByeKind; source: Bye["source"] };
  /** Why the pairing system seated a player so: JSON, or empty while it `awaits` a pairing. None if seated by hand. */
  event_reasons: OfEvent & { entry_id: string; round: number; explanation: string; awaits: string | null };
  /** JSON: what the pairing system was given, kept until its reasons are worked out. */
  event_pairings: OfEvent & { id: string; record: string };
}
