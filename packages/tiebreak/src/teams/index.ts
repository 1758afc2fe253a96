export { type BestOfRow, bestOfTable, type PlayerGroup } from "./best-of.js";
export { type BoardPrize, type BoardPrizeOptions, type BoardPrizeRow, boardPrizes } from "./board-prizes.js";
export {
  defaultTeamTiebreaks,
  parseTeamTiebreaks,
  type TeamTiebreakInfo,
  type TeamTiebreakKind,
  teamTiebreakInfo,
} from "./codes.js";
export { explainTeamOrder, type TeamComparison, type TeamOrderExplanation } from "./explain.js";
export type { GroupComparison } from "./splits.js";
export { type TeamStandings, type TeamStandingsRow, teamStandings } from "./standings.js";
export type { DroppedTeamTiebreak, TeamStandingsOptions } from "./steps.js";
export type { TeamWorking } from "./values.js";
