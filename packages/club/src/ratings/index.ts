export { setRating } from "./adjust.js";
export {
  type Leaderboards,
  leaderboard,
  leaderboards,
  type Ranked,
  type RatingMove,
  type RatingProfile,
  ratingProfile,
} from "./current.js";
export { OFFICIAL_KINDS, type OfficialKind, type OfficialRatings, RATING_LISTS, type RatingList } from "./model.js";
