/** `/event bye`. */
export const ownByes = {
  cancelChoice: "Play round {round} after all",
  heldBye: "round {round} ({bye})",
  // `rounds` is a list of `heldBye`.
  sitsOut: "{own, select, true {You sit} other {{name} sits}} out {rounds} of {event}.",
  cancelled: "{own, select, true {Your} other {{name}’s}} bye in round {round} of {event} is cancelled.",
  noneToCancel: "{own, select, true {You have} other {{name} has}} no bye in round {round} of {event}.",
  offer:
    "A bye is a round off for {count, plural, one {{score} point} other {{score} points}}. You can take {left, plural, one {# more bye} other {# more byes}}, any time before its round is paired.",
  noneLeft: "No further bye can be taken here. A director can still give one.",
  pick: "Pick a round",
  who: "Who needs a bye?",
  command: "Take a round off for half a point",
  roundOption: "Which round",
  cancelOption: "Play that round after all",
} as const;
