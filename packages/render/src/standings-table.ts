import { type Standings, type StandingsRow, tiebreakInfo } from "@rookery/tiebreak";
import { gameScore, type PlayerId, type Tournament } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { describeDropped, describeLeavers, tiebreakName } from "@rookery/words/tiebreaks";
import type { Column, Table } from "./table.js";

export { bestOfStandingsTable, boardPrizeTable, teamCrosstable, teamStandingsTable } from "./team-tables.js";

export interface StandingsTableOptions {
  /** Adds a column of rating changes, shown as whole numbers. */
  readonly ratingChanges?: ReadonlyMap<PlayerId, number>;
}

function stageOf(say: Say, { rounds, plannedRounds }: Tournament, unfinishedGames: number): string {
  const stage = { round: rounds.length, planned: plannedRounds ?? 0 };
  if (stage.round === 0) return say("table.beforeStart");
  if (unfinishedGames > 0) return say("table.duringRound", { ...stage, games: unfinishedGames });
  return stage.round === stage.planned ? say("table.final", { rounds: stage.round }) : say("table.afterRound", stage);
}

function isEncounter(code: string): boolean {
  return tiebreakInfo(code).kind === "DE";
}

function legendOf(say: Say, codes: readonly string[]): string[] {
  const entries = codes.map((code) =>
    say(isEncounter(code) ? "table.encounterLegend" : "table.tiebreakLegend", { code, name: tiebreakName(say, code) }),
  );
  return entries.length > 0 ? [`${entries.join("; ")}.`] : [];
}

/** The player's value, and how many games they have played. */
function keizerCells({ keizer }: StandingsRow): number[] {
  return keizer ? [keizer.value, keizer.rounds.filter(({ outcome }) => gameScore(outcome) !== null).length] : [];
}

/** Place, name, rating, points and the tie-breaks that apply. Its rows are in the order of `standings.rows`. */
export function standingsTable(
  say: Say,
  tournament: Tournament,
  standings: Standings,
  { ratingChanges }: StandingsTableOptions = {},
): Table {
  const dropped = new Set(standings.dropped.map(({ code }) => code));
  const codes = [...new Set(standings.tiebreaks)].filter((code) => !dropped.has(code));
  const encounters = new Set(codes.filter(isEncounter));
  const isKeizer = standings.rows.some(({ keizer }) => keizer);
  const keizerHeaders = isKeizer ? [say("table.keizerValue"), say("table.keizerGames")] : [];
  const leading: Column[] = [
    { header: say("table.rank"), kind: "rank" },
    { header: say("table.name"), kind: "name" },
    { header: say("table.rating"), kind: "number" },
    { header: say("table.points"), kind: "points" },
    ...keizerHeaders.map((header) => ({ header, kind: "number" }) as const),
  ];
  const rows = standings.rows.map((row) => {
    const { player, rank, points, tiebreaks, directEncounter, decidedBy } = row;
    const values = codes.map((code) => (encounters.has(code) ? directEncounter : (tiebreaks[code] ?? null)));
    const change = ratingChanges?.get(player.id);
    const changes = ratingChanges
      ? [change === undefined ? null : Math.sign(change) * Math.round(Math.abs(change)) + 0]
      : [];
    const decisive = codes.indexOf(decidedBy ?? "");
    return {
      cells: [rank, player.name, player.rating, points, ...keizerCells(row), ...values, ...changes],
      ...(decisive >= 0 && { decisive: leading.length + decisive }),
    };
  });
  return {
    title: tournament.name,
    subtitle: stageOf(say, tournament, standings.unfinishedGames),
    columns: [
      ...leading,
      ...codes.map((header) => ({ header, kind: "number" }) as const),
      ...(ratingChanges ? [{ header: say("table.ratingChange"), kind: "change" } as const] : []),
    ],
    rows,
    notes: [
      ...describeLeavers(say, standings.rows, ({ name }) => name),
      ...(isKeizer ? [say("table.keizerLegend")] : []),
      ...legendOf(say, codes),
      ...describeDropped(say, standings.dropped),
      ...(standings.rows.some((row) => row.decidedBy === "LOTS") ? [say("table.lots")] : []),
    ],
  };
}
