export type { BoardNews, EventNews, EventRefusals } from "./contract.js";
export { dissolveGroup, keepApart } from "./entry/apart.js";
export { EVERY_CLUB, keepAllApart, listEventClubs } from "./entry/apart-groups.js";
export { getOwnByes, grantBye, type OwnByes, requestOwnBye } from "./entry/byes.js";
export { type Attendance, checkIn, takeAttendance } from "./entry/checkin.js";
export { type EntriesPreview, importEntries, previewEntries } from "./entry/import.js";
export { accountsToVerify, type Joined, joinEvent, leaveEvent, noteDeparture } from "./entry/join.js";
export { addEntry, removeEntry } from "./entry/manage.js";
export { countRegulars, enterRegulars } from "./entry/regulars.js";
export { allowsOwnByes, eventFormat, leastField } from "./formats/index.js";
export { acceptTime, noteBoardThread, proposeTime, setOwnTimeZone } from "./league/schedule.js";
export type { MatchRefusals } from "./matches/contract.js";
export { pickWinner, type TiePick } from "./matches/pick.js";
export { type Board, boardSettings, gameIdOf, openOffer, type Report, sidesOf } from "./model/board.js";
export { cupRules, MOST_TIE_GAMES, playOffClock } from "./model/cup.js";
export { type Bye, type ClubEvent, dateOf, type Entry, type Group, isLive } from "./model/event.js";
export { type NamesakeMark, namesakeMarks } from "./model/namesakes.js";
export { seedingOf } from "./model/ratings.js";
export { claimedResult, isResultCode, type ResultCode } from "./model/results.js";
export type { SettingKey, TypedSettings } from "./model/settings.js";
export {
  checkinTime,
  confirmWait,
  type EventSettings,
  isLeague,
  LONGEST_DESCRIPTION,
  lastByeRound,
  MOST_ENTRIES,
  MOST_ROUNDS,
  TEAM_FORMATS,
  type TeamSettingKey,
  tournamentSystem,
} from "./model/settings.js";
export type { Team } from "./model/team.js";
export {
  availableIn,
  isForTwoTeams,
  isNonPlayingCaptain,
  isTeamEvent,
  MOST_BOARDS,
  MOST_IN_SQUAD,
  teamOfEntry,
  withoutTeam,
} from "./model/team-rules.js";
export { teamRules } from "./model/team-tournament.js";
export { type BestOf, getBestOf } from "./queries/best-of.js";
export { eventCalendar } from "./queries/calendar.js";
export { type Cup, getCup } from "./queries/cup.js";
export { eventPgn, eventTrf } from "./queries/files.js";
export { findEvent, getEvent, searchEvents } from "./queries/find.js";
export { type Listed, listEvents, listPlayerEvents } from "./queries/lists.js";
export { getEventLog, getStaff, type LogLine } from "./queries/log.js";
export { getOpenBoards } from "./queries/open-boards.js";
export { getPrizes } from "./queries/prizes.js";
export { getPairingReason } from "./queries/reasons.js";
export { type EventReport, getReport, getReportForm, type ReportForm } from "./queries/report.js";
export {
  getOwnSectionEvents,
  getParent,
  getParentDesk,
  type Parent,
  type SectionDesk,
} from "./queries/sections.js";
export {
  type BoardCard,
  type Desk,
  type EntryList,
  findRoundSheet,
  getBoardCard,
  getDesk,
  getEntry,
  getEntryList,
  getMarkedEntry,
  getOwnPlayers,
  getRoundLinks,
  getRoundSheet,
  latecomers,
  type RoundLinks,
  type RoundSheet,
  searchEntries,
  unpaired,
} from "./queries/sheets.js";
export type { WholeEvent } from "./queries/snapshot.js";
export { getWholeEvent } from "./queries/snapshot.js";
export { getFieldWarning, getRatingChanges, getStandings, type RankedEvent } from "./queries/standings.js";
export {
  getTeamEvent,
  getTeamRanking,
  reasonOfMatch,
  requireTeams,
  resolveTeam,
  searchTeams,
  type TeamEvent,
  type TeamRanking,
} from "./queries/teams.js";
export { type OwnRound, openOwnGames } from "./results/own-board.js";
export { answerClaim, contestResult, reportResult } from "./results/reports.js";
export { acceptLichessGame, type Ruled, setResult } from "./results/rulings.js";
export { addTimeToBoards, MOST_ADDED_SECONDS } from "./rounds/add-time.js";
export { pauseEvent } from "./rounds/automatic.js";
export { playInsteadOfBye, type Reseated, setBoard } from "./rounds/by-hand.js";
export { type PairRequest, pairRound } from "./rounds/pair.js";
export { publishDraft } from "./rounds/publish.js";
export { repairBoards } from "./rounds/repair.js";
export { unpairRound } from "./rounds/unpair.js";
export { chooseSection, getOwnSections, placePlayer, setSections } from "./sections/manage.js";
export { cancelSections, finishSections, pairSections, publishSections, unpairSections } from "./sections/together.js";
export { configureEvent, moveEvent, settleEventZone } from "./setup/configure.js";
export { createEvent } from "./setup/create.js";
export { createCup } from "./setup/create-cup.js";
export { cancelEvent, finishEvent, reopenEvent } from "./setup/ending.js";
export { setBestOf } from "./teams/best-of.js";
export type { TeamRefusals } from "./teams/contract.js";
export type { ListedSquad } from "./teams/import.js";
export { getLineup, type LineupChoice, type LineupRequest, type LineupSheet, setLineup } from "./teams/lineups.js";
export { adjustTeam, forfeitMatch, postponeMatch, resumeMatch, undoForfeit } from "./teams/rulings.js";
export { addTeam, type ChangedTeam, orderSquad, removeFromTeam, withdrawTeam } from "./teams/squads.js";
export { type TypedPlayer, typedPlayers } from "./teams/typed-squad.js";
export type { Difference } from "./trf/differences.js";
export {
  importPastEvents,
  type PastBatch,
  type PastEvents,
  previewPastEvents,
  type StagedBatch,
  stagePastEvents,
} from "./trf/past-events.js";
export { datesText, setReportDetails } from "./trf/report-details.js";
export { boardVenue, eventVenue, gracePeriod, hasRollCall, movesIdOf } from "./venues/index.js";
export { awaitsLichessGame } from "./venues/lichess/challenges.js";
export type { LichessNotices, LichessRefusals } from "./venues/lichess/contract.js";
export { onLichess } from "./venues/lichess/links.js";
