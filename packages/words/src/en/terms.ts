// The terms of an event that the bot, the pages and the pictures share, so that each thing has one name everywhere.

export const systems = {
  "min-cost": "Club Swiss",
  dutch: "FIDE Dutch Swiss",
  uscf: "US Chess Swiss",
  "round-robin": "Round robin",
  "double-round-robin": "Double round robin",
  knockout: "Knockout cup",
  keizer: "Keizer",
  "team-match": "Two-club match",
  "team-round-robin": "Team round robin",
  "team-double-round-robin": "Double team round robin",
  "team-swiss": "Team Swiss",
  scheveningen: "Scheveningen",
  "double-scheveningen": "Double Scheveningen",
} as const;

export const venues = {
  board: "Over the board or anywhere: players report their results",
  live: "Live on the club’s own board, with running clocks",
  discord: "Here in Discord, each game in its own thread",
  lichess: "On lichess",
} as const;

/** A board's result. `score` is White's and Black's, such as "1–0". */
export const results = {
  played: "{score}",
  unrated: "{score} (not rated)",
  forfeit: "{score} (forfeit)",
  unplayed: "{score} (not played)",
  postponed: "postponed",
  pending: "no result",
} as const;

/** The kinds of bye, as they are named inside a sentence. */
export const byeKinds = {
  "pairing-bye": "the pairing's bye",
  "full-bye": "full-point bye",
  "half-bye": "half-point bye",
  "zero-bye": "zero-point bye",
  none: "no bye",
} as const;
