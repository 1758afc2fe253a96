export const ratings = {
  elo: "Elo",
  glicko2: "Glicko-2",

  command: "A club rating, and how it has moved",
  memberOption: "Whose; yours by default",
  playerOption: "A player by name, such as one without Discord",
  listOption: "Which list; by default the one that they play most",
  title: "{list, select, blitz {Club blitz rating} other {Club rating}} ({system})",
  none: "{name} has no {list, select, blitz {blitz} other {club}} rating yet. A rated game against a member gives one.",
  provisional: "{name}: **{rating}**? (provisional, until more games are played)",
  established: "{name}: **{rating}**",
  gamesHeading: "{count, plural, one {# rated game} other {# rated games}}",
  games: "{won} won, {drawn} drawn, {lost} lost",
  rank: "{rank} of {ranked}",
  rankHeading: "Rank",
  changesHeading: "Latest changes",
  officialHeading: "Official ratings",
  /** `kind` is from `officialKinds`. */
  official: "{kind} {rating}",
  guestNote: "A guest, and so not on the leaderboard",

  /** After a rated game. `moves` is a `move` for each player, whose `change` has its sign. */
  moves: "{list, select, blitz {Blitz ratings} other {Ratings}}: {moves}",
  move: "{name} **{rating}**{provisional, select, true {?} other {}} ({change})",

  setCommand: "Set a player's club rating",
  setPlayerOption: "Whose",
  setRatingOption: "The rating",
  setStartingOption: "Correct the starting rating, and rate all their games again from it",
  setListOption: "The list to set it on; by default standard, unless they have only played blitz",
  setAsStart: "{name} now has a starting rating of **{rating}**.",
  setFromNow:
    "{name} is rated **{rating}**{list, select, blitz { in blitz} other {}} from now on. Earlier games stay as they were rated.",

  officialCommand: "Set a player's FIDE or national rating, for seeding and reports",
  officialRatingOption: "As published; 0 takes it away",
  officialKindOption: "Whose list; FIDE's standard one by default",
  officialSet: "The official ratings of {name} are now: {ratings}. Club games never move them.",
  noOfficial: "{name} now has no official rating.",

  guestCommand: "Keep a visitor off the leaderboard, or put a player on it",
  guestPlayerOption: "Who",
  guestOption: "False makes them one of the club's own",
  newGuests:
    "{count, plural, one {The new player comes in as a guest} other {The # new players come in as guests}}, off the leaderboard.",
  guestsButton: "{guests, select, true {The new ones are ours} other {The new ones are guests}}",
  nowGuest: "{name} is a guest, and stays off the leaderboard. Their games are still rated.",
  nowMember: "{name} is one of the club's own, and is on the leaderboard once they have a rating.",

  leaderboardCommand: "The club's players by rating",
  leaderboardListOption: "Which list; by default the one that the club plays most",
  leaderboardTitle: "{list, select, blitz {Blitz leaderboard} standard {Standard leaderboard} other {Leaderboard}}",
  leaderboardEmpty:
    "Nobody has a {list, select, blitz {blitz} other {club}} rating yet. Ratings come from events and rated games between members.",
  onlyGuests:
    "Only {count, plural, one {# guest has a rating} other {# guests have ratings}} so far. A director makes guests the club's own by giving a list of them to `/club import`, or one by one with `/club guest`.",
  provisionalLegend: "? means provisional",
  /** `line` is the reader's name and rating. */
  ownLine: "**{line}** (you)",
  ratedPlayers:
    "{count, plural, one {{count} rated player} other {{count} rated players}}{guests, plural, =0 {} one {, and # guest not shown} other {, and # guests not shown}}",
} as const;

export const ratingLists = { standard: "Standard", blitz: "Blitz" } as const;

export const officialKinds = {
  fide: "FIDE",
  fideRapid: "FIDE rapid",
  fideBlitz: "FIDE blitz",
  national: "National",
} as const;

/** `/club game`. */
export const singleGame = {
  command: "Rate one game that was played at a board, outside any event",
  whiteOption: "Who had White",
  blackOption: "Who had Black",
  resultOption: "How it ended",
  whiteWon: "1-0: White won",
  drawn: "½-½: a draw",
  blackWon: "0-1: Black won",
  undoChoice: "Undo the last game recorded between them",
  clockOption: "Such as 5+3 or G/60;d5. Up to 10 minutes is blitz; without one the game is standard",
  newOption: "Make a record for a name that the club does not have",
  recorded: "Recorded: {white} {score} {black}.",
  undoButton: "Undo",
  undone: "Undone: {white} {score} {black} no longer counts.",
  nothingToUndo: "There is no such game left to undo.",
  unknown: "No player is named “{typed}”. Pick a suggestion, or add `new:True` for somebody who is new to the club.",
  samePlayer: "White and Black must be two different players.",
} as const;
