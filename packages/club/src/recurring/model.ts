import { z } from "zod";
import { KIND_NAMES } from "../competitions/kind-names.js";

// Each schema is stored as JSON, so a change to one needs a migration. A day is written 2027-03-05, in the schedule's zone.

const scheduleSchema = z.object({
  zone: z.string(),
  /** The first day. It gives the weekday, and for every other week which weeks. */
  from: z.string(),
  hour: z.number(),
  minute: z.number(),
  /** Every so many weeks, or the first to fourth such weekday of each month, or with -1 the last. */
  repeats: z.union([z.object({ weeks: z.number() }), z.object({ ofMonth: z.number() })]),
});

export type Schedule = Readonly<z.infer<typeof scheduleSchema>>;

export const recurrenceDetailsSchema = z.object({
  /** Its events are called this, with their number. */
  name: z.string(),
  kind: z.enum(KIND_NAMES),
  /** As it was typed. */
  when: z.string(),
  /** Null while no time zone is known. */
  schedule: scheduleSchema.nullable(),
  /** The role that is told of each event. */
  roleId: z.string().nullable(),
  /** The latest event's. */
  number: z.number(),
  /** No event is opened for this day or an earlier one, which makes it exactly one for each. */
  doneThrough: z.string().nullable(),
  skipped: z.array(z.string()).readonly(),
  /** Typed settings that wait for the next event, since none was open. */
  nextSettings: z.record(z.string(), z.string().optional()),
  stopped: z.boolean(),
});

export interface Recurrence extends z.infer<typeof recurrenceDetailsSchema> {
  readonly id: string;
  readonly sequence: number;
  latestId: string;
  seriesId: string | null;
}

export const RECURRENCE_LOG = {
  "recurrence-created": z.object({}),
  "recurrence-configured": z.object({}),
  "recurrence-opened": z.object({ eventId: z.string() }),
  "recurrence-skipped": z.object({ day: z.string(), isSkipped: z.boolean() }),
  "recurrence-stopped": z.object({}),
  "recurrence-resumed": z.object({}),
};
