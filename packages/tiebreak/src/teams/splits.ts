import { type ScoreKind, type TeamHistory, type TeamId, toTenths } from "@rookery/tournament";
import { type EncounterTable, splitOnce } from "../direct-encounter.js";
import { groupsByKey } from "../groups.js";
import { boardTotals, contestantOf, otherScore, type TeamField } from "./field.js";
import { boardCount } from "./values.js";

// The team tie-breaks that order a tied group: articles 12.2, 12.3 and 13.3 of C.07.

export type TeamGroup = readonly TeamHistory[];

/** One look at a tied group. */
export type GroupComparison =
  /** The matches among them. In the table's rows, `player` is a team. */
  | { readonly by: "encounter"; readonly score: ScoreKind; readonly table: EncounterTable }
  /** `board-count` (lowest first), or the points on the boards from `firstBoard` to `lastBoard`. */
  | {
      readonly by: "board-count" | "boards";
      readonly firstBoard: number;
      readonly lastBoard: number;
      readonly rows: readonly { readonly team: TeamId; readonly value: number }[];
    };

/** Parts a level group, best first. `observe` is told of each comparison that is made. */
export type Split = (group: TeamGroup, observe?: (comparison: GroupComparison) => void) => TeamGroup[];

function inTurn(splits: readonly Split[]): Split {
  return (group, observe) =>
    splits.reduce<TeamGroup[]>(
      (parts, split) => parts.flatMap((part) => (part.length > 1 ? split(part, observe) : [part])),
      [group],
    );
}

function isLevelOn(group: TeamGroup, score: ScoreKind): boolean {
  return group.every((history) => history[score] === group[0]?.[score]);
}

function byBoards({ event }: TeamField, firstBoard: number, lastBoard: number): Split {
  const tenthsOf = (history: TeamHistory): number =>
    boardTotals(event, history)
      .slice(firstBoard - 1, lastBoard)
      .reduce((sum, points) => sum + toTenths(points), 0);
  return (group, observe) => {
    const rows = group.map((history) => ({ team: history.team.id, value: tenthsOf(history) / 10 }));
    observe?.({ by: "boards", firstBoard, lastBoard, rows });
    return groupsByKey(group, tenthsOf);
  };
}

/** 12.1. Fewer game points would lower the count too, so it compares only teams that are level on them. */
export function byBoardCount(field: TeamField): Split {
  const calculate = boardCount(field);
  return (group, observe) => {
    if (!isLevelOn(group, "gamePoints")) return [group];
    const rows = group.map((history) => ({ team: history.team.id, value: calculate(history).value ?? 0 }));
    observe?.({ by: "board-count", firstBoard: 1, lastBoard: field.event.boardColors.length, rows });
    return groupsByKey(group, (history) => -(calculate(history).value ?? 0));
  };
}

/** 12.2 */
export function byTopBoards(field: TeamField): Split {
  return inTurn(field.event.boardColors.map((_, index) => byBoards(field, index + 1, index + 1)));
}

/** 12.3 */
export function withoutBottomBoards(field: TeamField): Split {
  const boards = field.event.boardColors.length;
  return inTurn(Array.from({ length: boards - 1 }, (_, index) => byBoards(field, 1, boards - 1 - index)));
}

/** Direct encounter in the first of these scores that splits the group. Each part starts again from the first (13.3.3). */
export function byEncounter(field: TeamField, scores: readonly ScoreKind[], withForfeits: boolean): Split {
  const split: Split = (group, observe) => {
    for (const score of group.length > 1 ? scores : []) {
      const contestants = group.map(({ team }) => contestantOf(field[score], team.id));
      const parts = splitOnce(field[score], contestants, withForfeits, (table) =>
        observe?.({ by: "encounter", score, table }),
      );
      const historiesOf = (part: (typeof parts)[number]): TeamGroup =>
        part.flatMap(({ index }) => field.histories[index] ?? []);
      if (parts.length > 1) return parts.flatMap((part) => split(historiesOf(part), observe));
    }
    return [group];
  };
  return split;
}

/** 13.3. The board tie-breaks that follow it are only for exactly two teams, level on both scores (13.3.2). */
export function byExtendedEncounter(field: TeamField, withForfeits: boolean, then: readonly Split[]): Split {
  const { primary } = field.event;
  const forTwo: Split = (group, observe) =>
    group.length === 2 && isLevelOn(group, "matchPoints") && isLevelOn(group, "gamePoints")
      ? inTurn(then)(group, observe)
      : [group];
  return inTurn([byEncounter(field, [primary, otherScore(primary)], withForfeits), forTwo]);
}
