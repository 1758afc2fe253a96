import type { JobHandlers } from "../outbox/kinds.js";
import type { RecurrenceJobs } from "./contract.js";
import { takeClubZone } from "./manage.js";
import { openWhenDue } from "./opening.js";

export const recurrenceJobs: JobHandlers<RecurrenceJobs> = {
  "recurrence-due": openWhenDue,
  "recurrence-zone-known": takeClubZone,
};
