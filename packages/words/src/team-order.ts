import {
  type DroppedTeamTiebreak,
  explainTeamOrder,
  type GroupComparison,
  type TeamComparison,
  type TeamOrderExplanation,
  type TeamStandingsOptions,
  type TeamWorking,
  TiebreakError,
  teamStandings,
  teamTiebreakInfo,
} from "@rookery/tiebreak";
import type { ScoreKind, TeamId, TeamTournament } from "@rookery/tournament";
import * as english from "./en/events/team-standings.js";
import type { Catalog } from "./keys.js";
import type { NameOf } from "./phrases.js";
import type { Say } from "./say.js";
import { encounterLine, figure, INDENT, termLine, totalLine, withModifierNames } from "./tiebreaks.js";

/** Keeps a large tied group within a chat message. */
const MOST_ROWS = 8;

function isIn<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return Object.hasOwn(table, key);
}

/** "Buchholz Cut 1, in match points" for `BH:MP/C1`. The two scores go by their own names. */
export function teamTiebreakName(say: Say, text: string, primary: ScoreKind): string {
  const { code, kind, score } = teamTiebreakInfo(text);
  if (kind === "PTS") return say(`teamOrder.${score ?? primary}`);
  if (kind === "MPvGP") return say(primary === "matchPoints" ? "teamOrder.gamePoints" : "teamOrder.matchPoints");
  const plain = isIn(english.teamTiebreakName, kind)
    ? say(`teamTiebreakName.${kind}`)
    : say(`tiebreakName.${kind satisfies keyof Catalog["tiebreakName"]}`);
  const name = withModifierNames(say, plain, code);
  return score ? say("teamOrder.inPoints", { name, score }) : name;
}

export function describeDroppedForTeams(say: Say, dropped: readonly DroppedTeamTiebreak[]): string[] {
  return dropped.map(({ code, reason }) =>
    say(reason === "round-robin" ? "tiebreak.dropped-round-robin" : "teamOrder.dropped-no-divisor", { code }),
  );
}

function workingLines(say: Say, name: string, working: TeamWorking, nameOf: NameOf): string[] {
  const total = (steps: string): string =>
    say("tiebreak.total", { name, arithmetic: `${steps} = ${figure(say, working.value)}` });
  if (working.method === "given") return [];
  if (working.method === "board-count") {
    return [total(working.boardPoints.map((points, index) => `${index + 1} × ${points}`).join(" + "))];
  }
  const rounds = working.terms.map((term) => termLine(say, term, nameOf));
  if (working.method !== "schedule-strength") return [totalLine(say, name, working), ...rounds];
  return [total(`${working.secondary} + ${working.buchholz} ÷ ${working.divisor}`), ...rounds];
}

function groupLines(say: Say, comparison: GroupComparison, teams: readonly TeamId[], nameOf: NameOf): string[] {
  if (comparison.by === "encounter") {
    const { score, table } = comparison;
    const shown = table.rows.filter((row, index) => index < MOST_ROWS - 2 || teams.includes(row.player));
    const more = table.rows.length - shown.length;
    return [
      say(table.complete ? "teamOrder.allHaveMet" : "teamOrder.notAllHaveMet", { score, teams: table.rows.length }),
      ...shown.map((row) => INDENT + encounterLine(say, row, nameOf)),
      ...(more > 0 ? [INDENT + say("tiebreak.moreTied", { count: more })] : []),
    ];
  }
  const { firstBoard: first, lastBoard: last, rows } = comparison;
  const values = teams
    .map((team) =>
      say("teamOrder.value", { name: nameOf(team), value: rows.find((it) => it.team === team)?.value ?? 0 }),
    )
    .join(", ");
  if (comparison.by === "board-count") return [say("teamOrder.boardCount", { values })];
  return [say("teamOrder.onBoards", { first, last, same: first === last, values })];
}

/** Why one team is above another, as lines: the verdict first, then the arithmetic. */
export function describeTeamOrder(
  say: Say,
  { teams, level, decider }: TeamOrderExplanation,
  primary: ScoreKind,
  nameOf: NameOf,
): string[] {
  const pair = { higher: nameOf(teams[0]), lower: nameOf(teams[1]) };
  function measure(step: TeamComparison): string {
    const tiebreak = teamTiebreakName(say, step.code, primary);
    if (step.kind === "group") return say("teamOrder.levelOn", { tiebreak });
    return say("tiebreak.levelTiebreak", { tiebreak, value: figure(say, step.workings[0].value) });
  }
  const levels =
    level.length > 0 ? [say("tiebreak.level", { measures: say.list([...new Set(level.map(measure))]) })] : [];
  if (!decider) return [say("tiebreak.shared", pair), ...levels];
  const tiebreak = teamTiebreakName(say, decider.code, primary);
  const { kind } = teamTiebreakInfo(decider.code);
  const meaning = isIn(english.teamTiebreakMeaning, kind) ? [say(`teamTiebreakMeaning.${kind}`)] : [];
  if (decider.kind === "group") {
    const details = decider.comparisons.flatMap((comparison) => groupLines(say, comparison, teams, nameOf));
    return [say("teamOrder.aboveOn", { ...pair, tiebreak }), ...meaning, ...levels, ...details];
  }
  const [ours, theirs] = decider.workings;
  const [high, low] = [figure(say, ours.value), figure(say, theirs.value)];
  return [
    say("tiebreak.aboveOnTiebreak", { ...pair, tiebreak, high, low }),
    ...meaning,
    ...levels,
    ...workingLines(say, pair.higher, ours, nameOf),
    ...workingLines(say, pair.lower, theirs, nameOf),
  ];
}

/** Answers "why are we third?": the place, then the comparison with each neighbor. Empty lines part the paragraphs. */
export function explainTeamPlace(
  say: Say,
  event: TeamTournament,
  team: TeamId,
  nameOf: NameOf,
  options: TeamStandingsOptions = {},
): string[] {
  const { rows, primary, dropped, unfinishedMatches } = teamStandings(event, options);
  const index = rows.findIndex((row) => row.team.id === team);
  const own = rows[index];
  if (!own) throw new TiebreakError("unknown-team", `No team in the event has the id "${team}".`, { team });
  const { rank: place, matchPoints, gamePoints } = own;
  const notes = [
    ...describeDroppedForTeams(say, dropped),
    ...(unfinishedMatches > 0 ? [say("teamOrder.mayChange", { matches: unfinishedMatches })] : []),
  ];
  return [
    say("teamOrder.place", { name: nameOf(team), place, teams: rows.length, matchPoints, gamePoints }),
    ...[rows[index - 1], rows[index + 1]].flatMap((row) =>
      row ? ["", ...describeTeamOrder(say, explainTeamOrder(event, team, row.team.id, options), primary, nameOf)] : [],
    ),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}
