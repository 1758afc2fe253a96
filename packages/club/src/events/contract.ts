import type { Flag, Impasse } from "@rookery/pairing";
import type { RosterProblem } from "@rookery/roster";
import type { BoardResult } from "@rookery/tournament";
import type { BoardGameEnd } from "../games/contract.js";
import type { NoDetails } from "../no-details.js";
import type { MatchJobs, MatchNotices, MatchRefusals } from "./matches/contract.js";
import type { ClubEvent, EventState, Twins } from "./model/event.js";
import type { SettingKey } from "./model/settings.js";
import type { TeamObstacle } from "./model/team-rules.js";
import type { SectionRefusals } from "./sections/contract.js";
import type { TeamRefusals } from "./teams/contract.js";
import type { LichessJobs, LichessNotices, LichessRefusals } from "./venues/lichess/contract.js";

interface OfEvent {
  readonly eventId: string;
}

interface OfRound extends OfEvent {
  readonly roundId: string;
}

interface OfBoard extends OfEvent {
  readonly boardId: string;
}

interface Named {
  readonly name: string;
}

/** What keeps a round from being paired without a director's decision. */
export type Obstacle =
  | ({ readonly kind: "teams" } & TeamObstacle)
  | { readonly kind: "too-few"; readonly players: number; readonly unchecked: number }
  | { readonly kind: "twins"; readonly twins: readonly Twins[] }
  | { readonly kind: "impasse"; readonly impasse: Impasse }
  | { readonly kind: "flags"; readonly flags: readonly Flag[] };

export interface EventRefusals extends TeamRefusals, LichessRefusals, SectionRefusals, MatchRefusals {
  "no-event": NoDetails;
  "unknown-event": { readonly typed: string };
  "which-event": { readonly events: readonly ClubEvent[] };
  "wrong-event-state": Named & { readonly state: EventState };
  "event-busy": NoDetails;
  "bad-setting": { readonly setting: SettingKey; readonly typed: string };
  "setting-locked": { readonly setting: SettingKey };
  /** An unknown tie-break, a modifier that one cannot take, or too many: the details of the library's error. */
  "bad-tiebreaks":
    | { readonly tiebreak: string; readonly kinds: readonly string[]; readonly lists: readonly string[] }
    | { readonly kind: string; readonly modifier: string; readonly examples: readonly string[] }
    | { readonly most: number };
  "clock-needs-lichess": NoDetails;
  "live-needs-web": NoDetails;
  "live-needs-clock": NoDetails;
  "live-needs-one-sitting": NoDetails;
  "no-running-clock": { readonly isOneBoard: boolean };
  "bad-added-time": { readonly most: number };
  "bad-acceleration": NoDetails;
  "bad-round-count": { readonly least: number; readonly most: number };
  "bad-time": { readonly typed: string; readonly problem: "unreadable" | "no-hour" | "am-or-pm" | "past" };

  "not-entered": OfEvent & { readonly name: string | null };
  "which-player": { readonly names: readonly string[] };
  "not-your-player": NoDetails;
  "name-in-use": OfEvent & Named & { readonly count: number };
  "entry-closed": { readonly reason: "knockout" | "not-qualified" | "round-robin" | "too-late" | "full" };
  "checkin-closed": { readonly opensAt: number | null };
  "bye-refused": {
    readonly reason: "quota" | "cut-off" | "paired" | "knockout" | "teams" | "round-robin" | "director";
    readonly limit: number;
  };
  "has-board": Named & { readonly round: number };
  "table-taken": Named & { readonly table: number };
  "group-too-small": NoDetails;
  "both-in-event": Named;
  "bad-report-detail": {
    readonly field: "federation" | "dates" | "timeControl" | "length";
    readonly typed: string;
    readonly rounds: number;
  };
  /** One of several files of past events cannot be used, so none is. */
  "bad-past-file": {
    readonly file: string;
    readonly problem:
      | RosterProblem
      | "not-trf"
      | "no-date"
      | "future"
      | "teams"
      | "no-games"
      | "unfinished"
      | "too-large";
  };
  "import-conflict": { readonly round: number };

