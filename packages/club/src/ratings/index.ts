export { setRating } from "./adjust.js";
export {
  leaderboard,
  leaderboards,
  type Ranked,
  type RatingMove,
  type RatingProfile,
  ratingMoves,
  ratingProfile,
} from "./current.js";
export { setGuest } from "./guests.js";
export { OFFICIAL_KINDS, type OfficialRatings, RATING_LISTS, type RatingList } from "./model.js";
export { setOfficialRating } from "./official.js";
export { recordSingleGame, type SingleGame, undoSingleGame } from "./single-games.js";
