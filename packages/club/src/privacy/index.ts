export { DAYS_BACKUPS_KEPT } from "../backup/retention.js";
export type { PrivacyRefusals } from "./contract.js";
export { erasePerson } from "./erase.js";
export { exportPerson } from "./export.js";
export { findPerson, type Person, searchPeople } from "./person.js";
export { DAYS_KEPT_AFTER_REMOVAL, dropExpiredLists, sweepRemovedClubs } from "./retention.js";
