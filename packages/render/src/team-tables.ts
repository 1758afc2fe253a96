import type { BestOfRow, BoardPrize, TeamStandings } from "@rookery/tiebreak";
import { type TeamRoundRecord, type TeamTournament, teamHistories } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { describeDroppedForTeams, teamTiebreakName } from "@rookery/words/teams";
import { type Column, plainLine, type Table } from "./table.js";

const SIGNS: Readonly<Partial<Record<TeamRoundRecord["outcome"], string>>> = {
  "forfeit-win": "+",
  "forfeit-loss": "-",
  pending: "?",
  "pairing-bye": "U",
  "full-bye": "F",
  "half-bye": "H",
  "zero-bye": "Z",
  absent: "Z",
};

function column(header: string, kind: Column["kind"]): Column {
  return { header, kind };
}

function stageOf(say: Say, { plannedRounds, rounds, system }: TeamTournament, standings: TeamStandings): string {
  const { round, unfinishedMatches: matches } = standings;
  const planned = plannedRounds ?? (system !== "swiss" && rounds.length > round ? rounds.length : 0);
  if (round === 0) return say("table.beforeStart");
  if (matches > 0) return say("teamTable.duringRound", { round, planned, matches });
  return round === planned ? say("table.final", { rounds: round }) : say("table.afterRound", { round, planned });
}

function adjustmentNotes(say: Say, { adjustments, teams, rounds }: TeamTournament): string[] {
  const signed = (points: number): string => (points > 0 ? "+" : "") + say.number(points);
  return adjustments
    .filter(({ round }) => round <= rounds.length)
    .map(({ team, matchPoints, gamePoints, reason = "" }) =>
      say("teamTable.adjusted", {
        team: plainLine(teams.find(({ id }) => id === team)?.name ?? ""),
        matchPoints: signed(matchPoints),
        gamePoints: signed(gamePoints),
        hasReason: reason !== "",
        reason: plainLine(reason),
      }),
    );
}

/** Place, team, matches, both scores and the tie-breaks that apply. Its rows are in the order of `standings.rows`. */
export function teamStandingsTable(say: Say, event: TeamTournament, standings: TeamStandings): Table {
  const { primary } = standings;
  const secondary = primary === "matchPoints" ? "gamePoints" : "matchPoints";
  const dropped = new Set(standings.dropped.map(({ code }) => code));
  // The secondary score has its column anyway.
  const codes = [...new Set(standings.tiebreaks)].filter((code) => !dropped.has(code) && code !== "MPvGP");
  const leading = [
    column(say("table.rank"), "rank"),
    column(say("teamTable.team"), "name"),
    ...(["won", "drawn", "lost"] as const).map((count) => column(say(`teamTable.${count}`), "number")),
    column(say(`teamTable.${primary}`), "points"),
    column(say(`teamTable.${secondary}`), "number"),
  ];
  const rows = standings.rows.map((row) => {
    const values = codes.map((code) => row.tiebreaks[code] ?? row.placesAmongTied[code] ?? null);
    const decisive = ["MPvGP", ...codes].indexOf(row.decidedBy ?? "");
    return {
      cells: [row.rank, row.team.name, row.won, row.drawn, row.lost, row[primary], row[secondary], ...values],
      ...(decisive >= 0 && { decisive: leading.length - 1 + decisive }),
    };
  });
  const legend = codes.map((code) => {
    const key = code in (standings.rows[0]?.tiebreaks ?? {}) ? "table.tiebreakLegend" : "table.encounterLegend";
    return say(key, { code, name: teamTiebreakName(say, code, primary) });
  });
  return {
    title: event.name,
    subtitle: stageOf(say, event, standings),
    columns: [...leading, ...codes.map((code) => column(code, "number"))],
    rows,
    notes: [
      ...adjustmentNotes(say, event),
      say("teamTable.legend"),
      ...(legend.length > 0 ? [`${legend.join("; ")}.`] : []),
      ...describeDroppedForTeams(say, standings.dropped),
    ],
  };
}

/** The standings with each team's number, and a column for every round. */
export function teamCrosstable(say: Say, event: TeamTournament, standings: TeamStandings): Table {
  const table = teamStandingsTable(say, event, standings);
  const histories = new Map(teamHistories(event).map((history) => [history.team.id, history]));
  function cell({ outcome, opponent, color, gamePoints }: TeamRoundRecord): string {
    const against = opponent && color ? `${histories.get(opponent)?.team.number}${say(`table.${color}Letter`)}` : "";
    return against + (SIGNS[outcome] ?? say.number(gamePoints));
  }
  // A `game` cell is colored by its last sign, which here is a digit of the game points.
  const rounds = event.rounds.map((_, past) => column(say("table.round", { round: past + 1 }), "number"));
  const rows = table.rows.map(({ cells, decisive }, index) => {
    const history = histories.get(standings.rows[index]?.team.id ?? "");
    return {
      cells: cells.toSpliced(2, 0, history?.team.number ?? null, ...(history?.rounds.map(cell) ?? [])),
      ...(decisive !== undefined && { decisive: decisive + 1 + rounds.length }),
    };
  });
  const columns = table.columns.toSpliced(2, 0, column(say("table.number"), "number"), ...rounds);
  return { ...table, columns, rows, notes: [say("teamTable.crosstableLegend"), ...table.notes] };
}

/** The first `places` of each board. */
export function boardPrizeTable(
  say: Say,
  event: TeamTournament,
  prizes: readonly BoardPrize[],
  by: "score" | "performance",
  places = 3,
): Table {
  const names = new Map(event.teams.map(({ id, name }) => [id, name]));
  return {
    title: event.name,
    subtitle: say("teamTable.boardPrizes", { by }),
    columns: [
      column(say("table.board"), "rank"),
      column(say("table.rank"), "rank"),
      column(say("table.name"), "name"),
      column(say("teamTable.team"), "name"),
      column(say("table.points"), "points"),
      column(say("teamTable.games"), "number"),
      column(say("teamTable.performance"), "number"),
    ],
    rows: prizes.flatMap(({ board, rows }) =>
      rows
        .filter(({ rank }) => rank <= places)
        .map(({ rank, player, team, points, games, performance }) => ({
          cells: [board, rank, player.name, names.get(team) ?? null, points, games, performance],
        })),
    ),
    notes: [],
  };
}

/** A team table over an individual event. */
export function bestOfStandingsTable(say: Say, title: string, rows: readonly BestOfRow[], best: number): Table {
  return {
    title,
    subtitle: say("teamTable.bestOf", { best }),
    columns: [
      column(say("table.rank"), "rank"),
      column(say("teamTable.team"), "name"),
      column(say("table.points"), "points"),
      column(say("teamTable.places"), "number"),
      column(say("teamTable.counted"), "name"),
    ],
    rows: rows.map(({ rank, group, points, places, counted }) => ({
      cells: [rank, group.name, points, places, counted.map((row) => `${row.player.name} ${row.points}`).join("; ")],
    })),
    notes: [say("teamTable.placesLegend")],
  };
}
