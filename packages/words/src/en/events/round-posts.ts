/** A round's post in the event's channel, and the post that says what the round is waiting for. */
export const roundPosts = {
  firstBoards: "Boards 1–{shown} of {boards}",
  paired: "**Round {round}** of {event} is paired.",
  deadline: "Play by {deadline}.",
  rollCall: "Tap **My game** within {duration} to show that you are here.",
  startPlaying: "Tap **My game** to start playing.",
  resultsIn: "{done} of {boards, plural, one {# result} other {# results}} in",
  allBoards: "All boards",
  // `due` reads like "in 5 minutes".
  countdown: "{isLast, select, true {The final table comes} other {Round {next} is paired}} {due}.",
  countdownPaused: "The countdown is paused.",
  waitsForDirector:
    "{isLast, select, true {A director can finish the event.} other {Round {next} waits for a director.}}",
  complete: "**Round {round}** of {event} is complete.",
  waitingFor: "**Round {round}** of {event} is waiting for:",
  // For the players whose mentions did not fit in the round's own post.
  moreMentions: "{roundName}: the pairings are out. {mentions}",
  takenBack: "These pairings were taken back.",
} as const;
