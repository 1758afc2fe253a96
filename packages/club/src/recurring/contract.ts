import type { NoDetails } from "../no-details.js";

interface OfRecurrence {
  readonly recurrenceId: string;
}

export interface RecurrenceRefusals {
  "bad-schedule": { readonly typed: string };
  /** On that day the clocks skip the hour, or show it twice. */
  "hour-not-every-week": { readonly day: string; readonly zone: string; readonly isSkipped: boolean };
  "not-a-scheduled-day": { readonly typed: string };
  "no-schedule-yet": NoDetails;
  "confirm-skip": OfRecurrence & { readonly day: string; readonly name: string; readonly players: number };
}

export interface RecurrenceNotices {
  /** Tells the role that sign-up is open. */
  "recurrence-post": OfRecurrence & { readonly eventId: string };
}

export interface RecurrenceJobs {
  "recurrence-due": OfRecurrence;
  "recurrence-zone-known": NoDetails;
}
