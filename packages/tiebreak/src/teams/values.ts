import { type ScoreKind, type TeamHistory, toTenths } from "@rookery/tournament";
import { CATALOG } from "../catalog.js";
import { buchholz, foreBuchholz, sonnebornBerger } from "../opponents.js";
import { given, type Modifiers, type Term, type Working } from "../working.js";
import { isCarried, type TeamTiebreak } from "./codes.js";
import { boardTotals, contestantOf, matchWorth, otherScore, type TeamField } from "./field.js";

// The team tie-breaks that give each team a number: articles 12.1, 13.1, 13.2 and 13.4 of C.07.

/** A team tie-break's value for one team, and its arithmetic. In a term, `opponent` is a team. */
export type TeamWorking =
  | Working
  /** Each board's number times its points. */
  | { readonly value: number; readonly method: "board-count"; readonly boardPoints: readonly number[] }
  /** The secondary score, plus the Buchholz of these terms over the divisor. */
  | {
      readonly value: number;
      readonly method: "schedule-strength";
      readonly secondary: number;
      readonly buchholz: number;
      readonly divisor: number;
      readonly terms: readonly Term[];
    };

export type CalculateTeam = (history: TeamHistory) => TeamWorking;

/** 12.1 */
export function boardCount({ event }: TeamField): CalculateTeam {
  return (history) => {
    const boardPoints = boardTotals(event, history);
    const tenths = boardPoints.reduce((sum, points, board) => sum + (board + 1) * toTenths(points), 0);
    return { value: tenths / 10, method: "board-count", boardPoints };
  };
}

/** 13.2: the opponent's total in one kind of points, times what was won against them in the same or the other. */
function extendedSonnebornBerger(
  field: TeamField,
  modifiers: Modifiers,
  total: ScoreKind,
  won: ScoreKind,
): CalculateTeam {
  const calculate = sonnebornBerger(field[total], modifiers);
  return ({ team }) =>
    calculate({ ...contestantOf(field[total], team.id), rounds: contestantOf(field[won], team.id).rounds });
}

/** 13.4. It comes out as 0 in a short event over many boards, which must then name one with `/K`. */
export function strengthDivisor({ event }: TeamField, { divisor }: Modifiers): number {
  const rounds = Math.max(event.plannedRounds ?? 0, event.rounds.length);
  const inEvent = rounds * toTenths(matchWorth(event, event.primary, "win"));
  const inMatch = toTenths(matchWorth(event, otherScore(event.primary), "win"));
  return divisor ?? (inMatch === 0 ? 0 : Math.floor(inEvent / inMatch));
}

function scheduleStrength(field: TeamField, modifiers: Modifiers): CalculateTeam {
  const { primary } = field.event;
  const calculate = (modifiers.foreseen ? foreBuchholz : buchholz)(field[primary], modifiers);
  const divisor = strengthDivisor(field, modifiers);
  return (history) => {
    const { value: sum, terms } = calculate(contestantOf(field[primary], history.team.id));
    const secondary = history[otherScore(primary)];
    const value = (10 * toTenths(secondary) + Math.round((10 * toTenths(sum ?? 0)) / divisor)) / 100;
    return { value, method: "schedule-strength", secondary, buchholz: sum ?? 0, divisor, terms };
  };
}

/** Null for a tie-break that only orders a tied group. */
export function teamCalculator(field: TeamField, { kind, score, modifiers }: TeamTiebreak): CalculateTeam | null {
  const { primary } = field.event;
  if (isCarried(kind)) {
    const scored = field[score ?? primary];
    const calculate = CATALOG[kind].calculator?.(scored, modifiers);
    return calculate ? ({ team }) => calculate(contestantOf(scored, team.id)) : null;
  }
  if (kind === "MPvGP") return (history) => given(history[otherScore(primary)]);
  if (kind === "BC") return boardCount(field);
  if (kind === "SSSC") return scheduleStrength(field, modifiers);
  if (!kind.endsWith("SB")) return null;
  const pointsAt = (letter: number): ScoreKind => (kind.charAt(letter) === "M" ? "matchPoints" : "gamePoints");
  return extendedSonnebornBerger(field, modifiers, pointsAt(1), pointsAt(2));
}
