export {
  addTeam,
  adjustTeamPoints,
  createTeamTournament,
  reinstateTeam,
  requestTeamBye,
  setSquad,
  type TeamEntry,
  type TeamTournamentOptions,
  withdrawTeam,
} from "./entries.js";
export { individualEvent, type TeamHistory, type TeamRoundRecord, teamHistories, teamsToPair } from "./history.js";
export {
  addTeamRound,
  forfeitMatch,
  matchSheet,
  type PairedMatch,
  recordBoardResult,
  setLineup,
  type TeamRoundPairing,
} from "./matches.js";
export {
  type ColorType,
  type Lineup,
  type Match,
  type MatchSide,
  type ScoreKind,
  TEAM_SYSTEMS,
  type Team,
  type TeamAdjustment,
  type TeamBye,
  type TeamId,
  type TeamRound,
  type TeamScore,
  type TeamSystem,
  type TeamTournament,
} from "./model.js";
export { parseTeamTournament } from "./schema.js";
export type { MatchBoard, MatchOutcome, MatchSheet, SheetSide } from "./sheet.js";
