/** What a board's players, and the directors, are told about it. */
export const boardNews = {
  postponed: "The deadline has passed. Report the result when you have it: until then it pairs as a draw.",
  schedulingDraw: "You both offered times and none suited, so it is a scheduling draw.",
  pausedPlayers: "{count, plural, other {{names} will not be paired again before tapping **I'm back**.}}",
  corrected:
    "A result in {event} was corrected. {roundName}, board {board}: {game}, which was {before}. {ratingOnly, select, true {Only the ratings change: it is too late for the table.} other {The table and the ratings follow.}}",
  seated: "Changed pairing. {roundName}, board {board}: ⚪ {game} ⚫",
  rollCall: "{roundName}, board {board}: are you there? Unless one of you taps within {duration}, you both forfeit.",
  offer: "**{name}** proposes **{time}**.",
  nudgeToAnswer:
    "{roundName}, board {board}: Your opponent is waiting for an answer about {time}. Whoever offers none by the deadline forfeits.",
  nudgeToPropose:
    "{roundName}, board {board}: Neither of you has proposed a time yet. Whoever offers none by the deadline forfeits.",
  // `due` reads like "in 5 minutes".
  startsSoon: "{roundName}, board {board}: your game starts {due}.",
  gameInThread: "{roundName}, board {board}: {game} in {thread}",
  uphold: "It stands",
  contested: "A player in {event} says that this result is wrong.",
  silent: "No word from {names} in {event}, even after a reminder.",
  ruled: "A director has decided. {roundName}, board {board}: {game}",
  upheld: "A director has looked into it, and the result stands. {roundName}, board {board}: {game}",
} as const;
