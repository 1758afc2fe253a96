import type { RatingList } from "../ratings/model.js";
import type { TimeControl } from "./game-clock.js";

/** The list on which a game with this clock is rated. A running clock asks `ratingListFor`. */
export function ratingListOfControl(control: TimeControl): RatingList {
  switch (control.kind) {
    case "untimed":
    case "per-move":
      return "standard";
  }
}
