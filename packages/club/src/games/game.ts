import { type Color, type EndingReason, type GameResult, type PlayedMove, START_FEN } from "@rookery/notation";
import { z } from "zod";
import type { GameClock } from "./game-clock.js";
import { CLAIM } from "./limits.js";

export const COLORS: readonly Color[] = ["white", "black"];

export type GameKind = "engine" | "challenge" | "event";

export type FinalResult = Exclude<GameResult, "*">;

export type GameEnd =
  | EndingReason
  | "resignation"
  | "agreement"
  | "time"
  /** Time ran out against a side that cannot mate: a draw. */
  | "time-without-mate"
  /** Time ran out before both had moved: a forfeit in an event, and otherwise no result. */
  | "no-show"
  | "called-off"
  | "declined"
  | "withdrawn"
  | "expired";

/** What a player may ask for during a game. */
export type InGameOffer = "draw" | "takeback";

export type OfferKind = "challenge" | InGameOffer;

export interface StandingOffer {
  readonly kind: OfferKind;
  readonly by: Color;
  /** The game's version when it was made, which tells it from that side's earlier offers. */
  readonly version: number;
}

export const boardPlaceSchema = z.object({
  /** In an arena `eventId` is the arena's, `board` counts its games, and `round` is 0. */
  host: z.literal("arena").optional(),
  eventId: z.string(),
  boardId: z.string(),
  round: z.number(),
  board: z.number(),
  /** In a cup: what gives the tie its name, with `round`. */
  cup: z.object({ rounds: z.number(), isThirdPlace: z.boolean() }).optional(),
});

/** The board of an event that a game decides. */
export type BoardPlace = Readonly<z.infer<typeof boardPlaceSchema>>;

/** What is stored of each move beside its UCI, so that nothing has to be replayed. */
export const moveDetailsSchema = z.array(
  z.object({ san: z.string(), fen: z.string(), playedAt: z.number(), timeLeft: z.number().optional() }),
);

export interface TimedMove extends PlayedMove {
  readonly playedAt: number;
  /** In a real-time game: the mover's clock after the move. */
  readonly timeLeft?: number | undefined;
}

/** What a game has in every phase. */
export interface GameBase {
  readonly id: string;
  readonly clubId: string;
  readonly kind: GameKind;
  /** Players' ids; null for the engine, and for the open seat of a seek. */
  readonly players: Readonly<Record<Color, string | null>>;
  readonly level: number | null;
  /** Whether the game itself enters the club's ratings. An event rates its own boards. */
  readonly rated: boolean;
  readonly board: BoardPlace | null;
  readonly rematchOf: string | null;
  readonly history: readonly TimedMove[];
  /** It runs only while the game is live. */
  readonly clock: GameClock;
  /** Rises with each move and take-back. A tap or a search that began at another version is stale. */
  readonly version: number;
  /** The version at each side's last offer, since each may make one per position; -1 before the first. */
  readonly lastAsked: Readonly<Record<Color, number>>;
  readonly channelId: string;
  /** Where the board is: the game's thread, or the channel if no thread could be had. Null until it is posted. */
  readonly roomId: string | null;
  /** How many nudges have been sent. */
  readonly nudges: number;
  readonly startedAt: number;
  /** The club's sequence number at the last change of phase, which orders a player's games. */
  readonly sequence: number;
}

/** A challenge that waits for its answer. One that names no opponent is a seek, which anybody may take. */
export interface OfferedGame extends GameBase {
  readonly phase: "offered";
  readonly challenger: Color;
  readonly expiresAt: number;
}

export interface LiveGame extends GameBase {
  readonly phase: "live";
  /** A declined one stays until its maker moves, so that their board can tell them. */
  readonly offer: { readonly kind: InGameOffer; readonly by: Color; readonly declined: boolean } | null;
}

/** An event's game that was called off, and can go on where it stood until `heldUntil`. */
export interface HeldGame extends GameBase {
  readonly phase: "held";
  readonly heldUntil: number;
}

export interface FinishedGame extends GameBase {
  readonly phase: "over";
  /** False for a challenge that never became a game. */
  readonly began: boolean;
  readonly result: FinalResult | null;
  readonly ending: GameEnd;
}

export type OpenGame = OfferedGame | LiveGame;

export type Game = OpenGame | HeldGame | FinishedGame;

/** The phase as members see it: a held game is `over`, and a challenge that never began is `dropped`. */
export type GameState = "offered" | "dropped" | "live" | "over";

export function stateOf(game: Game): GameState {
  if (game.phase === "over") return game.began ? "over" : "dropped";
  return game.phase === "held" ? "over" : game.phase;
}

export function outcomeOf(game: Game): { readonly result: FinalResult | null; readonly ending: GameEnd | null } {
  if (game.phase === "over") return { result: game.result, ending: game.ending };
  return { result: null, ending: game.phase === "held" ? "called-off" : null };
}

export function isOpen(game: Game): game is OpenGame {
  return game.phase === "offered" || game.phase === "live";
}

export function hasBegun(game: Game): boolean {
  return game.phase === "over" ? game.began : game.phase !== "offered";
}

/** Played at one sitting on the web board, with a running clock. */
export function isRealTime({ clock }: GameBase): boolean {
  return clock.state.control.kind === "real-time";
}

export function isSeek(game: Game): boolean {
  return game.kind === "challenge" && playerIdsOf(game).length === 1;
}

export function isOnHold(game: Game, now: number): boolean {
  return game.phase === "held" && game.heldUntil > now;
}

export function winFor(side: Color): FinalResult {
  return side === "white" ? "1-0" : "0-1";
}

/** In UCI. */
export function movesOf({ history }: { readonly history: readonly PlayedMove[] }): string[] {
  return history.map(({ uci }) => uci);
}

export function fenOf({ history }: Game): string {
  return history.at(-1)?.fen ?? START_FEN;
}

/** The pieces alone, so that changing the turn or the counters of a FEN does not disguise it. */
export function placementOf(fen: string): string {
  return fen.split(" ", 1)[0] ?? "";
}

export function sideAfter(plies: number): Color {
  return plies % 2 === 0 ? "white" : "black";
}

export function sideToMove({ history }: GameBase): Color {
  return sideAfter(history.length);
}

export function playerIdsOf({ players }: Game): string[] {
  return COLORS.flatMap((side) => players[side] ?? []);
}

export function isEngineTurn(game: Game): boolean {
  return game.phase === "live" && game.players[sideToMove(game)] === null;
}

/** Rated and event games get no help from the engine, and no take-backs. */
export function isSerious(game: Game): boolean {
  return game.rated || game.kind === "event";
}

/** The position of a serious game that is live or held, which the engine must not help with. */
export function guardedPlacement(game: Game): string | null {
  return isSerious(game) && (game.phase === "live" || game.phase === "held") ? placementOf(fenOf(game)) : null;
}

export function standingOffer(game: Game): StandingOffer | null {
  if (game.phase === "offered") return { kind: "challenge", by: game.challenger, version: -1 };
  if (game.phase !== "live" || !game.offer || game.offer.declined) return null;
  return { kind: game.offer.kind, by: game.offer.by, version: game.lastAsked[game.offer.by] };
}

/** When the waiting player may start a clock on the other. Null where that is not for them to do. */
export function claimableFrom(game: Game): number | null {
  const isUntimed = game.kind === "challenge" && game.phase === "live" && game.clock.flagAt() === null;
  return isUntimed ? game.clock.state.since + CLAIM.wait : null;
}
