import type { BoardResult } from "@rookery/tournament";
import type { Scope, Services } from "../../services.js";
import type { Change, View } from "../../transaction.js";
import type { Board, Play, Report } from "../model/board.js";
import type { ClubEvent, Entry } from "../model/event.js";
import type { EventSettings, TimeControl } from "../model/settings.js";

/** A board that is played at one certain venue. */
export type BoardAt<Key extends Play["venue"]> = Board & { readonly play: { readonly venue: Key } };

/** What a venue knows of a game. `unwatched`: only the players can tell. `awaited`: it will see the game begin. */
export type Stage = "unwatched" | "awaited" | "begun";

/** How a venue tells of a finished game. It is handed this, since it may not call a use case itself. */
export type OnResult = (tx: Change, event: ClubEvent, board: Board, result: BoardResult) => Promise<void>;

/**
 * Why a board is to be played after all. `reopened`: its event was canceled. `replay`: a director has cleared the
 * result. `restored`: a result was undone or postponed, and the game should go on as it was.
 */
export type Resumption = "reopened" | "replay" | "restored";

/** How a board's game starts, is followed, stops and resumes. Use cases call these, and never name a venue. */
export interface Venue<Key extends Play["venue"] = Play["venue"]> {
  /** Whether the club runs the games itself, so that players neither agree on a time nor report. */
  readonly hostsGames: boolean;
  /** Whether the games are played on the club's web board, with running clocks. */
  readonly isRealTime: boolean;
  /** The one kind of clock that can run here, and what an event gets that comes with another. */
  readonly clocks?: { readonly kind: TimeControl["kind"]; readonly usual: TimeControl | null };
  /** How late a player may be, unless the event says otherwise. */
  readonly graceMinutes: number;
  /** Whether a board at which neither player appears would go unnoticed, with no director at work. */
  readonly needsRollCall: boolean;
  /** Refuses settings that cannot be played here. */
  checkSettings(settings: EventSettings): void;

  /** Sets a new board going. The answer may be another venue's, for players who cannot play here. */
  start(tx: Change, event: ClubEvent, board: Board, players: readonly [Entry, Entry]): Promise<Play>;
  stage(board: BoardAt<Key>): Stage;
  /** Whether the game has got so far that its players must not be seated elsewhere. */
  isUnderWay(view: View, board: BoardAt<Key>): Promise<boolean>;
  /** A player is about to see the board. True if that has changed it. */
  open(services: Services, scope: Scope, event: ClubEvent, board: BoardAt<Key>): Promise<boolean>;
  /** Refuses a player's report where the venue knows better. */
  checkReport(view: View, event: ClubEvent, board: BoardAt<Key>, entryId: string, report: Report): Promise<void>;
  /** The event has been paused, or goes on again. */
  setPaused(tx: Change, event: ClubEvent, board: BoardAt<Key>): Promise<void>;
  /** The board has its result or is called off, so its game ends, in a way that `resume` can take back. */
  stop(tx: Change, board: BoardAt<Key>): Promise<void>;
  resume(tx: Change, event: ClubEvent, board: BoardAt<Key>, why: Resumption): Promise<void>;
  /** The result is being set by something other than the game. */
  overrule(tx: Change, board: BoardAt<Key>): Promise<void>;
  /** The board, which was stopped, is gone for good. */
  discard(tx: Change, event: ClubEvent, board: BoardAt<Key>): Promise<void>;
  /** The club's copy of a game that was played elsewhere, in UCI. */
  copyOfGame(board: BoardAt<Key>): { readonly moves: readonly string[]; readonly url: string | undefined } | undefined;

  /** Follows every change to an event that has this venue. */
  eventChanged(tx: Change, event: ClubEvent): Promise<void>;
  isDown(event: ClubEvent): boolean;

  // An event may have boards at any venue, so every venue is asked these three.
  /** Collects the games that have ended unseen. False if the venue cannot be reached. */
  catchUp(services: Services, scope: Scope, event: ClubEvent, onResult: OnResult): Promise<boolean>;
  /** The event has a new channel. */
  eventMoved(tx: Change, event: ClubEvent): Promise<void>;
  /** Removes all that could tell who an erased player was. */
  forgetEntry(tx: Change, event: ClubEvent, entryId: string): Promise<void>;
}

async function doNothing(): Promise<void> {}

/** Over the board, where players report their results. Other venues start from this, and replace what they do more. */
export const OVER_THE_BOARD: Venue = {
  hostsGames: false,
  isRealTime: false,
  graceMinutes: 15,
  needsRollCall: false,
  checkSettings(): void {},
  start: async () => ({ venue: "board" }),
  stage: () => "unwatched",
  isUnderWay: async () => false,
  open: async () => false,
  checkReport: doNothing,
  setPaused: doNothing,
  stop: doNothing,
  resume: doNothing,
  overrule: doNothing,
  discard: doNothing,
  copyOfGame: () => undefined,
  eventChanged: doNothing,
  isDown: () => false,
  catchUp: async () => true,
  eventMoved: doNothing,
  forgetEntry: doNothing,
};
