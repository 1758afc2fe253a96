import type { RealTimeControl } from "../games/game-clock.js";
import { ratingListOfControl } from "../games/rating.js";
import { realTime } from "../games/time-control.js";
import type { RatingList } from "../ratings/model.js";
import type { ArenaSettings } from "./model.js";

export function controlOf({ base, increment }: ArenaSettings): RealTimeControl {
  return realTime(base, increment);
}

export function ratingListOf(settings: ArenaSettings): RatingList {
  return ratingListOfControl(controlOf(settings));
}
