import { ClubError, type Refusals } from "../errors.js";
import { cleanName } from "../members/names.js";
import { parseCategories } from "./categories.js";
import type { Series } from "./model.js";

/** A series' settings as a director types them. `off` restores a default. */
export interface TypedSeries {
  readonly name?: string | undefined;
  /** `score`, or what the places earn: `10, 8, 6`. */
  readonly points?: string | undefined;
  readonly ties?: Series["rules"]["ties"];
  readonly best?: string | undefined;
  readonly attendance?: string | undefined;
  /** Percentages, from the top section down: `100, 75, 50`. */
  readonly sections?: string | undefined;
  readonly categories?: string | undefined;
}

type Setting = Refusals["bad-series-setting"]["setting"];

const MOST_FIGURES = 100;
const OFF: RegExp = /^(|off|none|no|all|default|scores?|game points)$/i;

/** Numbers of at most one decimal, apart by commas, spaces or dashes. */
function figuresOf(setting: Setting, typed: string, fits: (figures: number[]) => boolean): number[] {
  const halved = typed.replace(/(\d*)½/g, (_, whole) => `${whole || 0}.5`);
  const parts = halved.trim().split(/\s*[,;]\s*|(?<=\d)\s*[-–]\s*|\s+/);
  const figures = parts.map(Number);
  const areNumbers = parts.length <= MOST_FIGURES && parts.every((part) => /^\d{1,4}(\.\d)?$/.test(part));
  if (!areNumbers || !fits(figures)) throw new ClubError("bad-series-setting", { setting, typed });
  return figures;
}

function falls(figures: readonly number[]): boolean {
  return figures[0] !== 0 && figures.every((figure, index) => figure <= (figures[index - 1] ?? figure));
}

function oneFigure(setting: Setting, typed: string, fits: (figure: number) => boolean): number {
  const [figure = 0] = figuresOf(setting, typed, ([first = 0, ...others]) => others.length === 0 && fits(first));
  return figure;
}

export function parseWeight(typed: string): number {
  return oneFigure("weight", typed, (weight) => weight > 0 && weight <= 10);
}

function parseSectionWeights(typed: string): number[] {
  // "1, 0.5" would make the top section count for a hundredth.
  const arePercentages = (figures: number[]): boolean => falls(figures) && figures[0] === 100;
  return figuresOf("sections", typed.replaceAll("%", ""), arePercentages).map((percent) => percent / 100);
}

function changed<Value>(before: Value, typed: string | undefined, parse: (typed: string) => Value): Value | undefined {
  if (typed === undefined) return before;
  return OFF.test(typed.trim()) ? undefined : parse(typed);
}

export function applySeriesSettings(series: Series, typed: TypedSeries): void {
  const { places, ties, best, attendance, sectionWeights } = series.rules;
  series.name = cleanName(typed.name ?? series.name);
  series.rules = {
    places: changed(places, typed.points, (text) => figuresOf("points", text, falls)),
    ties: typed.ties ?? ties,
    best: changed(best, typed.best, (text) => oneFigure("best", text, (count) => Number.isInteger(count) && count > 0)),
    attendance: changed(attendance, typed.attendance, (text) => oneFigure("attendance", text, (each) => each <= 100)),
    sectionWeights: changed(sectionWeights, typed.sections, parseSectionWeights),
  };
  series.categories = changed(series.categories, typed.categories, parseCategories) ?? [];
}
