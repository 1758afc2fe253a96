import type { Color, Move, NotationProblem, PgnPlace } from "@rookery/notation";
import type { ClubPlayer } from "../members/model.js";
import type { NoDetails } from "../no-details.js";
import type { BoardPlace, FinalResult, GameBase, GameEnd, GameState, InGameOffer, StandingOffer } from "./game.js";
import type { RealTimeControl } from "./game-clock.js";

export interface GameRefusals {
  "unknown-game": NoDetails;
  "no-game": NoDetails;
  "which-game": { readonly games: readonly GameSummary[] };
  "not-your-game": NoDetails;
  "game-not-begun": NoDetails;
  "game-over": NoDetails;
  /** A director has paused the game's event. */
  "clock-stopped": NoDetails;
  "out-of-time": NoDetails;
  "game-not-over": NoDetails;
  "not-your-turn": { readonly engine: boolean };
  /** The position is no longer the one that the member was looking at. */
  "stale-position": NoDetails;
  "bad-move": { readonly problem: NotationProblem };
  /** A FEN or a PGN file cannot be read. */
  "bad-notation": { readonly problem: NotationProblem; readonly place?: PgnPlace };
  "which-move": { readonly gameId: string; readonly version: number; readonly candidates: readonly Move[] };
  "unknown-level": { readonly highest: number };
  "bad-move-time": NoDetails;
  "too-many-engine-games": { readonly games: readonly GameSummary[] };
  "too-many-games": { readonly most: number };
  "too-many-challenges": { readonly most: number };
  "seek-taken": NoDetails;
  "self-challenge": NoDetails;
  "already-challenged": { readonly gameId: string; readonly byYou: boolean };
  "no-rematch": NoDetails;
  "opponent-erased": NoDetails;
  "no-offer": NoDetails;
  "own-offer": NoDetails;
  "already-asked": NoDetails;
  /** A game has one open question at a time, so that Accept can only mean that one. */
  "offer-waiting": { readonly gameId: string; readonly offer: StandingOffer; readonly byYou: boolean };
  "just-taken-back": NoDetails;
  "nothing-to-take-back": NoDetails;
  "serious-game": { readonly help: "hint" | "takeback" | "review" | "opening" };
  "game-on-hold": { readonly until: number };
  /** `own`: it is close to the position of the member's own game, and need not be the same. */
  "position-in-play": { readonly own: boolean };
  "no-claim": { readonly because: "engine" | "event" | "clock" | "own-turn" };
  "claim-too-soon": { readonly from: number };
  /** The text is no FEN, and `problem` is why it is no list of moves either. */
  "bad-position": { readonly problem: NotationProblem; readonly move: string | undefined };
  "lichess-game-on": NoDetails;
  "no-move-to-explain": NoDetails;
  "nothing-to-review": NoDetails;
  "review-too-long": { readonly mostMoves: number };
  "no-such-pgn-game": { readonly count: number };
  "engine-busy": { readonly limit: "one-at-a-time" | "everybody" };
  "engine-allowance-used": { readonly most: number; readonly until: number };
}

export type NudgeReason =
  "start" | "move" | "offer" | "declined" | "takeback" | "reminder" | "claim" | "resumed" | "end";

/** Each notice's subject is the game. */
export interface GameNotices {
  /** The game's line in its channel, which is a challenge before it is a game. */
  "game-heading": NoDetails;
  /** `repost`: the board is known to be buried or lost. */
  "game-board": { readonly repost: boolean };
  /** Tells the side that sent a challenge, which has no thread to be called to. */
  "challenge-declined": { readonly to: Color };
  /** Calls players to the game, in place of the nudge before. */
  "game-nudge": { readonly number: number; readonly reason: NudgeReason; readonly to: readonly Color[] };
}

export interface GameJobs {
  "engine-move": { readonly version: number };
  "engine-reply": { readonly version: number; readonly move: string; readonly resign: boolean };
  "game-flag": NoDetails;
  "game-reminder": { readonly version: number };
  "game-deadline": NoDetails;
  "challenge-expiry": NoDetails;
}

/** What the event is told when one of its games ends. */
export interface BoardGameEnd {
  readonly gameId: string;
  readonly boardId: string;
  /** Null if neither player came. */
  readonly result: FinalResult | null;
  /** False for a forfeit. */
  readonly played: boolean;
}

/** Each side's points, from 0 to 1, as the event has set them: by a director's word, or at a deadline. */
export interface Ruling extends Readonly<Record<Color, number>> {
  readonly forfeit: boolean;
  /** The game counts as not played. */
  readonly annulled?: boolean;
}

/** A game as the apps show it. */
export interface GameSummary
  extends Pick<
    GameBase,
    "id" | "clubId" | "kind" | "level" | "rated" | "version" | "channelId" | "roomId" | "nudges" | "startedAt"
  > {
  readonly state: GameState;
  /** Null for the engine, and for the open seat of a seek. */
  readonly white: ClubPlayer | null;
  readonly black: ClubPlayer | null;

  /** Whether hints, take-backs and reviews are barred while it is on. */
  readonly serious: boolean;
  readonly board: (BoardPlace & { readonly eventName: string }) | null;
  readonly plies: number;
  readonly turn: Color;
  readonly offer: StandingOffer | null;
  /** The last offer, from when it is declined until its maker moves. */
  readonly declined: { readonly kind: InGameOffer; readonly by: Color } | null;
  readonly moveTime: number | null;
  /** Set for a game with a running clock. */
  readonly realTime: RealTimeControl | null;
  /** When the side to move runs out of time. */
  readonly deadline: number | null;
  /** When a challenge lapses. */
  readonly expiresAt: number | null;
  /** For an event's game that was called off: until when it can be taken up again. */
  readonly heldUntil: number | null;
  /** In an untimed game between members: when the waiting player may start a clock on the other. */
  readonly claimableFrom: number | null;
  /** The one that counts: the ruling's, if there is one. */
  readonly result: FinalResult | null;
  /** Set where the event gives the board another result than the game itself had. It goes before `ending`. */
  readonly ruling: Ruling | null;
  readonly ending: GameEnd | null;
}
