import type { BracketTie, PairingOptions } from "@rookery/pairing";
import { type Standings, standings } from "@rookery/tiebreak";
import type { Tournament } from "@rookery/tournament";
import type { Scope, Services } from "../../services.js";
import type { View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import type { ClubEvent, Entry } from "../model/event.js";
import type { MatchCause, MatchPlan } from "../model/match-plan.js";
import type { Snapshot } from "../model/tournament.js";
import { anyAwaiting } from "../store/boards.js";

/** What comes next in an event. */
export type NextStep = (
  | { readonly kind: "pair" | "publish-draft"; readonly round: number }
  | { readonly kind: "finish" | "none" }
) & {
  /** What holds it up. Postponed games hold up only the finish, which a director may order without them. */
  readonly waitsFor: "results" | "postponed-games" | null;
};

/** How a format whose boards belong to matches moves on. It only reads: `matches/advance.ts` carries out the plan. */
export interface MatchRules {
  /** Settles in the event what round 1 fixes, or refuses to begin. */
  start?(event: ClubEvent, entries: readonly Entry[]): void;
  /** Set where pairing is slow. It plans the next round with no transaction open, in place of `plan`. */
  pair?(services: Services, scope: Scope, snapshot: Snapshot): Promise<MatchPlan>;
  /** A plan for `progress` takes nothing away, and is empty if nothing is due. */
  plan(view: View, event: ClubEvent, cause: MatchCause): Promise<MatchPlan>;
}

/** The rules in which one kind of event differs from another. Use cases ask these, and never name a system. */
export interface Format {
  /** Whether a round is paired from the results before it, so that a correction puts later rounds in doubt. */
  readonly pairsByResults: boolean;
  /** The reason that a latecomer is given, if nobody can enter after round 1. */
  readonly refusesLateEntry: "round-robin" | "knockout" | false;
  /** The reason that a player is given, if byes cannot be asked for. */
  readonly refusesByes: "round-robin" | "knockout" | "teams" | false;
  /** Whether a player who has withdrawn keeps their boards, and forfeits them. */
  readonly pairsAbsentees: boolean;
  /** What the player who is left over gets. */
  readonly oddPlayerBye: "pairing-bye" | "zero-bye";
  /** How often two players may meet. */
  readonly meetings: number;
  /** The number of rounds, where the size of the field decides it. */
  roundsFor?(players: number, event: ClubEvent): number;
  /** The smallest field that is sure to last these rounds without a rematch. Undefined where any will do. */
  leastField(rounds: number): number | undefined;
  /** What the pairing system is given for a round, in which the `seated` entries keep their boards. */
  toPair(
    tournament: Tournament,
    snapshot: Snapshot,
    round: number,
    seated: ReadonlySet<string>,
  ): { readonly tournament: Tournament; readonly options?: PairingOptions };
  /** For an event that is open or running. */
  nextStep(view: View, event: ClubEvent): Promise<NextStep>;
  rank(services: Services, scope: Scope, tournament: Tournament, snapshot: Snapshot): Promise<Standings>;
  /** Set where boards belong to matches. These rules then make every round and board, in place of `toPair`. */
  readonly matches?: MatchRules;
  /** Set for a cup. */
  bracket?(snapshot: Snapshot): BracketTie[];
}

/** One round after another, each once the one before has its results, until the planned number is reached. */
export async function roundByRound(view: View, event: ClubEvent): Promise<NextStep> {
  const waitsFor = (await anyAwaiting(view, event, "pending")) ? "results" : null;
  const round = event.round + 1;
  if (event.draft) return { kind: "publish-draft", round, waitsFor };
  if (round <= event.settings.rounds) return { kind: "pair", round, waitsFor };
  return {
    kind: "finish",
    waitsFor: waitsFor ?? ((await anyAwaiting(view, event, "postponed")) ? "postponed-games" : null),
  };
}

/** Players times rounds. Ranking so few takes a millisecond or two, which is what the way to the pool and back costs. */
const MOST_RANKED_HERE = 300;

export async function rankByPoints({ pool }: Services, scope: Scope, tournament: Tournament): Promise<Standings> {
  const isSmall = tournament.players.length * Math.max(1, tournament.rounds.length) <= MOST_RANKED_HERE;
  return isSmall ? standings(tournament) : compute(pool, scope, "rankEvent", tournament);
}
