export { knownAccounts } from "./accounts.js";
export { actsAsDirector, checkDirector, configureClub, getClubSettings } from "./configure.js";
export type { ClubNotices, ClubRefusals, UndeliverableReason } from "./contract.js";
export type { ClubSettings, RatingSystem } from "./settings.js";
export { searchTimeZones, zoneLabel } from "./time-zones.js";
