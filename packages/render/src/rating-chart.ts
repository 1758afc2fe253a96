import type { Say } from "@rookery/words";
import {
  bottomLabel,
  CHART_HEIGHT,
  CHART_WIDTH,
  chartTitle,
  gridLine,
  LABEL,
  multiples,
  PLOT,
  roundStep,
  type Scale,
  scale,
} from "./chart.js";
import { PALETTE, svgDocument, svgText, toPng } from "./picture.js";
import { textWidth } from "./picture-text.js";

export interface RatingPoint {
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly rating: number;
  readonly provisional?: boolean | undefined;
}

export interface RatingChart {
  /** Oldest first: the starting rating, then the rating after each game. */
  readonly points: readonly RatingPoint[];
  /** For the dates; UTC by default. */
  readonly timeZone?: string | undefined;
}

const LEAST_SPAN = 40;
const MOST_DOTS = 40;

function dates(say: Say, { points, timeZone = "UTC" }: RatingChart): (index: number) => string {
  return (index) => say.date(points[index]?.time ?? 0, { timeZone, day: "numeric", month: "short", year: "numeric" });
}

function range(points: readonly RatingPoint[]): [low: number, high: number] {
  return points.reduce(
    ([low, high], { rating }) => [Math.min(low, rating), Math.max(high, rating)],
    [Infinity, -Infinity],
  );
}

function dateLabels(say: Say, chart: RatingChart, x: Scale): string {
  const date = dates(say, chart);
  const last = chart.points.length - 1;
  if (date(0) === date(last)) return svgText(x(last / 2), PLOT.bottom + 36, date(0), { ...LABEL, anchor: "middle" });
  const middle = Math.round(last / 2);
  const isNews = date(middle) !== date(0) && date(middle) !== date(last);
  return (
    bottomLabel(x(0), date(0), "start") +
    (isNews ? bottomLabel(x(middle), date(middle)) : "") +
    bottomLabel(x(last), date(last), "end")
  );
}

/** A step is dashed if it leaves from a provisional rating. */
function curve(points: readonly RatingPoint[], x: Scale, y: Scale): string {
  const places = points.map(({ rating }, index) => `${x(index)} ${y(rating)}`);
  const steps = (provisional: boolean): string =>
    points
      .map(
        (_, index) =>
          `${index > 0 && Boolean(points[index - 1]?.provisional) === provisional ? "L" : "M"}${places[index]}`,
      )
      .join("");
  const stroke = 'fill="none" stroke-width="4" stroke-linejoin="round"';
  const dots = points.map(({ rating, provisional }, index) => {
    const isLast = index === points.length - 1;
    if (!isLast && points.length > MOST_DOTS) return "";
    const [fill, edge] = provisional ? [PALETTE.background, PALETTE.info] : [PALETTE.accent, PALETTE.accent];
    return `<circle cx="${x(index)}" cy="${y(rating)}" r="${isLast ? 8 : 4.5}" fill="${fill}" stroke="${edge}" stroke-width="3"/>`;
  });
  return (
    `<path d="M${x(0)} ${PLOT.bottom}L${places.join("L")}V${PLOT.bottom}Z" fill="${PALETTE.accent}" opacity="0.08"/>` +
    `<path d="${steps(true)}" ${stroke} stroke="${PALETTE.info}" stroke-dasharray="9 7"/>` +
    `<path d="${steps(false)}" ${stroke} stroke="${PALETTE.accent}"/>${dots.join("")}`
  );
}

/** Games are spaced evenly, since a club plays many in one evening and then none for weeks. */
export function ratingChartSvg(say: Say, chart: RatingChart): string {
  const { points } = chart;
  const last = points.at(-1);
  if (!last) return svgDocument(CHART_WIDTH, 88, chartTitle(say("ratingChart.emptyTitle")));
  const [low, high] = range(points);
  const margin = Math.max(4, (LEAST_SPAN - (high - low)) / 2);
  const step = roundStep(high - low + 2 * margin, 6);
  const [floor, ceiling] = [Math.floor((low - margin) / step) * step, Math.ceil((high + margin) / step) * step];
  const x = scale(0, points.length - 1, PLOT.left, PLOT.right);
  const y = scale(floor, ceiling, PLOT.bottom, PLOT.top);
  const legendLeft = Math.round(PLOT.right - textWidth(say("ratingChart.provisional"), LABEL.size) - 52);
  const legend =
    `<path d="M${legendLeft} 46h44" stroke="${PALETTE.info}" stroke-width="4" stroke-dasharray="9 7"/>` +
    svgText(PLOT.right, 54, say("ratingChart.provisional"), { ...LABEL, anchor: "end" });
  const layers = [
    chartTitle(say("ratingChart.title", { rating: Math.round(last.rating), provisional: last.provisional ?? false })),
    points.some(({ provisional }) => provisional) ? legend : "",
    ...multiples(step, floor, ceiling).map((rating) => gridLine(y(rating), String(rating))),
    dateLabels(say, chart, x),
    curve(points, x, y),
  ];
  return svgDocument(CHART_WIDTH, CHART_HEIGHT, layers.join(""));
}

export function ratingChartPng(say: Say, chart: RatingChart): Uint8Array {
  return toPng(ratingChartSvg(say, chart));
}

/** The picture in words. */
export function ratingChartDescription(say: Say, chart: RatingChart): string {
  const { points } = chart;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return say("ratingChart.emptyDescription");
  const date = dates(say, chart);
  const [low, high] = range(points);
  return say("ratingChart.description", {
    first: Math.round(first.rating),
    firstDate: date(0),
    last: Math.round(last.rating),
    lastDate: date(points.length - 1),
    provisional: last.provisional ?? false,
    low: Math.round(low),
    high: Math.round(high),
  });
}
