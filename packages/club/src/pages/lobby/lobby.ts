import type { Color } from "@rookery/notation";
import type { MarkedName } from "../../events/model/namesakes.js";
import type { Actor, Scope, Services } from "../../services.js";
import type { View } from "../../transaction.js";

// A lobby is where the players of a live competition wait: it has the games that are on, a table and a countdown.
// It knows nothing of how games are paired.

export interface LobbyGame extends Readonly<Record<Color, MarkedName & { readonly playerId: string }>> {
  readonly id: string;
}

export interface LobbyRow extends MarkedName {
  /** Whose row it is: one player, or a team's. */
  readonly playerIds: readonly string[];
  readonly rank: number;
  readonly points: number;
  /** The next game counts double. */
  readonly onStreak?: boolean;
}

export interface LobbyTable {
  /** Set where there are several, as for sections. */
  readonly title?: string | undefined;
  readonly rows: readonly LobbyRow[];
}

/** What a player can do from their page. */
export const LOBBY_ACTIONS = ["join", "check-in", "pause"] as const;
export type LobbyAction = (typeof LOBBY_ACTIONS)[number];

/**
 * Why a player has no game on the page. `waiting`: one will come. `done`: none will. `elsewhere`: theirs is played off the page, and
 * reported. `no-show`: paused for a missed game. `away`: not taking part at present. `out`: eliminated.
 */
export type LobbyStatus = "waiting" | "done" | "bye" | "elsewhere" | "unchecked" | "no-show" | "away" | "out";

export interface LobbyPlace {
  readonly status: LobbyStatus;
  readonly action?: LobbyAction | undefined;
}

/** The same for all of its players, so that it is read once. */
export interface Lobby {
  readonly name: string;
  readonly state: "open" | "running" | "paused" | "finished" | "canceled";
  /** `start`: the first games begin. `next`: the next ones do. `end`: it is over. */
  readonly countdown: { readonly to: "start" | "next" | "end"; readonly at: number } | null;
  /** Those that are being played, the top board first. */
  readonly games: readonly LobbyGame[];
  readonly tables: readonly LobbyTable[];
  /** By player. Somebody who is not in it is offered `join`. */
  readonly places: ReadonlyMap<string, LobbyPlace>;
  /** Its public page below the web app's root, such as `e/ADDRESS`. Null while it has none. */
  readonly publicPath: string | null;
}

export interface LobbyOutline {
  /** The ids that its games have as `board.eventId`, and whose commits change the lobby. */
  readonly subjectIds: readonly string[];
  /** Null until it is finished or canceled. */
  readonly endedAt: number | null;
}

/** What a kind of competition gives, to have a page for each player. `hosts.ts` lists the kinds. */
export interface LobbyHost {
  /** Undefined if the club has none with this id. */
  outline(view: View, id: string): Promise<LobbyOutline | undefined>;
  read(services: Services, scope: Scope, id: string): Promise<Lobby>;
  /** A repeated action changes nothing. */
  readonly actions: Partial<Record<LobbyAction, (services: Services, actor: Actor, id: string) => Promise<unknown>>>;
}
