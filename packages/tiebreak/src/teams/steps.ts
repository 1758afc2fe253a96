import { type Edition, parseTeamTournament, type TeamTournament } from "@rookery/tournament";
import { CATALOG } from "../catalog.js";
import { check } from "../error.js";
import { groupsByKey } from "../groups.js";
import { defaultTeamTiebreaks, isCarried, parseTeamList, type TeamTiebreak } from "./codes.js";
import { prepareTeamField, type TeamField } from "./field.js";
import {
  byBoardCount,
  byEncounter,
  byExtendedEncounter,
  byTopBoards,
  type Split,
  withoutBottomBoards,
} from "./splits.js";
import { type CalculateTeam, strengthDivisor, teamCalculator } from "./values.js";

/** Overrides of what the team event itself says. */
export interface TeamStandingsOptions {
  /** Codes, as `parseTeamTiebreaks` takes them. */
  readonly tiebreaks?: string | readonly string[] | undefined;
  readonly edition?: Edition | undefined;
}

/** A tie-break of the list that cannot be used in this team event. */
export interface DroppedTeamTiebreak {
  readonly code: string;
  /** `round-robin`: article 8, since 2026. `no-divisor`: SSSC's comes out as 0, and the code names none with `/K`. */
  readonly reason: "round-robin" | "no-divisor";
}

export interface TeamStep {
  readonly code: string;
  /** Null for one that only orders a tied group. */
  readonly calculate: CalculateTeam | null;
  readonly split: Split;
}

export interface TeamPlan {
  readonly field: TeamField;
  readonly tiebreaks: readonly TeamTiebreak[];
  readonly dropped: readonly DroppedTeamTiebreak[];
  /** The primary score, and the tie-breaks that apply. */
  readonly steps: readonly TeamStep[];
}

function groupSplit(field: TeamField, { kind, score, modifiers: { withForfeits } }: TeamTiebreak): Split {
  if (kind === "DE") return byEncounter(field, [score ?? field.event.primary], withForfeits);
  if (kind === "BC") return byBoardCount(field);
  if (kind === "TBR") return byTopBoards(field);
  if (kind === "BBE") return withoutBottomBoards(field);
  const then = [
    ...(kind === "EDEBT" || kind === "EDEBB" ? [byBoardCount(field)] : []),
    ...(kind === "EDEBT" || kind === "EDET" ? [byTopBoards(field)] : []),
    ...(kind === "EDEBB" || kind === "EDEB" ? [withoutBottomBoards(field)] : []),
  ];
  return byExtendedEncounter(field, withForfeits, then);
}

function stepOf(field: TeamField, tiebreak: TeamTiebreak): TeamStep {
  const { code, kind, modifiers } = tiebreak;
  const calculate = teamCalculator(field, tiebreak);
  if (!calculate || kind === "BC") return { code, calculate, split: groupSplit(field, tiebreak) };
  const direction = (kind === "TPN") === modifiers.reversed ? 1 : -1;
  const split: Split = (group) =>
    groupsByKey(group, (history) => {
      const { value } = calculate(history);
      return value === null ? Number.MIN_SAFE_INTEGER : direction * value;
    });
  return { code, calculate, split };
}

function reasonToDrop(field: TeamField, { kind, modifiers }: TeamTiebreak): DroppedTeamTiebreak["reason"] | null {
  const { isSwiss, edition } = field.matchPoints;
  if (isCarried(kind) && CATALOG[kind].isSwissOnly && !isSwiss && edition === 2026) return "round-robin";
  return kind === "SSSC" && strengthDivisor(field, modifiers) === 0 ? "no-divisor" : null;
}

export function planTeamRanking(event: TeamTournament, options: TeamStandingsOptions): TeamPlan {
  if (event?.teamsVersion !== 1) parseTeamTournament(event);
  check.keys("options", options, ["tiebreaks", "edition"]);
  const edition = options.edition ?? event.edition;
  check.choice("edition", edition, [2026, 2024]);
  const tiebreaks = parseTeamList(options.tiebreaks ?? event.tiebreaks ?? defaultTeamTiebreaks(event.system));
  const field = prepareTeamField(event, edition);
  const dropped: DroppedTeamTiebreak[] = [];
  const steps = [...parseTeamList(event.primary === "matchPoints" ? "MP" : "GP"), ...tiebreaks].flatMap((tiebreak) => {
    const reason = reasonToDrop(field, tiebreak);
    if (reason) dropped.push({ code: tiebreak.code, reason });
    return reason ? [] : stepOf(field, tiebreak);
  });
  return { field, tiebreaks, dropped, steps };
}
