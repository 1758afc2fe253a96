// What the pages and the server say over the socket, as JSON. Both sides compile this file. Times are the server's, in
// milliseconds.

export type Side = "white" | "black";
export type OfferKind = "draw" | "takeback";

/** Each is for the game as the player saw it: `version` is the game's, or for an answer the offer's. */
export type Action =
  /** `thought`: for how long the board had shown the position. */
  | { type: "move"; game: string; version: number; move: string; thought?: number | undefined }
  | { type: "draw" | "takeback"; game: string; version: number }
  | { type: "accept" | "decline"; game: string; version: number; offer: OfferKind }
  /** `withdraw` takes back a challenge, and takes back or declines a rematch. */
  | { type: "resign" | "rematch" | "withdraw"; game: string };

export type ClientMessage =
  | Action
  /** In place of the game that was followed before. The answer is the whole game, and then each change. */
  | { type: "follow"; game: string | null }
  /** In place of those that were watched before. They come as `glances`, at most twice a second. */
  | { type: "watch"; games: string[] }
  | { type: "ping"; sentAt: number };

export interface ClockReading {
  /** Each side's time as of `since`; null where none is to be shown. */
  readonly left: Readonly<Record<Side, number | null>>;
  /** Whose time passes, from `since` on. That may be yet to come. */
  readonly running: Side | null;
  readonly since: number;
  readonly increment: number;
  /** When the wait for a first move ends. */
  readonly firstMoveBy?: number;
  /** A director has stopped it. */
  readonly stopped?: true;
}

export interface MoveRecord {
  readonly uci: string;
  readonly san: string;
  readonly fen: string;
}

/** What seldom changes, in words for one reader. */
export interface GameDetails {
  /** Null for a spectator. */
  readonly side: Side | null;
  readonly names: Readonly<Record<Side, string>>;
  readonly title: string;
  readonly terms: string;
  /** How it ended; empty until it has. */
  readonly outcome: string;
  /** What that did to the reader's rating. */
  readonly rating: string;
  readonly isEngine: boolean;
  readonly isRealTime: boolean;
  readonly hasTakebacks: boolean;
  /** Null where there can be none. */
  readonly rematch: "possible" | "sent" | "received" | "begun" | null;
}

export type GameState = "offered" | "dropped" | "live" | "over";

export interface GameMessage {
  readonly type: "game";
  readonly id: string;
  readonly version: number;
  readonly state: GameState;
  /** So many of the plies that were sent before still stand, and `moves` follow them. */
  readonly kept: number;
  readonly moves: readonly MoveRecord[];
  readonly clock: ClockReading;
  /** Its name, which a rated or event game has only once it is over. */
  readonly opening?: string;
  readonly offer?: {
    readonly kind: OfferKind;
    readonly by: Side;
    readonly version: number;
    readonly declined: boolean;
  };
  /** Only at first, and when they have changed. */
  readonly details?: GameDetails;
}

/** Enough for a small board. */
export interface Glance {
  readonly id: string;
  readonly state: GameState;
  readonly fen: string;
  readonly lastMove: string;
  readonly check: boolean;
  readonly clock: ClockReading;
  readonly result: string | null;
}

export type ServerMessage =
  | GameMessage
  | { readonly type: "glances"; readonly games: readonly Glance[] }
  /** Whether the reader's opponent has the board open. */
  | { readonly type: "presence"; readonly game: string; readonly isHere: boolean }
  | { readonly type: "pong"; readonly sentAt: number; readonly now: number }
  /** `message` is for the reader. After the code `internal` it is worth trying again. */
  | { readonly type: "refused"; readonly of: string; readonly code: string; readonly message: string };

/** The server closes with this code once the page's link no longer works. After any other, the page connects again. */
export const LINK_ENDED = 4403;

/** The most lag that the club ever forgives one move. */
export const LONGEST_LAG = 1500;
