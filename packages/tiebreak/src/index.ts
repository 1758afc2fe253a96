export { type ArenaRecord, type ArenaResult, type ArenaRow, type ArenaScore, arenaStandings } from "./arena.js";
export { defaultTiebreaks, parseTiebreaks, TIEBREAK_LISTS, type TiebreakInfo, tiebreakInfo } from "./codes.js";
export type { EncounterRow, EncounterTable } from "./direct-encounter.js";
export { TiebreakError, type TiebreakErrorCode } from "./error.js";
export { type Comparison, explainOrder, type OrderExplanation } from "./explain.js";
export type { TiebreakKind } from "./kind.js";
export {
  type Award,
  awardPrizes,
  type CashPrize,
  PRIZE_SHARES,
  type PrizeOptions,
  type PrizePlace,
  type PrizePool,
  type PrizeShare,
  type Prizes,
  type Trophy,
} from "./prizes/award.js";
export { type Candidate, type Category, inCategory, labelKey, parseCategory } from "./prizes/category.js";
export { type Prize, type PrizeCategory, type PrizeList, type PrizeProblem, parsePrizes } from "./prizes/list.js";
export { type EventRating, type EventRatingOptions, rateEvent } from "./rate-event.js";
export {
  type SeriesEvent,
  type SeriesResult,
  type SeriesRow,
  type SeriesRules,
  type SeriesScore,
  seriesCategory,
  seriesTable,
} from "./series.js";
export { type Standings, type StandingsRow, standings } from "./standings.js";
export type { DroppedTiebreak, StandingsOptions } from "./steps.js";
export * from "./teams/index.js";
export type { Term, Working } from "./working.js";
