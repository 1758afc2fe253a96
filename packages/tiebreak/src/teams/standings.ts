import type { Edition, ScoreKind, Team, TeamHistory, TeamScore, TeamTournament } from "@rookery/tournament";
import { boardTotals, roundsBegun } from "./field.js";
import type { TeamGroup } from "./splits.js";
import { type DroppedTeamTiebreak, planTeamRanking, type TeamStandingsOptions } from "./steps.js";
import { teamCalculator } from "./values.js";

/** One team's line in the table. Its points include any that were added or deducted. */
export interface TeamStandingsRow extends TeamScore {
  readonly team: Team;
  /** Teams still level share the best place: 1, 2, 2, 4. */
  readonly rank: number;
  /** Finished matches, with forfeits and without byes. */
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** What each board brought over the whole event. */
  readonly boardPoints: readonly number[];
  /** By code. Null is undefined or dropped. Those that only order a tied group, such as EDE and TBR, are not here. */
  readonly tiebreaks: Readonly<Record<string, number | null>>;
  /** By the code of each such tie-break: the team's place within the tied group, where it split one. */
  readonly placesAmongTied: Readonly<Record<string, number>>;
  /** The tie-break that left this team alone on this rank. Null if the primary score did, or the rank is shared. */
  readonly decidedBy: string | null;
}

/** The table of a team event, and the rules that it was ranked by. */
export interface TeamStandings {
  readonly primary: ScoreKind;
  /** The list in its standard codes, dropped ones included. */
  readonly tiebreaks: readonly string[];
  readonly dropped: readonly DroppedTeamTiebreak[];
  readonly edition: Edition;
  /** The latest round that counts. A league's fixtures after its latest result do not. */
  readonly round: number;
  /** Up to that round. Their finished games count for game points, and nothing else counts yet. */
  readonly unfinishedMatches: number;
  /** Best first; by number within a shared rank. */
  readonly rows: readonly TeamStandingsRow[];
}

function countOf({ rounds }: TeamHistory, ...outcomes: string[]): number {
  return rounds.filter(({ outcome }) => outcomes.includes(outcome)).length;
}

/**
 * Ranks the teams by the primary score and then by the tie-breaks, at any stage of the event.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`, `bad-option`
 */
export function teamStandings(event: TeamTournament, options: TeamStandingsOptions = {}): TeamStandings {
  const { field, tiebreaks, dropped, steps } = planTeamRanking(event, options);
  const decidedBy = new Map<TeamHistory, string>();
  const places = new Map<TeamHistory, Record<string, number>>();
  let groups: TeamGroup[] = [field.histories];
  for (const step of steps) {
    groups = groups.flatMap((group) => {
      const parts = group.length > 1 ? step.split(group) : [group];
      if (parts.length === 1 || step === steps[0]) return parts;
      let place = 1;
      for (const part of parts) {
        for (const history of part) {
          if (part.length === 1) decidedBy.set(history, step.code);
          if (!step.calculate) places.set(history, { ...places.get(history), [step.code]: place });
        }
        place += part.length;
      }
      return parts;
    });
  }

  const columns = tiebreaks
    .filter((tiebreak) => teamCalculator(field, tiebreak))
    .map(({ code }) => ({ code, calculate: steps.find((step) => step.code === code)?.calculate }));
  const rows: TeamStandingsRow[] = [];
  for (const group of groups) {
    const rank = rows.length + 1;
    for (const history of group.toSorted((a, b) => a.team.number - b.team.number)) {
      rows.push({
        team: history.team,
        rank,
        matchPoints: history.matchPoints,
        gamePoints: history.gamePoints,
        won: countOf(history, "win", "forfeit-win"),
        drawn: countOf(history, "draw", "unplayed-draw"),
        lost: countOf(history, "loss", "forfeit-loss"),
        boardPoints: boardTotals(event, history),
        tiebreaks: Object.fromEntries(columns.map(({ code, calculate }) => [code, calculate?.(history).value ?? null])),
        placesAmongTied: places.get(history) ?? {},
        decidedBy: decidedBy.get(history) ?? null,
      });
    }
  }
  const round = roundsBegun(event, field.histories);
  const waiting = field.histories.flatMap(({ rounds }) =>
    rounds.slice(0, round).filter((it) => it.outcome === "pending"),
  );
  return {
    primary: event.primary,
    tiebreaks: tiebreaks.map(({ code }) => code),
    dropped,
    edition: field.matchPoints.edition,
    round,
    unfinishedMatches: waiting.length / 2,
    rows,
  };
}
