import { shown } from "@rookery/arguments";
import type { TeamHistory, TeamId, TeamTournament } from "@rookery/tournament";
import { TiebreakError } from "../error.js";
import type { GroupComparison, TeamGroup } from "./splits.js";
import { type DroppedTeamTiebreak, planTeamRanking, type TeamStandingsOptions } from "./steps.js";
import type { TeamWorking } from "./values.js";

/** What one step of the ranking made of two teams. */
export type TeamComparison =
  | {
      readonly kind: "value";
      /** `PTS:MP` or `PTS:GP` for the primary score. */
      readonly code: string;
      /** In the order of the explanation's `teams`. */
      readonly workings: readonly [TeamWorking, TeamWorking];
    }
  | {
      readonly kind: "group";
      readonly code: string;
      /** Those that held both teams, down to the one that parted them or could not. None where it did not apply. */
      readonly comparisons: readonly GroupComparison[];
    };

/** Why one team is placed above another, or beside it. */
export interface TeamOrderExplanation {
  /** The higher-placed team first. As given, when they share a place. */
  readonly teams: readonly [TeamId, TeamId];
  /** The steps that left them level, in order. */
  readonly level: readonly TeamComparison[];
  /** The step that parted them; null when they share a place. */
  readonly decider: TeamComparison | null;
  readonly dropped: readonly DroppedTeamTiebreak[];
}

function teamsIn(comparison: GroupComparison): TeamId[] {
  if (comparison.by === "encounter") return comparison.table.rows.map(({ player }) => player);
  return comparison.rows.map(({ team }) => team);
}

/**
 * Which step parted two teams, with its arithmetic. It follows the very steps that `teamStandings` takes.
 * @throws TiebreakError `unknown-team`, `same-team`, and as `teamStandings` does
 */
export function explainTeamOrder(
  event: TeamTournament,
  first: TeamId,
  second: TeamId,
  options: TeamStandingsOptions = {},
): TeamOrderExplanation {
  const { field, steps, dropped } = planTeamRanking(event, options);
  function historyOf(team: TeamId): TeamHistory {
    const history = field.histories.find((each) => each.team.id === team);
    if (history) return history;
    throw new TiebreakError("unknown-team", `No team in the event has the id ${shown(team)}.`, { team });
  }
  const [a, b] = [historyOf(first), historyOf(second)];
  if (a === b) throw new TiebreakError("same-team", "Name two different teams to compare.", { team: first });

  const looks: GroupComparison[][] = [];
  let group: TeamGroup = field.histories;
  for (const step of steps) {
    const comparisons: GroupComparison[] = [];
    const parts = step.split(group, (comparison) => {
      if ([first, second].every((team) => teamsIn(comparison).includes(team))) comparisons.push(comparison);
    });
    looks.push(comparisons);
    group = parts.find((part) => part.includes(a) || part.includes(b)) ?? [];
    if (group.includes(a) !== group.includes(b)) break;
  }
  const [higher, lower] = group.includes(a) ? [a, b] : [b, a];
  const level = steps.slice(0, looks.length).map(({ code, calculate }, index): TeamComparison => {
    const comparisons = looks[index] ?? [];
    if (!calculate || (code === "BC" && comparisons.length === 0)) return { kind: "group", code, comparisons };
    return { kind: "value", code, workings: [calculate(higher), calculate(lower)] };
  });
  const decider = group.includes(lower) ? null : (level.pop() ?? null);
  return { teams: [higher.team.id, lower.team.id], level, decider, dropped };
}
