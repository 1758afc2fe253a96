export { defaultTiebreaks, parseTiebreaks, TIEBREAK_LISTS, type TiebreakInfo, tiebreakInfo } from "./codes.js";
export type { EncounterRow, EncounterTable } from "./direct-encounter.js";
export { TiebreakError, type TiebreakErrorCode } from "./error.js";
export { type Comparison, explainOrder, type OrderExplanation } from "./explain.js";
export type { TiebreakKind } from "./kind.js";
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
export type { Term, Working } from "./working.js";
