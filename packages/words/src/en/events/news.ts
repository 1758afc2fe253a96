/** Announcements in an event's channel. `due` reads like "in 5 minutes". */
export const eventNews = {
  tooFew: "{event} is called off: it needed {minimum} players at its start, and had {players}.",
  canceled: "{event} is canceled.",
  reopened: "{event} has been reopened.",
  unpaired:
    "Round {round} of {event} was taken back. {isPairedAgain, select, true {Play its new pairings instead.} other {Do not play it: new pairings follow.}}",
  checkinOpen: "Check-in for {event} is open. Only those checked in are paired.",
  checkinOpenUntil: "Check-in for {event} is open, and round 1 starts {due}. Only those checked in are paired.",
  playLatecomer: "Play {name}",
  latecomer: "{latecomer} has just arrived. {name}, would you like a game in round {round} in place of your bye?",
  unseatedWithBye: "Changed pairing. {name} has no game in round {round}: {bye}.",
  unseated: "Changed pairing. {name} has no game in round {round}.",
  deadlineMoved: "{roundName} of {event}: the deadline is now {deadline} ({due}).",
  deadlineNear: "{roundName} of {event}: play ends {deadline} ({due}), and your game has no result yet.",
  automaticPaused: "Automatic rounds of {event} are paused.",
  afterOutage: "I was away when the next round was due, and the players may have gone.",
} as const;
