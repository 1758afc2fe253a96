import { type ClubSettings, DEFAULT_SETTINGS, parseSettings } from "./clubs/settings.js";
import { LOG, type LogAction, type LogDetails } from "./log.js";
import type { OutboxRow } from "./outbox/tables.js";
import { type OutboxWriter, outboxWriter } from "./outbox/writer.js";
import type { Actor, Scope, Services } from "./services.js";
import { chunks } from "./storage/chunks.js";
import { writeJson } from "./storage/json.js";
import { type Witness, wasCommitted } from "./storage/postgres.js";
import { prepared } from "./storage/prepared.js";
import type { Db, Schema } from "./storage/schema.js";

/** One club at one moment. Every query that starts from an id given by a member filters by `clubId`. */
export interface View {
  readonly db: Db;
  readonly clubId: string;
  readonly settings: ClubSettings;
  readonly now: number;
}

interface Line<Details = object> {
  readonly subjectId: string;
  readonly details: Details;
}

/** A view that writes. Facts, log lines and outbox rows are committed together, or not at all. */
export interface Change extends View, OutboxWriter, Required<Pick<Services, "hasWeb">> {
  /** Records who did what to an event, a game, a player or the club. */
  log<Action extends LogAction>(
    action: Action,
    subjectId: string,
    ...details: LogDetails<Action> extends Record<string, never> ? [] : [LogDetails<Action>]
  ): Promise<void>;
  /** The same for many subjects, in few queries. */
  logEach<Action extends LogAction>(action: Action, lines: readonly Line<LogDetails<Action>>[]): Promise<void>;
  /** Tells those who follow a subject that it has changed, where no log line or outbox row does. */
  touch(subjectId: string): void;
  /** A number above all that this club has been given, for putting facts in order. */
  nextSequence(): number;
}

const selectSettings = prepared((db, clubId: string) =>
  db.selectFrom("clubs").select("settings").where("id", "=", clubId),
);

const lockClub = prepared((db, club: { id: string; created_at: number }) =>
  db
    .insertInto("clubs")
    .values({ settings: JSON.stringify(DEFAULT_SETTINGS), sequence: 0, ...club })
    .onConflict((conflict) => conflict.column("id").doUpdateSet((row) => ({ sequence: row.ref("clubs.sequence") })))
    .returning(["settings", "sequence"]),
);

const saveSequence = prepared((db, { clubId, sequence }: Scope & { sequence: number }) =>
  db.updateTable("clubs").set({ sequence }).where("id", "=", clubId),
);

const insertLines = prepared((db, lines: Schema["log"][]) => db.insertInto("log").values(lines));

/** Reads a consistent snapshot. `work` must not wait for a worker or the network, nor start another transaction. */
export function read<Result>(
  { store, clock }: Services,
  { clubId }: Scope,
  work: (view: View) => Result | Promise<Result>,
): Promise<Result> {
  return store.reading(clubId, async (db) => {
    const [club] = await selectSettings(db, clubId);
    return work({ db, clubId, settings: parseSettings(club?.settings), now: clock.now() });
  });
}

/**
 * Makes one change, under the same conditions as `read`. A club's changes run one after another on either database,
 * because each begins by writing the club's row.
 */
export async function change<Result>(
  { store, clock, hasWeb = false }: Pick<Services, "store" | "clock" | "hasWeb">,
  by: Scope | Actor,
  work: (tx: Change) => Promise<Result>,
): Promise<Result> {
  const { clubId } = by;
  const touched = new Set<string>();
  let nothingDueBefore: number | undefined;
  function noteRow({ subject_id, lane, due_at }: Pick<OutboxRow, "subject_id" | "lane" | "due_at">): void {
    touched.add(subject_id);
    nothingDueBefore = Math.min(lane === "real-time" ? due_at : 0, nothingDueBefore ?? due_at);
  }
  let witness: Witness | undefined;
  let done: { readonly outcome: Result } | undefined;
  const committing = store.writing(clubId, async (db) => {
    const [club] = await lockClub(db, { id: clubId, created_at: clock.now() });
    if (!club) throw new Error("The club's row was not written.");
    const view: View = { db, clubId, settings: parseSettings(club.settings), now: clock.now() };
    let { sequence } = club;
    const nextSequence = (): number => ++sequence;

    async function logEach(action: LogAction, lines: readonly Line[]): Promise<void> {
      const account_id = "accountId" in by ? by.accountId : null;
      const rows = lines.map(({ subjectId, details }) => {
        touched.add(subjectId);
        witness = { club_id: clubId, sequence: nextSequence(), at: view.now, action, subject_id: subjectId };
        return { account_id, details: writeJson<object>(LOG[action], details), ...witness };
      });
      for (const part of chunks(rows)) await insertLines(db, part);
    }
    const log: Change["log"] = (action, subjectId, ...[details]) =>
      logEach(action, [{ subjectId, details: details ?? {} }]);

    const touch = (subjectId: string): void => void touched.add(subjectId);
    const outcome = await work({
      log,
      logEach,
      touch,
      nextSequence,
      hasWeb,
      ...view,
      ...outboxWriter(view, nextSequence, noteRow),
    });
    if (sequence !== club.sequence) await saveSequence(db, { clubId, sequence });
    await store.announce(db, { clubId, subjectIds: [...touched] });
    done = { outcome };
    return outcome;
  });
  const result = await committing.catch(async (error) => {
    if (done && witness && store.kind === "postgres" && (await wasCommitted(store.db, witness))) return done.outcome;
    throw error;
  });
  await store.flush();
  if (touched.size > 0) store.commits.emit("commit", { clubId, subjectIds: [...touched], nothingDueBefore });
  return result;
}
