import type { LichessClient } from "@rookery/lichess";
import type { Clock } from "./clock.js";
import type { ChessComClient } from "./members/sites/chess-com-client.js";
import type { Store } from "./storage/store.js";
import type { Pool } from "./work/pool.js";

/** What use cases ask of `games/real-time/timekeeper.ts`. */
export interface Timekeeping {
  /** The database failed a player at that time. */
  noteOutage(at: number): void;
  /** Whether the running clocks have been given back every outage. */
  isCurrent(): boolean;
  /** Resolves once they have, and fails while the database does. */
  madeGood(): Promise<void>;
}

/** What every use case is handed. The command line builds it once. */
export interface Services {
  readonly store: Store;
  readonly clock: Clock;
  readonly pool: Pool;
  /** Without it, lichess counts as down. */
  readonly lichess?: LichessClient;
  /** The same for chess.com. */
  readonly chessCom?: ChessComClient;
  /** Without it, real-time games are charged for downtime. */
  readonly timekeeper?: Timekeeping;
  /** Whether members can reach the web app, without which nobody can play with a running clock. */
  readonly hasWeb?: boolean;
  /** For files that can be made again. */
  readonly cacheDirectory: string;
}

/** Whom a use case works for: a club, as when a timer runs, or one of its members. */
export interface Scope {
  /** The Discord server's id. */
  readonly clubId: string;
}

export interface Actor extends Scope {
  /** The Discord account's id. */
  readonly accountId: string;
  /** The name that the server shows. */
  readonly name: string;
  readonly roleIds: readonly string[];
  readonly managesServer: boolean;
  readonly managesEvents: boolean;
}

/** The part of a logger that the club and the apps use. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
