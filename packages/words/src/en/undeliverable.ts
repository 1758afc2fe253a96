export const undeliverable = {
  /** What the failure was about. The log has more for whoever hosts the bot. */
  task: "{subject, select, event {an event} lichess {games on lichess} arena {an arena} game {a game} engine {my own move} challenge {a challenge} series {a series} recurrence {a recurring event} daily {the daily puzzle} other {the club's records}}",
  // `reason` is one of those below.
  stillTrying:
    "Directors: I keep failing at something, and will go on trying ({task}): {reason}. Results and games are safe, and `/event pairings`, `/event standings` and `/game board` still show them. If an event's channel is gone, use `/director move` in another.",
  gaveUp:
    "Directors: I had to give up on something ({task}): {reason}. Results and games are safe, and `/event pairings`, `/event standings` and `/game board` still show them. If an event's channel is gone, use `/director move` in another.",

  "channel-deleted": "the channel was deleted",
  "channel-hidden": "I cannot see the channel",
  "missing-permission": "I lack a permission in the channel",
  "thread-locked": "the thread is locked",
  "history-hidden": "I cannot read the channel's history, to see whether it was posted already",
  "no-channel": "I cannot post in any channel",
  refused: "Discord refused it, and whoever hosts me can see why in my log",
  fault: "something failed, and whoever hosts me can see what in my log",

  backupFailed:
    "Directors: today's backup of the club's data failed. Nothing is lost, and I will try again every hour. Please tell whoever hosts me: my log has the cause, which is often a full disk. If it goes on failing, I will remind you in a week.",
} as const;
