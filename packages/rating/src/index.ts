export { eloChange, eloExpectedScore } from "./elo.js";
export { RatingError, type RatingErrorCode } from "./error.js";
export {
  type FideChange,
  type FideOptions,
  type FidePlayer,
  fideChange,
  fideFirstRating,
  fideK,
  fideRatingFloor,
  fideTimeControl,
  type TimeControl,
} from "./fide.js";
export { GLICKO2_START, type Glicko2Game, type Glicko2Options, type Glicko2Rating, glicko2Update } from "./glicko2.js";
export type { RatedGame } from "./input.js";
export { linearPerformance, perfectPerformance, tournamentPerformance } from "./performance.js";
export {
  type GameEvent,
  type PlayerRating,
  type RatingEvent,
  type RatingStep,
  type RatingSystem,
  type ReplayRequest,
  replayRatings,
  type SetRatingEvent,
  type StartingRating,
} from "./replay.js";
