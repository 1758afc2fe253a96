/** The director's page. Messages are plain text: the page escapes them. */
export const directorPage = {
  title: "Director’s page",
  needsScript: "This page needs JavaScript. Everything on it can also be done in Discord.",
  // On a button, when there is a new round or the rows have changed.
  changed: "Show what’s new",

  register: "Register",
  registerHeading: "{hasSections, select, true {{section} · } other {}}For round {round}",
  registerHowTo:
    "{isFirst, select, true {From your first tap, only those who are here are paired in round 1.} other {Whoever is away misses this one round.}}",
  registerEmpty: "There is no register to take: nobody has entered, or no round is left.",
  clear: "Mark everybody away",
  clearQuestion: "Mark everybody away? Then tap those who are here.",
  hereCount: "{here} of {total} here",
  here: "Here",
  away: "Away",
  hereSpoken: "{name} is here",
  awaySpoken: "{name} is away",

  results: "Results",
  resultsHeading: "{hasSections, select, true {{section} · } other {}}{roundName}",
  resultsHowTo: "Tap the winner, or ½. White is on the left. ⋯ has forfeits, and takes a result back.",
  resultsEmpty: "This round is not paired yet.",
  resultCount: "{finished} of {total} results in",
  wins: "Board {table}: {name} wins",
  draw: "Board {table}: draw",
  otherResult: "Board {table}: another result",
  ratingOnly: "Corrected for the ratings only, as this event does with a result so old.",

  notSent: "That may not have arrived. Check your connection, and try again.",
  "result-changed": "Not saved: the red board got another result meanwhile. Tap again to overrule it.",
  "touches-later-games":
    "Not saved: that changes later games of the cup. Use /director result in Discord, which asks first.",
  "pairing-gone": "Not saved: that has changed in Discord meanwhile.",
  "wrong-event-state": "Not saved: the event is over. Reopen it in Discord first.",
  "bye-refused": "Not saved: in this kind of event nobody can sit out a round.",
  "entry-closed": "Not saved: this event takes no more players.",
} as const;
