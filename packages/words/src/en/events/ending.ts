/** Finishing, canceling and reopening an event. */
export const eventEnding = {
  finished:
    "{event} has finished after {rounds, plural, one {# round} other {# rounds}}. The final table is in {channel}. Results can still be corrected.",
  canceled: "{event} is canceled. `/director reopen` brings it back.",
  noChampion: "A cup that is finished before its final is decided has no champion.",
  reopened: "{event} is open again.",
  finishCommand: "End the event and post the final table",
  reopenCommand: "Go on with a finished or canceled event",
  cancelCommand: "Call the event off; its games are not rated",
} as const;
