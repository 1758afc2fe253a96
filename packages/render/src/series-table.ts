import type { SeriesRow, SeriesRules } from "@rookery/tiebreak";
import { type Say, withHalves } from "@rookery/words";
import type { Cell, Table } from "./table.js";

export interface SeriesSheet {
  readonly title: string;
  readonly rules: SeriesRules;
  /** The finished events, to which the rows' scores refer. */
  readonly events: readonly { readonly name: string }[];
  readonly rows: readonly (SeriesRow & { readonly name: string })[];
}

/** How the series is scored, a sentence for each rule. */
export function describeSeriesRules(say: Say, rules: SeriesRules): string[] {
  const { places, ties = "shared", best, attendance, sectionWeights } = rules;
  const percentages = sectionWeights?.map((weight) =>
    say("seriesRules.percent", { percent: Math.round(weight * 100) }),
  );
  return [
    places
      ? say("seriesRules.places", { points: places.map((each) => withHalves(say, each)).join(", "), ties })
      : say("seriesRules.scores"),
    best !== undefined && say("seriesRules.best", { best }),
    attendance !== undefined && say("seriesRules.attendance", { points: withHalves(say, attendance) }),
    percentages !== undefined && say("seriesRules.sections", { shares: percentages.join(", ") }),
  ].filter((sentence) => typeof sentence === "string");
}

function tableOf(
  say: Say,
  { title, events, rows }: SeriesSheet,
  headers: readonly string[],
  cellOf: (score: SeriesRow["scores"][number]) => Cell,
): Omit<Table, "notes"> {
  const first = events.length - headers.length;
  return {
    title,
    subtitle: say("series.after", { count: events.length }),
    columns: [
      { header: say("table.rank"), kind: "rank" },
      { header: say("table.name"), kind: "name" },
      { header: say("series.total"), kind: "points" },
      { header: say("series.played"), kind: "number" },
      ...headers.map((header) => ({ header, kind: "number" }) as const),
    ],
    rows: rows.map(({ rank, name, total, scores }) => {
      const earned: Cell[] = headers.map(() => null);
      for (const score of scores) if (score.event >= first) earned[score.event - first] = cellOf(score);
      return { cells: [rank, name, total, scores.length, ...earned] };
    }),
  };
}

/** For reading: the latest events have a column each, headed by their number, and dropped results are in brackets. */
export function seriesTableOf(say: Say, sheet: SeriesSheet, latest: number): Table {
  const numbers = sheet.events.map((_, index) => String(index + 1)).slice(-latest);
  const table = tableOf(say, sheet, numbers, ({ points, counted }) => (counted ? `${points}` : `(${points})`));
  const hasDropped = sheet.rows.some(({ scores }) => scores.some(({ counted }) => !counted));
  const notes = [
    describeSeriesRules(say, sheet.rules).join(" "),
    hasDropped && say("seriesRules.dropped"),
    numbers.length < sheet.events.length && say("seriesRules.latestShown", { count: numbers.length }),
  ];
  return { ...table, notes: notes.filter((note) => typeof note === "string") };
}

/** For a spreadsheet, which would take a number in brackets for a negative one: every event by name, and plain numbers. */
export function wholeSeriesTable(say: Say, sheet: SeriesSheet): Table {
  const names = sheet.events.map(({ name }) => name);
  return { ...tableOf(say, sheet, names, ({ points }) => points), notes: [] };
}
