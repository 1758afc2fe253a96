/**
 * A subject's notices and its jobs queue apart, so that trouble with Discord does not hold up an engine move.
 * The timers of real-time games have a lane that goes on while Discord is out of reach, as those games do.
 */
export type Lane = "notice" | "job" | "real-time";

export interface OutboxRow {
  id: string;
  club_id: string;
  shard_key: number;
  subject_id: string;
  lane: Lane;
  sequence: number;
  kind: string;
  /** JSON. */
  payload: string;
  /** Names a timer, or the edits that may be merged. */
  key: string | null;
  /** A timer's time, or the end of a notice's wait, else 0. Until then the row holds up no later one. */
  due_at: number;
  /** The time of the next attempt; null once a notice is given up. */
  run_at: number | null;
  attempts: number;
  failure: string | null;
}

export interface OutboxTables {
  outbox: OutboxRow;
  /** The messages that notices have become. */
  posts: {
    club_id: string;
    key: string;
    channel_id: string;
    /** Null from just before a send until its answer is known. */
    message_id: string | null;
    nonce: string;
    fingerprint: string;
    attempted_at: number;
  };
  /** The spans during which each shard could be reached by members, and the pulses of `games/real-time/pulse.ts`. */
  uptime: { id: string; shard: number; shard_count: number; started_at: number; ended_at: number };
}
