/** The caller's own permanent name for a player. Boards refer to it. */
export type PlayerId = string;

/** A side of the board. */
export type Color = "white" | "black";

/** Every pairing system. A later release may add others. */
export const SYSTEMS = ["min-cost", "dutch", "uscf", "round-robin", "double-round-robin", "keizer"] as const;
Object.freeze(SYSTEMS);
/** How an event is paired. */
export type System = (typeof SYSTEMS)[number];

export const EDITIONS = [2026, 2024] as const;
/** The edition of FIDE's tie-break rules (C.07): March 2026 or August 2024. */
export type Edition = (typeof EDITIONS)[number];

export const RESULTS = [
  "win",
  "draw",
  "loss",
  "unrated-win",
  "unrated-draw",
  "unrated-loss",
  "forfeit-win",
  "forfeit-loss",
  "unplayed-draw",
  "pending",
  "postponed",
] as const;
/**
 * What one side of a board got. `unrated-*` is a game that was played but is not rated. `unplayed-draw` is a draw
 * awarded without a game. `pending` and `postponed` games score nothing yet, and pair as a draw.
 */
export type Result = (typeof RESULTS)[number];

export const REQUESTED_BYES = ["full-bye", "half-bye", "zero-bye"] as const;
/** A bye that is settled before the round is paired. */
export type RequestedByeKind = (typeof REQUESTED_BYES)[number];

export const BYES = ["pairing-bye", ...REQUESTED_BYES] as const;
/** `pairing-bye` goes to the player left over in a Swiss. The free round of a round robin is a `zero-bye`. */
export type ByeKind = (typeof BYES)[number];

/** Someone in the event. The optional details are text, kept for the report; only `title` affects seeding. */
export interface Player {
  readonly id: PlayerId;
  /** The pairing number, 1 to 9,999. A late entry can change it. */
  readonly startNumber: number;
  readonly name: string;
  /** The rating on entry, or null when unrated. */
  readonly rating: number | null;
  /** Left out of all coming rounds. */
  readonly withdrawn?: boolean;
  readonly title?: string;
  readonly sex?: string;
  readonly federation?: string;
  readonly fideId?: string;
  readonly birthDate?: string;
}

/** One game of a round. Each side has its own result, so that both can lose or forfeit. */
export interface Board {
  readonly white: PlayerId;
  readonly black: PlayerId;
  readonly whiteResult: Result;
  readonly blackResult: Result;
}

/** A round that a player sits out. */
export interface Bye {
  readonly player: PlayerId;
  readonly kind: ByeKind;
}

/** A paired round. A player on no board and with no bye was absent: withdrawn, or not yet entered. */
export interface Round {
  /** Board n is `boards[n - 1]`. */
  readonly boards: readonly Board[];
  readonly byes: readonly Bye[];
}

/** A bye in a round that is not paired yet. It moves into that round when the round is added. */
export interface RequestedBye {
  readonly player: PlayerId;
  readonly round: number;
  readonly kind: RequestedByeKind;
}

/** What each outcome is worth, in steps of 0.1. An absence is worth `zeroBye`, an unplayed draw `draw`. */
export interface PointSystem {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly forfeitWin: number;
  readonly forfeitLoss: number;
  readonly pairingBye: number;
  readonly fullBye: number;
  readonly halfBye: number;
  readonly zeroBye: number;
}

/** A bonus, or a penalty when negative. */
export interface Adjustment {
  readonly player: PlayerId;
  /** It counts once this round is paired; 0 counts from the start. */
  readonly round: number;
  readonly points: number;
  readonly reason?: string;
}

/** Points that count for pairing one round, and never for standings. */
export interface VirtualPoints {
  readonly player: PlayerId;
  readonly round: number;
  readonly points: number;
}

/** Baku acceleration (C.04.7), or virtual points given one by one. */
export type Acceleration =
  | {
      readonly kind: "baku";
      /** The last member of the accelerated group. Fixed when round 1 is added. */
      readonly lastPlayer?: PlayerId;
    }
  | { readonly kind: "explicit"; readonly points: readonly VirtualPoints[] };

/** Players of whom no two should meet. A forbidden pair is a hard group of two. */
export interface KeepApart {
  readonly players: readonly PlayerId[];
  /** `hard` is never broken; `soft` is a preference. */
  readonly strength: "hard" | "soft";
  readonly name?: string;
  readonly firstRound?: number;
  readonly lastRound?: number;
}

/** Facts for the report, kept as text. None affects pairing or standings. */
export interface EventInfo {
  readonly city?: string;
  readonly federation?: string;
  readonly startDate?: string;
  readonly endDate?: string;
  readonly chiefArbiter?: string;
  readonly deputyArbiters?: readonly string[];
  readonly timeControl?: string;
  readonly roundDates?: readonly string[];
  /** The TRF type of an event paired by a system that is not one of ours, such as `FIDE_DUBOV`. */
  readonly foreignType?: string;
  /** TRF lines that the model has no place for, such as teams. They are written back unchanged. */
  readonly otherRecords?: readonly string[];
}

/** An event as plain, immutable data that survives JSON. Scores and standings are derived from it. */
export interface Tournament {
  /** The version of this shape, for `parseTournament`. */
  readonly version: 1;
  readonly name: string;
  readonly system: System;
  /** Null when the number of rounds is not known. */
  readonly plannedRounds: number | null;
  /** The color of the top player in round 1. */
  readonly initialColor: Color;
  readonly pointSystem: PointSystem;
  readonly acceleration: Acceleration | null;
  readonly keepApart: readonly KeepApart[];
  /** Tie-break codes such as `BH/C1`, in order. Null means the default list for the system. */
  readonly tiebreaks: readonly string[] | null;
  readonly edition: Edition;
  /** The drawn order that settles ties left by the tie-breaks, best first. Null leaves them shared. */
  readonly lots: readonly PlayerId[] | null;
  /** In order of start number. */
  readonly players: readonly Player[];
  /** The rounds paired so far: round n is `rounds[n - 1]`. */
  readonly rounds: readonly Round[];
  readonly requestedByes: readonly RequestedBye[];
  readonly adjustments: readonly Adjustment[];
  readonly info: EventInfo;
}

/** The most players that an event can have: TRF gives a start number four digits. */
export const MAX_PLAYERS = 9999;
/** TRF gives a round number three digits. */
export const MAX_ROUNDS = 999;
/** The most players times rounds, which bounds memory. It allows 9,999 players 100 rounds. */
export const MAX_PLAYER_ROUNDS = 1_000_000;

/** Whether everyone meets everyone by a fixed table. */
export function isRoundRobin(system: System): boolean {
  return system === "round-robin" || system === "double-round-robin";
}
