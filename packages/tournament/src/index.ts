export { virtualPoints } from "./acceleration.js";
export { bergerOrder } from "./berger.js";
export { eventAfterRound, takeBackRound, takeBackTeamRound, teamEventAfterRound } from "./earlier.js";
export {
  addPlayer,
  createTournament,
  type Entry,
  reinstatePlayer,
  requestBye,
  type TournamentOptions,
  withdrawPlayer,
} from "./entries.js";
export { TournamentError, type TournamentErrorCode } from "./error.js";
export { type PlayerHistory, playerHistories, playersToPair, type RoundRecord } from "./history.js";
export { type KeizerRound, type KeizerScore, keizerScores } from "./keizer.js";
export { drawLots } from "./lots.js";
export {
  type Acceleration,
  type Adjustment,
  type Board,
  type Bye,
  type ByeKind,
  type Color,
  type Edition,
  type EventInfo,
  isRoundRobin,
  type KeepApart,
  type Player,
  type PlayerId,
  type PointSystem,
  type RequestedBye,
  type RequestedByeKind,
  type Result,
  type Round,
  SYSTEMS,
  type System,
  type Tournament,
  type VirtualPoints,
} from "./model.js";
export { addRound, type BoardResult, type RoundPairing, recordResult, type ShortResult } from "./rounds.js";
export { parseTournament } from "./schema.js";
export { gameScore, isRated, isUnfinished, type Outcome, pointSystem, pointsFor, toTenths } from "./scoring.js";
export * from "./teams/index.js";
export {
  formatTimeControl,
  minutesForSixtyMoves,
  parseTimeControl,
  type TimeControl,
  type TimePeriod,
} from "./time-control.js";
export { startDay } from "./trf/dates.js";
export type { TrfWarning } from "./trf/lines.js";
export type { TrfProblem } from "./trf/problems.js";
export { readTrf, type TrfReading } from "./trf/read.js";
export { type ReportGaps, readSchedule, reportGaps, type Schedule, withSchedule } from "./trf/report.js";
export { isTeamTrf, readTeamTrf, type TeamTrfReading } from "./trf/teams/read.js";
export { listedTeams } from "./trf/teams/read-squads.js";
export { type TeamTrfOptions, writeTeamTrf } from "./trf/teams/write.js";
export { type TrfOptions, writeTrf } from "./trf/write.js";
