export { knownAccounts } from "./accounts.js";
export { actsAsDirector, checkDirector, configureClub, getClubSettings } from "./configure.js";
export type { ClubNotices, ClubRefusals, UndeliverableReason } from "./contract.js";
export { clubLanguage, startClubIn } from "./language.js";
export type { ClubLanguage, ClubSettings } from "./settings.js";
export { searchTimeZones, zoneLabel } from "./time-zones.js";
