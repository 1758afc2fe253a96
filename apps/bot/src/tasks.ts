import { type BoardView, boardDescription, boardPng } from "@rookery/render/board";
import { type EvalChart, evalChartDescription, evalChartPng } from "@rookery/render/eval-chart";
import { type RatingChart, ratingChartDescription, ratingChartPng } from "@rookery/render/rating-chart";
import { speaker } from "@rookery/words";
import type { Upload } from "./discord/message.js";

// What the pool runs for the bot: drawing, mostly. Each is a function of one argument, which takes and gives plain data.
export * from "./chat/tasks.js";
export * from "./cups/tasks.js";
export * from "./events/tasks.js";
export * from "./series/tasks.js";
export * from "./teams/tasks.js";

interface Picture {
  readonly data: Uint8Array;
  readonly description: string;
}

export function boardPicture(view: BoardView & { readonly locale: string }): Picture {
  return { data: boardPng(view), description: boardDescription(speaker(view.locale), view) };
}

export function evaluationPicture(chart: EvalChart & { readonly locale: string }): Picture {
  const say = speaker(chart.locale);
  return { data: evalChartPng(say, chart), description: evalChartDescription(say, chart) };
}

export function drawRatingChart(chart: RatingChart & { readonly locale: string }): Upload {
  const say = speaker(chart.locale);
  return { name: "rating.png", data: ratingChartPng(say, chart), description: ratingChartDescription(say, chart) };
}
