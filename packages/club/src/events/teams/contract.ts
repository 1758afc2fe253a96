import type { NoDetails } from "../../no-details.js";

interface OfTeam {
  /** The team's name. */
  readonly team: string;
}

interface OfPlayer extends OfTeam {
  readonly name: string;
}

export interface TeamRefusals {
  "not-a-team-event": { readonly name: string };
  "teams-in-sections": NoDetails;
  "unknown-team": { readonly typed: string };
  "team-name-taken": OfTeam;
  "too-many-teams": { readonly most: number };
  /** The format is for two teams, and has them. */
  "third-team": OfTeam & { readonly first: string; readonly second: string };
  /** The format that was asked for is for two teams, and the event has `count`. */
  "not-two-teams": { readonly count: number };
  "squad-full": OfTeam & { readonly most: number };
  /** A fixed schedule takes no new team once it has begun. */
  "teams-fixed": NoDetails;
  /** `hasPlayed`: the player has been in that team's line-up, and so cannot be moved. */
  "in-two-teams": OfPlayer & { readonly hasPlayed: boolean };
  "not-in-squad": OfPlayer;
  "which-namesake": { readonly name: string };
  "named-twice": { readonly name: string };
  "not-captain": OfTeam;
  /** None: the member is no captain. */
  "which-team": {
    readonly eventId: string;
    readonly teams: readonly { readonly id: string; readonly name: string }[];
    readonly round: number | undefined;
  };
  "no-match": OfTeam & { readonly round: number };
  "match-not-paired": { readonly round: number };
  "lineup-too-long": { readonly boards: number };
  "seat-taken": OfTeam & { readonly board: number };
  "seats-rotate": NoDetails;
  "match-over": OfTeam & { readonly round: number };
  "match-played": OfTeam & { readonly round: number };
  "not-postponed": OfTeam & { readonly round: number };
  "not-forfeited": OfTeam & { readonly round: number };
  "bad-team-points": { readonly typed: string };
  "no-team-table": { readonly name: string };
  "has-team-table": { readonly name: string };
}
