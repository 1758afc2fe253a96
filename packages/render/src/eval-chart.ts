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
  scale,
} from "./chart.js";
import { PALETTE, svgDocument, svgText, toPng } from "./picture.js";
import { textWidth } from "./picture-text.js";
import { sideToMove } from "./placement.js";

export interface TurningPoint {
  /** The index in `scores` of the position after the move: 1 for a game's first move. */
  readonly ply: number;
  readonly kind: "inaccuracy" | "mistake" | "blunder";
}

export interface EvalChart {
  /** Centipawns from White's side: the start, then each move's result. Give a mate as 10,000 or more, signed. */
  readonly scores: readonly number[];
  readonly turningPoints?: readonly TurningPoint[] | undefined;
  /** Numbers the moves of a game that began from a position. */
  readonly startFen?: string | undefined;
}

const MARKS = {
  inaccuracy: { sign: "?!", color: PALETTE.info },
  mistake: { sign: "?", color: PALETTE.warning },
  blunder: { sign: "??", color: PALETTE.bad },
} as const;

/** From -1 to 1, like winning chances: a pawn matters much in a level game and little in a won one. */
function advantage(centipawns: number): number {
  return Math.tanh(centipawns / 550);
}

/** Plies played before the chart starts. */
function pliesBefore({ startFen }: EvalChart): number {
  if (!startFen) return 0;
  return 2 * ((Number(startFen.split(" ")[5]) || 1) - 1) + (sideToMove(startFen) === "black" ? 1 : 0);
}

function mark(x: number, y: number, kind: TurningPoint["kind"]): string {
  const { sign, color } = MARKS[kind];
  return (
    `<circle cx="${x}" cy="${y}" r="16" fill="${color}" stroke="${PALETTE.background}" stroke-width="2"/>` +
    svgText(x, y + 6.5, sign, { size: 18, color: "#111", anchor: "middle", bold: true })
  );
}

/** From the right, since the words' widths depend on the language. */
function legend(say: Say): string {
  let right: number = PLOT.right;
  const entries = (["blunder", "mistake", "inaccuracy"] as const).map((kind) => {
    const label = say(`evalChart.${kind}`);
    const left = Math.round(right - textWidth(label, LABEL.size));
    right = left - 52;
    return mark(left - 24, 44, kind) + svgText(left, 52, label, LABEL);
  });
  return entries.join("");
}

/** Ends at `right`, in type small enough to begin inside the picture. */
function marginLabel(right: number, y: number, label: string): string {
  const size = Math.min(20, Math.floor((right - 4) / textWidth(label, 1)));
  return svgText(right, y, label, { ...LABEL, size, anchor: "end" });
}

function shownPoints({ scores, turningPoints = [] }: EvalChart): TurningPoint[] {
  return turningPoints.filter(({ ply }) => scores[ply] !== undefined);
}

export function evalChartSvg(say: Say, chart: EvalChart): string {
  const scores = chart.scores.length > 1 ? chart.scores : [chart.scores[0] ?? 0, chart.scores[0] ?? 0];
  const before = pliesBefore(chart);
  const x = scale(0, scores.length - 1, PLOT.left, PLOT.right);
  const height = scale(-1, 1, PLOT.bottom, PLOT.top);
  const y = (centipawns: number): number => height(advantage(centipawns));
  const outline = scores.map((score, ply) => `${x(ply)} ${y(score)}`).join("L");
  // A move's number stands at White's move.
  const [firstMove, lastMove] = [(before + 1) / 2, (before + chart.scores.length) / 2];
  const moves = multiples(roundStep(lastMove - firstMove, 9), firstMove, lastMove);
  const layers = [
    chartTitle(say("evalChart.title")),
    legend(say),
    `<path d="M${PLOT.left} ${PLOT.top}H${PLOT.right}V${PLOT.bottom}H${PLOT.left}Z" fill="#0d0e11"/>`,
    `<path d="M${PLOT.left} ${PLOT.bottom}L${outline}V${PLOT.bottom}Z" fill="#e9eaed"/>`,
    gridLine(y(0), "0", "#808692"),
    ...[2, 5].map(
      (pawns) =>
        gridLine(y(100 * pawns), `+${pawns}`, "#80869250") + gridLine(y(-100 * pawns), `−${pawns}`, "#80869250"),
    ),
    marginLabel(PLOT.left - 12, PLOT.top + 14, say("evalChart.white")),
    marginLabel(PLOT.left - 12, PLOT.bottom, say("evalChart.black")),
    `<path d="M${outline}" fill="none" stroke="${PALETTE.accent}" stroke-width="3" stroke-linejoin="round"/>`,
    marginLabel(PLOT.left - 18, PLOT.bottom + 36, say("evalChart.move")),
    ...moves.map((move) => bottomLabel(x(2 * move - 1 - before), String(move))),
    ...shownPoints(chart).map(({ ply, kind }) => mark(x(ply), y(scores[ply] ?? 0), kind)),
  ];
  return svgDocument(CHART_WIDTH, CHART_HEIGHT, layers.join(""));
}

export function evalChartPng(say: Say, chart: EvalChart): Uint8Array {
  return toPng(evalChartSvg(say, chart));
}

/** The picture in words, within the 1,024 characters of an attachment's description. */
export function evalChartDescription(say: Say, chart: EvalChart): string {
  const final = chart.scores.at(-1) ?? 0;
  const lead = Math.abs(final) < 50 ? "Level" : Math.abs(final) < 300 ? "Better" : "Winning";
  const turns = shownPoints(chart)
    .slice(0, 20)
    .map(({ ply, kind }) => {
      const played = pliesBefore(chart) + ply;
      const side = played % 2 === 1 ? "white" : "black";
      return say("evalChart.turningPoint", { side, kind, move: Math.ceil(played / 2) });
    });
  return [say(`evalChart.ends${lead}`, { side: final > 0 ? "white" : "black" }), ...turns].join(" ");
}
