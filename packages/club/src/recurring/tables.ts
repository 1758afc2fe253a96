export interface RecurrenceTables {
  recurrences: {
    id: string;
    club_id: string;
    sequence: number;
    /** The event that it opened last. */
    latest_id: string;
    /** The series that its events join. */
    series_id: string | null;
    /** JSON of `recurrenceDetailsSchema`. */
    details: string;
  };
}
