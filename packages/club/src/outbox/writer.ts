import { newId } from "../ids.js";
import { prepared } from "../storage/prepared.js";
import type { Db } from "../storage/schema.js";
import type { Jobs, Notices } from "./kinds.js";
import { shardKey } from "./shards.js";
import type { Lane, OutboxRow } from "./tables.js";

/** Rows of one subject (an event, a game, a player or the club) run in the order in which they were written. */
export interface OutboxWriter {
  notify<Kind extends keyof Notices>(subjectId: string, kind: Kind, payload: Notices[Kind]): Promise<void>;
  /** A notice that only brings a post up to date. Equal ones that wait together run once, in the first one's place. */
  refresh<Kind extends keyof Notices>(subjectId: string, kind: Kind, payload: Notices[Kind]): Promise<void>;
  enqueue<Kind extends keyof Jobs>(subjectId: string, kind: Kind, payload: Jobs[Kind]): Promise<void>;
  /** Sets a timer, in place of the subject's earlier one with that name. */
  schedule<Kind extends keyof Jobs>(subjectId: string, kind: Kind, payload: Jobs[Kind], timer: Timer): Promise<void>;
  /** Removes the subject's timer with that name, or all its timers. One that is running already still ends. */
  cancel(subjectId: string, timerName?: string): Promise<void>;
}

interface Timer {
  readonly name: string;
  readonly at: number;
  readonly lane?: Exclude<Lane, "notice">;
  /** For a job that sets its timer anew when it comes too soon. An equal timer for an earlier time is then left as it is. */
  readonly orEarlier?: boolean;
}

interface Placing {
  readonly lane: Lane;
  readonly key?: string;
  readonly at?: number;
}

/** A timer that is this near may be running, by the clock of another machine, and is removed when it ends. */
const NEARLY_DUE_MILLISECONDS = 5000;

const selectTimer = prepared(
  (db, which: Pick<OutboxRow, "subject_id" | "lane" | "kind" | "payload"> & { key: string }) =>
    db
      .selectFrom("outbox")
      .select("due_at")
      .where((row) => row.and(which)),
);

const insertRow = prepared((db, row: OutboxRow) => db.insertInto("outbox").values(row));

const deleteTimers = prepared((db, which: { subject_id: string; key?: string }) =>
  db
    .deleteFrom("outbox")
    .where((row) => row.and(which))
    .where("lane", "!=", "notice")
    .where("key", "is not", null),
);

export function outboxWriter(
  { db, clubId, now }: { readonly db: Db; readonly clubId: string; readonly now: number },
  nextSequence: () => number,
  onRow: (row: Pick<OutboxRow, "subject_id" | "lane" | "due_at">) => void,
): OutboxWriter {
  async function add(subjectId: string, kind: string, payload: object, { lane, key, at }: Placing): Promise<void> {
    const row: OutboxRow = {
      id: newId(),
      club_id: clubId,
      shard_key: shardKey(clubId),
      subject_id: subjectId,
      lane,
      sequence: nextSequence(),
      kind,
      payload: JSON.stringify(payload),
      key: key ?? null,
      due_at: Math.ceil(at ?? 0),
      run_at: Math.ceil(at ?? now),
      attempts: 0,
      failure: null,
    };
    onRow(row);
    await insertRow(db, row);
  }

  async function cancel(subjectId: string, timerName?: string): Promise<void> {
    await deleteTimers(db, { subject_id: subjectId, ...(timerName && { key: timerName }) });
  }

  return {
    notify: (subjectId, kind, payload) => add(subjectId, kind, payload, { lane: "notice" }),
    refresh: (subjectId, kind, payload) =>
      add(subjectId, kind, payload, { lane: "notice", key: `${kind} ${JSON.stringify(payload)}` }),
    enqueue: (subjectId, kind, payload) => add(subjectId, kind, payload, { lane: "job" }),
    async schedule(subjectId, kind, payload, { name, at, lane = "job", orEarlier }): Promise<void> {
      const equal = { subject_id: subjectId, lane, kind, payload: JSON.stringify(payload), key: name };
      const [set] = orEarlier ? await selectTimer(db, equal) : [];
      if (set && set.due_at <= at && set.due_at > now + NEARLY_DUE_MILLISECONDS) return onRow({ ...equal, ...set });
      await cancel(subjectId, name);
      await add(subjectId, kind, payload, { lane, key: name, at });
    },
    cancel,
  };
}
