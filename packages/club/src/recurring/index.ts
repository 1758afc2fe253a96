export type { RecurrenceRefusals } from "./contract.js";
export { configureRecurrence, createRecurrence, skipDay, stopRecurrence } from "./manage.js";
export type { Schedule } from "./model.js";
export { getRecurrence, listRecurrences, type RecurrenceState } from "./queries.js";
