import { randomUUID } from "node:crypto";
import type { EventEmitter } from "node:events";
import { sql } from "kysely";
import type { Db } from "./schema.js";
import { listener, type Session } from "./session.js";

/** What one committed change touched: the ids of events, games and players. */
export interface Commit {
  readonly clubId: string;
  readonly subjectIds: readonly string[];
  /** Where all that it gave the outbox is running clocks' timers, the time of the first. Otherwise 0, or unset. */
  readonly nothingDueBefore?: number | undefined;
}

/** `gap`: other processes may have committed anything, unheard. `signals`: what another gave to `Store.signal`. */
export type Commits = EventEmitter<{ commit: [Commit]; gap: []; signals: [readonly string[]] }>;

const CHANNEL = "rookery_commits";
/** A notification holds under 8,000 bytes. */
const MOST_SUBJECTS = 200;

function isAnnouncement(value: unknown): value is Commit & { readonly origin: string; readonly isSignal?: boolean } {
  const { clubId, subjectIds }: Partial<Commit> = value ?? {};
  return typeof clubId === "string" && Array.isArray(subjectIds);
}

/** Carries commits between the processes that share a PostgreSQL database. */
export class PostgresFeed {
  readonly #origin: string = randomUUID();
  readonly #session: Session;

  constructor(url: string, commits: Commits) {
    const hear = (heard: unknown): void => {
      if (!isAnnouncement(heard) || heard.origin === this.#origin) return;
      if (heard.isSignal) commits.emit("signals", heard.subjectIds);
      else commits.emit("commit", { clubId: heard.clubId, subjectIds: heard.subjectIds });
    };
    this.#session = listener(url, CHANNEL, hear, () => commits.emit("gap"));
  }

  /** Called inside the transaction, so that PostgreSQL delivers it if and when that commits. */
  async announce(db: Db, { clubId, subjectIds }: Commit, isSignal: boolean = false): Promise<void> {
    for (let from = 0; from < subjectIds.length; from += MOST_SUBJECTS) {
      const part = { origin: this.#origin, clubId, isSignal, subjectIds: subjectIds.slice(from, from + MOST_SUBJECTS) };
      await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(part)})`.execute(db);
    }
  }

  /** Never fails: it goes on trying until the feed is closed. */
  listen(): Promise<void> {
    return this.#session.open();
  }

  close(): Promise<void> {
    return this.#session.close();
  }
}
