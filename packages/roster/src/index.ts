export { RosterError, type RosterErrorCode, type RosterProblem } from "./error.js";
export { federationCode } from "./federation.js";
export { type Labels, labelsOfPlayer } from "./labels.js";
export { couldBeSame, matchPlayers, type Person } from "./match.js";
export type { Roster, RosterColumn, RosterOptions, RosterPlayer, RosterWarning } from "./model.js";
export { readRoster } from "./read.js";
