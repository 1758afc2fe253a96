import type {
  ByeKind,
  Color,
  Edition,
  EventInfo,
  Player,
  PlayerId,
  PointSystem,
  RequestedByeKind,
  Result,
} from "../model.js";

/** The caller's own permanent name for a team. Matches refer to it. */
export type TeamId = string;

/** Every way to pair teams. A later release may add others. */
export const TEAM_SYSTEMS = [
  "swiss",
  "round-robin",
  "double-round-robin",
  "match",
  "scheveningen",
  "double-scheveningen",
] as const;
Object.freeze(TEAM_SYSTEMS);
/** How a team event is paired. `match` and the Scheveningens are for two teams. */
export type TeamSystem = (typeof TEAM_SYSTEMS)[number];

export const SCORE_KINDS = ["matchPoints", "gamePoints"] as const;
/** Match points reward the match. Game points are the sum of its boards. */
export type ScoreKind = (typeof SCORE_KINDS)[number];

/** Points of both kinds. */
export type TeamScore = Readonly<Record<ScoreKind, number>>;

export const COLOR_TYPES = ["A", "B", "none"] as const;
/** Which teams wish for a color in a Team Swiss: those well out of balance (`A`), nearly all (`B`), or none. */
export type ColorType = (typeof COLOR_TYPES)[number];

/** A team and its squad. */
export interface Team {
  readonly id: TeamId;
  /** The pairing number, 1 to 999. It never changes. */
  readonly number: number;
  readonly name: string;
  /** The squad in board order, reserves last. */
  readonly players: readonly PlayerId[];
  readonly shortName?: string;
  /** Left out of all coming rounds of a Swiss. */
  readonly withdrawn?: boolean;
}

/** Who sits on each board, from board 1. Null is an empty board. */
export type Lineup = readonly (PlayerId | null)[];

/** One team's half of a match. */
export interface MatchSide {
  readonly team: TeamId;
  /** Null until it is handed in or a board gets its own result. Until then the top of the squad stands in for it. */
  readonly lineup: Lineup | null;
  /** What this team got on each board. An empty board stays `pending` here, and is scored as a forfeit. */
  readonly results: readonly Result[];
}

/** Two teams over all the boards. `matchSheet` gives its games and its score. */
export interface Match {
  /** The team that takes the event's `boardColors`. */
  readonly white: MatchSide;
  readonly black: MatchSide;
  /** The boards, from 1, whose players sat down with each other's colors. */
  readonly reversedBoards?: readonly number[];
}

/** A round that a team sits out. The free round of a round robin is a `zero-bye`. */
export interface TeamBye {
  readonly team: TeamId;
  readonly kind: ByeKind;
}

/** A paired round. A team with no match and no bye was absent. */
export interface TeamRound {
  /** Match n is `matches[n - 1]`. */
  readonly matches: readonly Match[];
  readonly byes: readonly TeamBye[];
}

/** A bonus, or a deduction when negative. */
export interface TeamAdjustment extends TeamScore {
  readonly team: TeamId;
  /** It counts once this round is paired; 0 counts from the start. */
  readonly round: number;
  readonly reason?: string;
}

/** A team event as plain, immutable data that survives JSON. `individualEvent` gives its games as a `Tournament`. */
export interface TeamTournament {
  /** The version of this shape, for `parseTeamTournament`. */
  readonly teamsVersion: 1;
  readonly name: string;
  readonly system: TeamSystem;
  /** Null when the number of rounds is not known, or follows from the system. */
  readonly plannedRounds: number | null;
  /** The color of team 1 in round 1. Round robins follow their table instead. */
  readonly initialColor: Color;
  /** The White team's color on each board. Its length is the number of boards. */
  readonly boardColors: readonly Color[];
  /** What a game is worth. */
  readonly pointSystem: PointSystem;
  /** What a match is worth. */
  readonly matchPoints: { readonly win: number; readonly draw: number; readonly loss: number };
  /** What the team left over in a Swiss gets. */
  readonly pairingBye: TeamScore;
  /** The score that ranks and pairs. The other is the secondary score. */
  readonly primary: ScoreKind;
  readonly colorType: ColorType;
  /** Whether the secondary score helps to say which team of a Swiss pair comes first for colors. */
  readonly secondaryForColors: boolean;
  /** Tie-break codes such as `EMGSB/C1`, in order. Null means the default list for the system. */
  readonly tiebreaks: readonly string[] | null;
  readonly edition: Edition;
  /** In order of number. */
  readonly teams: readonly Team[];
  /** In order of start number. */
  readonly players: readonly Player[];
  /** The rounds paired so far. Their matches may finish in any order. */
  readonly rounds: readonly TeamRound[];
  /** Byes in rounds that are not paired yet. */
  readonly requestedByes: readonly { readonly team: TeamId; readonly round: number; readonly kind: RequestedByeKind }[];
  readonly adjustments: readonly TeamAdjustment[];
  /** Groups of teams of which no two may meet in these rounds of a Swiss. */
  readonly keepApart: readonly {
    readonly teams: readonly TeamId[];
    readonly firstRound?: number;
    readonly lastRound?: number;
  }[];
  /** Added to a team's primary score for pairing one round of a Swiss, and never in the standings. */
  readonly virtualPoints: readonly { readonly team: TeamId; readonly round: number; readonly points: number }[];
  readonly info: EventInfo;
}

/** TRF gives a team's number three digits. */
export const MAX_TEAMS = 999;
/** County matches reach a hundred boards. */
export const MAX_BOARDS = 150;
