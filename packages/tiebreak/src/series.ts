import { toTenths } from "@rookery/tournament";
import { check } from "./error.js";

/** How one player did in one event. */
export interface SeriesResult {
  /** The same in every event of the series. */
  readonly player: string;
  /** The score in the event. */
  readonly points: number;
  /** The place in the player's own section, after tie-breaks. Players who are still level have the same. */
  readonly rank: number;
  /** From 0, the top section, which is the default. */
  readonly section?: number;
}

/** One event of a series, with all its sections. */
export interface SeriesEvent {
  readonly results: readonly SeriesResult[];
  /** Multiplies what its results earn. The default is 1. */
  readonly weight?: number;
}

/** How a series is scored. With no rules, it adds up the scores of every event. */
export interface SeriesRules {
  /** What first place earns, then second, and so on, in each section. Without it a result earns its score. */
  readonly places?: readonly number[] | undefined;
  /**
   * What equal scores earn from `places`: the average of their places (`shared`, the default), the best of them
   * (`full`), or the place that the event's tie-breaks gave (`tiebreak`).
   */
  readonly ties?: "shared" | "full" | "tiebreak" | undefined;
  /** How many of a player's results count. By default all do. */
  readonly best?: number | undefined;
  /** Earned for taking part in an event, whatever the result, the weight and `best`. */
  readonly attendance?: number | undefined;
  /** Multiplies what is earned in each section, from the top. The last one also holds for those below it. */
  readonly sectionWeights?: readonly number[] | undefined;
}

/** What one result earned. */
export interface SeriesScore {
  /** The event's index in the list. */
  readonly event: number;
  readonly points: number;
  /** False for a result that is not among the player's best. */
  readonly counted: boolean;
}

/** A player's line in the table. */
export interface SeriesRow {
  readonly player: string;
  /** By total, then by events won, then by events played. Players still level share the best place: 1, 2, 2, 4. */
  readonly rank: number;
  /** The counted scores, and the points for attendance. */
  readonly total: number;
  /** First places, in any section. */
  readonly wins: number;
  /** One for each event that the player took part in, in their order. */
  readonly scores: readonly SeriesScore[];
}

const LARGEST = 1_000_000;

function checkRules(rules: SeriesRules): void {
  check.keys("rules", rules, ["places", "ties", "best", "attendance", "sectionWeights"]);
  check.choice("ties", rules.ties, [undefined, "shared", "full", "tiebreak"]);
  if (rules.best !== undefined) check.integer("best", rules.best, 1, LARGEST);
  if (rules.attendance !== undefined) check.number("attendance", rules.attendance, 0, LARGEST);
  for (const name of ["places", "sectionWeights"] as const) {
    const { [name]: figures = [0] } = rules;
    check.list(name, figures);
    check.that(figures.length > 0, name, figures, "a list with a number in it");
    for (const figure of figures) check.number(name, figure, 0, LARGEST);
  }
  const falls = rules.places?.every((points, index, all) => points <= (all[index - 1] ?? points));
  check.that(falls ?? true, "places", rules.places, "in falling order");
}

/** The event's results by section, each in the order of its places. */
function checkedSections(event: SeriesEvent): Map<number, SeriesResult[]> {
  check.object("event", event);
  check.list("results", event.results);
  check.number("weight", event.weight ?? 1, 0, LARGEST);
  const sections = new Map<number, SeriesResult[]>();
  for (const result of event.results) {
    check.object("result", result);
    const { player, points, rank, section = 0 } = result;
    check.that(typeof player === "string", "player", player, "a string");
    check.number("points", points, -LARGEST, LARGEST);
    check.integer("rank", rank, 1, LARGEST);
    check.integer("section", section, 0, LARGEST);
    if (!sections.get(section)?.push(result)) sections.set(section, [result]);
  }
  for (const results of sections.values()) results.sort((one, other) => one.rank - other.rank);
  return sections;
}

/** What each of a section's results earns, in tenths, before weights and rounding. */
function earnings(results: readonly SeriesResult[], { places, ties = "shared" }: SeriesRules): number[] {
  if (!places) return results.map(({ points }) => toTenths(points));
  const measure = ties === "tiebreak" ? "rank" : "points";
  const earned: number[] = [];
  for (let index = 0; index < results.length; index++) {
    if (results[index]?.[measure] === results[index + 1]?.[measure]) continue;
    // This result ends a run of level ones, which began at the first that has earned nothing yet.
    const count = index + 1 - earned.length;
    const prizes = places.slice(earned.length, index + 1).map(toTenths);
    const each = ties === "full" ? (prizes[0] ?? 0) : prizes.reduce((sum, prize) => sum + prize, 0) / count;
    while (earned.length <= index) earned.push(each);
  }
  return earned;
}

interface Tally {
  wins: number;
  readonly scores: { event: number; points: number; counted: boolean }[];
}

function tallies(events: readonly SeriesEvent[], rules: SeriesRules): Map<string, Tally> {
  const { sectionWeights = [1] } = rules;
  const byPlayer = new Map<string, Tally>();
  for (const [index, event] of events.entries()) {
    for (const [section, results] of checkedSections(event)) {
      const weight = (event.weight ?? 1) * (sectionWeights[section] ?? sectionWeights.at(-1) ?? 1);
      const earned = earnings(results, rules);
      results.forEach(({ player, rank }, at) => {
        const tally = byPlayer.get(player) ?? { wins: 0, scores: [] };
        if (tally.scores.length === 0) byPlayer.set(player, tally);
        check.that(tally.scores.at(-1)?.event !== index, "player", player, "in an event only once");
        // The nudge keeps a half from rounding down where binary fractions fall just short of it, as in 45 * 0.7.
        const points = Math.round((earned[at] ?? 0) * weight + 1e-9) / 10;
        tally.scores.push({ event: index, points, counted: true });
        if (rank === 1) tally.wins++;
      });
    }
  }
  return byPlayer;
}

function compareRows(one: Omit<SeriesRow, "rank">, other: Omit<SeriesRow, "rank">): number {
  return other.total - one.total || other.wins - one.wins || other.scores.length - one.scores.length;
}

function ranked<Row extends Omit<SeriesRow, "rank">>(rows: readonly Row[]): (Row & { rank: number })[] {
  let rank = 1;
  return rows.toSorted(compareRows).map((row, index, sorted) => {
    if (compareRows(row, sorted[index - 1] ?? row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/**
 * The table of a series or grand prix, best first. What a result earns is rounded to a tenth of a point, so the scores
 * that are shown add up to the total. Of two equal results, the later is dropped first.
 */
export function seriesTable(events: readonly SeriesEvent[], rules: SeriesRules = {}): SeriesRow[] {
  check.list("events", events);
  checkRules(rules);
  const { best = LARGEST, attendance = 0 } = rules;
  const rows = [...tallies(events, rules)].map(([player, { wins, scores }]) => {
    const dropped = scores.length > best ? scores.toSorted((one, other) => other.points - one.points).slice(best) : [];
    for (const score of dropped) score.counted = false;
    const tenths = scores.reduce((sum, { points, counted }) => sum + (counted ? toTenths(points) : 0), 0);
    return { player, total: (tenths + scores.length * toTenths(attendance)) / 10, wins, scores };
  });
  return ranked(rows);
}

/** The rows of a series' table that belong to a category, such as the juniors, ranked among themselves. */
export function seriesCategory<Row extends SeriesRow>(rows: readonly Row[], belongs: (row: Row) => boolean): Row[] {
  check.list("rows", rows);
  check.that(typeof belongs === "function", "belongs", belongs, "a function");
  return ranked(rows.filter((row) => belongs(row)));
}
