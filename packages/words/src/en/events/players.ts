/** A director adds and removes players, and gives byes. */
export const eventPlayers = {
  addCommand: "Enter a player, with or without Discord, or change their entry",
  nameOption: "A new name, or one of the club's players",
  ratingOption: "Their rating, or your estimate",
  memberOption: "Their Discord account",
  guardianOption: "That member only acts for them, as a parent does",
  tableOption: "A table at which they always sit; 0 for none",
  houseOption: "They only step in when the field is odd, and take no place",
  guestOption: "A visitor who is new to the club, and stays off its leaderboard",
  namesakeOption: "A different person from the club's player of that name",
  notABot: "A bot cannot play in an event. Pick a person, or leave `member` out.",
  // `from` is 0 unless the event is under way, with a round to come.
  added:
    "{name} {outcome, select, entered {is in} late {has entered} returned {is back in} other {was already in}} {event}{from, plural, =0 {} other { from round #}}{count, plural, =0 {} one {, with {score} point as a late entry} other {, with {score} points as a late entry}}.",
  seeded: "Seeded at {rating}.",
  fixedTable: "Always at table {table}.",
  housePlayer: "A house player: paired only when the field is odd, and outside the places.",
  guardian: "{member} acts for them.",
  knownName: "I used the club's record of that name. For a different person, add the name again with `namesake`.",
  pairWithByeHolder: "Pair now with {name}, who has the bye",
  annulled:
    "{name} is out of {event}. Their opponents win {games, plural, one {# game} other {# games}} by forfeit, and the ratings are worked out again.",
  removed: "{name} is out of {event}. `/director add` brings them back.",
  gameStillOpen: "Their game on board {board} is still open.",
  pairOpponent: "Pair the opponent with {name}",
  giveForfeit: "Give the opponent a forfeit win",
  removeCommand: "Withdraw a player; their results stay unless you annul them",
  playerOption: "Who",
  annulOption: "Turn all their games into unrated forfeits, as after cheating",
  confirmAnnul:
    "Annul every game of {name} in {event}? Each opponent wins by forfeit and is told, and the games leave the ratings.",
  annul: "Annul the games",
  byeCommand: "Give a player a bye, or take one away",
  byeRoundOption: "By default the next",
  byeKindOption: "Half a point by default",
  halfChoice: "Half point",
  fullChoice: "Full point",
  zeroChoice: "Zero points",
  noneChoice: "No bye after all",
  // `bye` is such as "bye, ½ point" or "no bye".
  byeSet: "{name} in round {round}: {bye}.",
} as const;
