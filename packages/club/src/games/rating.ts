import { MINUTE } from "../clock.js";
import { type RatingList, ratingListFor } from "../ratings/model.js";
import type { TimeControl } from "./game-clock.js";

/** The list on which a game with this clock is rated. */
export function ratingListOfControl(control: TimeControl): RatingList {
  switch (control.kind) {
    case "untimed":
    case "per-move":
      return "standard";
    case "real-time":
      return ratingListFor((Math.max(control.base.white, control.base.black) + 60 * control.increment) / MINUTE);
  }
}