  "no-such-round": { readonly round: number; readonly latest: number };
  "no-such-board": { readonly round: number; readonly board: number };
  "pairing-gone": NoDetails;
  "round-exists": { readonly round: number };
  "all-rounds-paired": OfEvent & { readonly rounds: number };
  "results-missing": OfEvent & { readonly boards: readonly { readonly round: number; readonly number: number }[] };
  "pairing-blocked": OfEvent & {
    readonly round: number;
    readonly draft: boolean;
    /** Set when only these boards were to be paired again. */
    readonly again: readonly number[] | "not-begun" | null;
    readonly obstacle: Obstacle;
    readonly names: Readonly<Record<string, string>>;
  };
  "no-draft": NoDetails;
  "draft-exists": OfRound & { readonly round: number; readonly edited: boolean };
  "draft-outdated": OfRound & {
    readonly round: number;
    /** Players on its boards who cannot play. While there are any, it cannot be published. */
    readonly gone: readonly string[];
    readonly leftOut: readonly string[];
  };
  "board-begun": { readonly board: number };
  /** A seating by hand breaks a rule of pairing. Ids are those of entries. */
  "confirm-seating": OfEvent & {
    readonly round: number;
    readonly white: string;
    readonly black: string;
    /** Names the former opponents who would meet each other, for `Seating.approvedWith`. */
    readonly others: string;
    readonly clashes: readonly { readonly names: readonly string[]; readonly rule: "rematch" | "keep-apart" }[];
  };
  "nothing-to-pair": NoDetails;
  "would-discard": OfRound & { readonly round: number; readonly boards: number; readonly isWhole: boolean };
  "boards-open": OfEvent & {
    readonly version: number;
    readonly boards: number;
    readonly first: readonly number[];
    readonly isCup: boolean;
  };
  "confirm-cancel": OfEvent & Named & { readonly players: number; readonly rounds: number };

  "not-your-board": NoDetails;
  "no-open-game": OfEvent;
  "which-board": OfEvent & { readonly rounds: readonly number[] };
  "result-stands": OfBoard & { readonly result: BoardResult };
  "result-changed": NoDetails;
  "claim-gone": NoDetails;
  "own-claim": NoDetails;
  "played-in-discord": NoDetails;
  "played-live": NoDetails;
  "too-early-to-claim": { readonly agreedTime: number | null };
  "not-a-league": NoDetails;
  "zone-needed": OfBoard;
  "cannot-finish-in-time": { readonly deadline: number; readonly latestStart: number };
  "offer-gone": NoDetails;
}

export type EventNews =
  | { readonly kind: "checkin" | "canceled" | "reopened" | "held-after-outage" }
  | { readonly kind: "deadline-near" | "deadline-moved" | "unpaired"; readonly round: number }
  | { readonly kind: "too-few"; readonly players: number; readonly minimum: number }
  | { readonly kind: "blocked"; readonly round: number; readonly obstacle: Obstacle }
  | { readonly kind: "latecomer"; readonly round: number; readonly entryId: string }
  | { readonly kind: "unseated"; readonly round: number; readonly entryIds: readonly string[] };

export type BoardNews =
  | { readonly kind: "corrected"; readonly before: BoardResult; readonly ratingOnly?: BoardResult }
  | { readonly kind: "offer"; readonly index: number }
  | {
      readonly kind:
        | "seated"
        | "next-game"
        | "decided"
        | "ruled"
        | "upheld"
        | "contested"
        | "roll-call"
        | "agreed"
        | "soon"
        | "nudge"
        | "silent";
    };

export interface EventNotices extends LichessNotices, MatchNotices {
  "event-post": OfEvent;
  /** Brings a round's posts up to date. */
  "event-round": OfRound;
  /** Posts a round, and mentions its players. */
  "event-pairings": OfRound;
  "event-final": OfEvent;
  "event-news": OfEvent & { readonly news: EventNews };
  /** A league board's thread and card. */
  "event-board": OfBoard;
  "event-board-news": OfBoard & { readonly news: BoardNews };
  "event-claim": OfBoard & { readonly claimId: string };
  /** Only the bot can find out who has left the server. */
  "event-departures": OfEvent;
}

export interface EventJobs extends LichessJobs, MatchJobs {
  "event-checkin": OfEvent;
  "event-next": OfEvent;
  "event-minimum": OfEvent;
  "event-forget-labels": OfEvent & { readonly entryId: string };
  "event-zone-known": NoDetails;
  "event-reasons": OfEvent & { readonly round: number; readonly pairingId: string };
  "event-deadline": OfRound;
  "event-deadline-near": OfRound;
  "event-claim-due": OfBoard;
  "event-roll-call": OfBoard & { readonly calledAt: number | null };
  "event-contact": OfBoard & { readonly stage: "nudge" | "silent" };
  "event-game-soon": OfBoard;
  "event-game-ended": BoardGameEnd;
}
